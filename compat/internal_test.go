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
	redo := func(shelf *session.Shelf) {
		you, _ := shelf.Current().Seats().You()
		for range 9 { // more than any fixture has undone
			shelf.Current().Apply(you, session.Action{Verb: session.Redo})
		}
	}
	var text strings.Builder
	for _, step := range []struct {
		name string
		do   func(*session.Shelf)
	}{
		{"loaded", func(*session.Shelf) {}},
		{"redone", redo},
		{"restored", (*session.Shelf).Restore},
		{"restored and redone", func(shelf *session.Shelf) { shelf.Restore(); redo(shelf) }},
		{"restarted", func(shelf *session.Shelf) {
			k := shelf.Current()
			shelf.Start("again", k.Game().Rules(), k.Seats().Opponent(), k.Side)
		}},
	} {
		shelf, err := session.Load(save)
		must(t, err)
		shelf, err = session.Load(shelf.Save()) // Nothing may be lost in today's version either.
		must(t, err)
		step.do(shelf)
		s := shelf.Current()
		game, players := s.Game(), fmt.Sprintf("person, side %s", s.Side)
		if you, ok := s.Seats().You(); ok {
			players = fmt.Sprintf("%s, side %s, you %v", s.Seats().Opponent().Computer, s.Side, you)
		}
		fmt.Fprintf(&text, "%s: %v, flying %t, against %s; %s %v %s", step.name,
			game.Rules().Variant, game.Rules().Flying, players, game.PositionAt(0), game.Moves(), s.Result())
		if move, ok := s.Pending(); ok {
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
	master.Learn(knowledge.For)
	judge, err := network.Usual.Read(strings.NewReader(inflate(t, file)))
	must(t, err)
	return func(p morris.Position) string {
		var units network.Units
		stages := network.NumberingOf(p.Rules())
		stage := stages.Of(p)
		advantage := judge.Advantage(stage, p.Stones(p.Turn()), p.Stones(p.Turn().Opponent()), &units)
		return fmt.Sprintf("%s, advantage %d, distance %d", verdict(t, master.Tables(morris.Nine), p), advantage, judge.Distance(stage, &units))
	}
}
