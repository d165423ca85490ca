package morris_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/bridge"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/uci"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
	"example.com/morris/internal/session"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve"
)

// everyRuleSet combines all values of every option, and for a number the ends of
// its range and some between. A new option joins by itself.
func everyRuleSet(t *testing.T) []morris.Rules {
	t.Helper()
	all := []morris.Rules{{}}
	for name, value := range morris.DefaultRules().Options() {
		var values []any
		switch value.(type) {
		case morris.Variant:
			for _, v := range morris.Variants() {
				values = append(values, v)
			}
		case bool:
			values = []any{true, false}
		case int:
			values = []any{0, 1, 6, 9, 30, 50, 256, morris.MaxDrawLimit}
		default:
			t.Fatalf("no format knows the type of %s", name)
		}
		var longer []morris.Rules
		for _, rules := range all {
			for _, value := range values {
				longer = append(longer, must(rules.With(name, fmt.Sprint(value))))
			}
		}
		all = longer
	}
	return all
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// formats write a game's rule set down, and return the name of what is read back.
var formats = map[string]func(*morris.Game) string{
	"name": func(g *morris.Game) string { return must(morris.ParseRules(g.Rules().Name())).Name() },
	"link": func(g *morris.Game) string {
		return must(record.ParseGameLink(record.Record{Game: g}.Link())).Game.Rules().Name()
	},
	"record": func(g *morris.Game) string {
		return must(importer.Parse([]byte(record.Record{Game: g}.String()), morris.DefaultRules()))[0].Game.Rules().Name()
	},
	"save": func(g *morris.Game) string {
		var shelf session.RecentGames
		shelf.Practise("first", g, session.Facing(morris.White, session.Seat{Kind: session.Here}))
		shelf.Start("second", g.Rules(), session.Seat{Kind: session.Here}, session.Alternate)
		return must(session.Load(shelf.Save())).Current().Game().Rules().Name()
	},
	"puzzle file": func(g *morris.Game) string {
		file := puzzle.Format([]puzzle.Puzzle{{Position: g.PositionAt(0), Goal: puzzle.Win, Grade: 1, Line: g.Moves()}})
		return must(puzzle.Parse(file))[0].Position.Rules().Name()
	},
	"table": func(g *morris.Game) string {
		if tablebase.Supports(g.Rules()) != nil {
			return g.Rules().Name() // The next test says which those are.
		}
		empty := &tablebase.Contents{Rules: g.Rules(), Sector: sector.Of(g.PositionAt(0)), Won: []uint64{0}, Lost: []uint64{0}, Plies: []uint8{0}, RowWords: 1}
		inTurn := tablebase.Threads{Count: 1, Each: func(n int, work func(thread, i int)) error {
			for i := range n {
				work(0, i)
			}
			return nil
		}}
		// A pack files each table under the folder that its header names.
		pack := must(tablebase.ReadPack(bytes.Join(must(tablebase.Encode(empty, inTurn)), nil)))
		return must(tablebase.Open(pack, empty.Rules, empty.Sector)).Rules.Name()
	},
	"protocol": func(g *morris.Game) string {
		var in, out bytes.Buffer
		for name, value := range g.Rules().Options() {
			fmt.Fprintln(&in, "setoption name", name, "value", value)
		}
		in.WriteString("uci\n")
		must(0, uci.Serve(&in, &out, standard, nil))
		var rules morris.Rules
		for name := range standard.Options() {
			_, line, _ := strings.Cut(out.String(), "option name "+name)
			rules = must(rules.With(name, strings.Fields(line)[3])) // type T default VALUE
		}
		return rules.Name()
	},
	"the page, from a record to the analysis board and a new game": func(g *morris.Game) string {
		type object = map[string]any
		calls := bridge.Game(nil)
		at := must(bridge.Coach(nil).Do("record.read", []byte(record.Record{Game: g}.String()))).([]any)[0]
		line := must(calls.Do("record.line", must(calls.Do("session.explore", at)).(object)["save"]))
		return must(calls.Do("recent.practise", object{"save": "", "id": "a", "game": line, "opponent": "easy"})).(object)["rules"].(string)
	},
}

func TestEveryRuleSetSurvivesEveryFormat(t *testing.T) {
	names := map[string]bool{}
	for _, rules := range everyRuleSet(t) {
		if names[rules.Name()] {
			t.Errorf("two rule sets are called %s", rules.Name())
		}
		names[rules.Name()] = true
		game := morris.NewGame(rules.Start())
		must(0, game.Play(game.Position().Moves()[0]))
		for format, through := range formats {
			if got := through(game); got != rules.Name() {
				t.Errorf("%s: %s comes back as %s", format, rules.Name(), got)
			}
		}
	}
}

func TestEachPartSaysWhatItSupports(t *testing.T) {
	for _, rules := range append(everyRuleSet(t), morris.Rules{Variant: 7}) {
		known := rules.Variant != 7
		solvable := known && !rules.Repetition
		got := [...]bool{tablebase.Supports(rules) == nil, solve.Options{Rules: rules, Dir: "tables"}.Validate() == nil, network.Trusts(rules)}
		trained := known && !rules.TakeFromMills && (rules.Flying || rules.Variant <= morris.Six)
		if want := [...]bool{solvable, solvable, trained}; got != want {
			t.Errorf("%v is supported by the tables, the solver and the network: %v, want %v", rules, got, want)
		}
	}
}
