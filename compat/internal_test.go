package compat

import (
	"fmt"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/session"
	"example.com/morris/internal/tablebase"
)

// No command reads the formats below from a file. These functions open them as the
// page does and put the content into words, which must stay as they are.

// describeSave also tells what a save holds out of sight: the undone moves, the
// shelved game and the colour of the next one.
func describeSave(t *testing.T, save string) string {
	t.Helper()
	redo := func(table *session.Table) {
		for range 9 { // more than any fixture has undone
			table.Redo()
		}
	}
	var text strings.Builder
	for _, step := range []struct {
		name string
		do   func(*session.Table)
	}{
		{"loaded", func(*session.Table) {}},
		{"redone", redo},
		{"restored", (*session.Table).Restore},
		{"restored and redone", func(table *session.Table) { table.Restore(); redo(table) }},
		{"restarted", (*session.Table).Restart},
	} {
		table, err := session.Load(save)
		must(t, err)
		step.do(table)
		v, s := table.View(), table.Settings()
		fmt.Fprintf(&text, "%s: %v, flying %t, against %s, side %s, you %v; %s %v %s", step.name,
			s.Variant, s.Flying, s.Opponent, s.Side, v.You, v.Start, v.Moves, v.Result)
		if move, ok := table.Pending(); ok {
			fmt.Fprintf(&text, "; a capture is due after %v", move)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func verdict(t *testing.T, tables *tablebase.Tables, p morris.Position) string {
	t.Helper()
	v, err := tables.Probe(p)
	must(t, err)
	return fmt.Sprint(v)
}

func openPack(t *testing.T, file string) (describe func(morris.Position) string) {
	t.Helper()
	source, err := tablebase.ReadPack([]byte(file))
	must(t, err)
	tables := tablebase.New(source)
	return func(p morris.Position) string { return verdict(t, tables, p) }
}

func openMaster(t *testing.T, file string) (describe func(morris.Position) string) {
	t.Helper()
	knowledge, err := engine.ParseKnowledge([]byte(file))
	must(t, err)
	master := engine.New(1)
	master.Learn(knowledge)
	judge, err := network.Read(strings.NewReader(inflate(t, file)))
	must(t, err)
	return func(p morris.Position) string {
		var units network.Units
		stage := network.StageOf(p)
		advantage := judge.Advantage(stage, p.Stones(p.Turn()), p.Stones(p.Turn().Opponent()), &units)
		return fmt.Sprintf("%s, advantage %d, distance %d", verdict(t, master.Tables(), p), advantage, judge.Distance(stage, &units))
	}
}
