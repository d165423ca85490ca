package help_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/help"
	"example.com/morris/internal/record/importer"
)

func TestWhichVerdictsHelp(t *testing.T) {
	const (
		early = "d6 f4"
		late  = "d6 f4 d2 b4 g4 d7 a4 d1 e4"
		setUp = ".B./.W./.../WB.WBW/.../.W./.B. b 4 5 0" // where late ends
	)
	game := func(text string) *morris.Game {
		records, err := importer.Parse([]byte(text), morris.DefaultRules())
		if err != nil {
			t.Fatal(err)
		}
		return records[0].Game
	}
	for _, c := range []struct {
		name, line, game string
		active, left     bool
	}{
		{"the game itself", late, late, true, true},
		{"an earlier move", "d6 f4 d2", late, true, false},
		{"a line that goes on from it", late + " c4 d3 d5", late, true, true},
		{"the same, declared finished", late + " c4 d3 1-0", late, true, true},
		{"its position, set up", setUp, late, true, true},
		{"the same, mirrored", ".B./.W./.../WBW.BW/.../.W./.B. b 4 5 0", late, true, true},
		{"the same, with no flying", `[Flying "no"][Position "` + setUp + `"] *`, late, true, true},
		{"a move from it, set up", "BB./.W./.../WB.WBW/.../.W./.B. w 4 4 0", late, true, true},
		{"the position before, set up", ".B./.W./.../WB..BW/.../.W./.B. w 5 5 0", late, true, false},
		{"a game that parts from it", "d6 f4 d2 b4 g4 d7 a4 d1 c5 e4", late, false, false},
		{"the same stones on another board", `[Variant "twelve"][Position ".B./.W./.../WB.WBW/.../.W./.B. b 4 5 0"] *`, late, false, false},
		{"the empty board", "[Event \"x\"] *", early, false, false},
		{"its opening, turned", "f4 d2", early, true, false},
		{"a move from its opening", early + " d2", early, true, false},
		{"a long game with its opening", late, early, false, false},
		{"a game that has not begun", "d6", "[Event \"x\"] *", false, false},
		{"six men's, inside out", `[Variant "six"] b4 c5`, `[Variant "six"] a5 c4`, true, false},
	} {
		line, played := game(c.line), game(c.game)
		if active, left := help.Given(line, played, true), help.Given(line, played, false); active != c.active || left != c.left {
			t.Errorf("%s: it helps in an active game: %t, and in one that was left: %t", c.name, active, left)
		}
	}
}
