package engine

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/morris"
)

func position(t *testing.T, text string, flying bool) morris.Position {
	t.Helper()
	p, err := morris.Rules{Flying: flying, DrawLimit: morris.DefaultDrawLimit}.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEveryLevelPlaysLegalLines(t *testing.T) {
	e := New(1)
	for level := Easy; level <= Master; level++ {
		for _, r := range ruleSets() {
			p := r.Start()
			for !p.Over() {
				result := e.Play(p, level, Limits{Nodes: 300})
				end := p
				for _, m := range result.PV {
					var err error
					if end, err = end.Play(m); err != nil {
						t.Fatalf("level %v in %v: %v", level, p, err)
					}
				}
				p = p.After(result.PV[0])
			}
			if m := e.Play(p, level, Limits{}).Move; m != (morris.Move{}) {
				t.Errorf("level %v played %v after the end", level, m)
			}
		}
	}
}

// minimax is the search with no pruning, ordering or hashing.
func minimax(e *Engine, p morris.Position, depth, ply int) Score {
	switch outcome := p.Outcome(); {
	case outcome.Result == morris.Draw:
		return 0
	case p.Over():
		return Score(ply) - won
	case depth == 0:
		return e.evaluate(boardOf(p))
	}
	best := -infinity
	for _, m := range p.Moves() {
		best = max(best, -minimax(e, p.After(m), depth-1, ply+1))
	}
	return best
}

func TestMediumLooksExactlyThreeMovesAhead(t *testing.T) {
	e := New(1)
	for p := range randomPositions(1) {
		if p.Over() {
			continue
		}
		e.Reset(1)
		got := e.Play(p, Medium, Limits{})
		if want := -minimax(e, p.After(got.Move), 2, 1); got.Score != want {
			t.Fatalf("%v: %v scores %d, want %d", p, got.Move, got.Score, want)
		}
		if best := minimax(e, p, 3, 0); got.Score < best-Medium.settings().noise {
			t.Fatalf("%v: %v scores %d, but the best move scores %d", p, got.Move, got.Score, best)
		}
	}
}

func TestTheDrawLimitIsSeen(t *testing.T) {
	for _, c := range []struct {
		name, position string
		flying         bool
		move, score    string
	}{
		{"a blockade on the last move wins", "BB./.W./.../BW...W/.../.../W.. w 0 0 49", false, "g4-g7", "mate 1"},
		{"a mill that loses is declined", "B../.W./.W./WBB..B/.../.../... w 0 0 49", true, "", "cp 0"},
		{"a mill cannot be stopped", "W.W/.W./.../....../B../B../B.W b 0 0 0", false, "", "mate -1"},
		{"the same mill comes too late", "W.W/.W./.../....../B../B../B.W b 0 0 49", false, "", "cp 0"},
	} {
		got := New(1).Play(position(t, c.position, c.flying), Hard, Limits{})
		if got.Score.String() != c.score || c.move != "" && got.Move.String() != c.move {
			t.Errorf("%s: %v with %v, want %s %s", c.name, got.Move, got.Score, c.move, c.score)
		}
	}
}

func TestARepetitionIsSoughtAndAvoided(t *testing.T) {
	rules := morris.Rules{DrawLimit: morris.DefaultDrawLimit, Repetition: true}
	start, _ := rules.ParsePosition("WW./.W./.../W...WW/.../B../BB. w 0 0 0")
	game := morris.NewGame(start)
	for text := range strings.FieldsSeq("d6-d5 b2-b4 d5-d6 b4-b2 d6-d5 b2-b4 d5-d6") {
		m, _ := morris.Nine.ParseMove(text)
		if err := game.Play(m); err != nil {
			t.Fatal(err)
		}
	}
	e := New(1)
	if got := e.Play(game.Position(), Hard, Limits{}); got.Score >= 0 {
		t.Errorf("without its history Black scores %v", got.Score)
	}
	if got := e.Play(game.Position(), Hard, Limits{Game: game}); got.Score != 0 || got.Move.String() != "b4-b2" {
		t.Errorf("Black plays %v for %v, and not the draw", got.Move, got.Score)
	}
	game.Undo()
	for _, line := range e.Analyse(game.Position(), Limits{Game: game, Depth: 4}) {
		if line.Move.String() == "d5-d6" && line.Score != 0 {
			t.Errorf("%v allows the draw, but scores %v", line.Move, line.Score)
		}
	}
}

func playOut(e *Engine, level Level) (moves []morris.Move) {
	for p := morris.DefaultRules().Start(); len(moves) < 16; p = p.After(moves[len(moves)-1]) {
		moves = append(moves, e.Play(p, level, Limits{Nodes: 2000}).Move)
	}
	return moves
}

func TestTheSeedDecidesTheGame(t *testing.T) {
	e := New(7)
	for level := Easy; level <= Master; level++ {
		e.Reset(7)
		game := playOut(e, level)
		if again := playOut(New(7), level); !slices.Equal(game, again) {
			t.Errorf("level %v played %v and then %v", level, game, again)
		}
		if slices.Equal(game, playOut(New(8), level)) {
			t.Errorf("level %v played %v with two seeds", level, game)
		}
	}
}

func TestLimits(t *testing.T) {
	e, start := New(1), morris.DefaultRules().Start()
	if got := e.Play(start, Master, Limits{Depth: 5}); got.Depth != 5 {
		t.Errorf("depth %d, want 5", got.Depth)
	}
	if got := e.Play(start, Medium, Limits{Depth: 5}); got.Depth != 3 {
		t.Errorf("a limit deepened Medium to %d", got.Depth)
	}
	if got := e.Play(start, Master, Limits{Nodes: 5000}); got.Nodes < 5000 || got.Nodes > 5050 {
		t.Errorf("%d nodes, want about 5000", got.Nodes)
	}
	for name, limits := range map[string]Limits{
		"one node": {Nodes: 1}, "no time": {Time: time.Nanosecond}, "stopped": {Stop: func() bool { return true }},
	} {
		if got := e.Play(start, Master, limits); got.Nodes > 2000 || !slices.Contains(start.Moves(), got.Move) {
			t.Errorf("%s: %q after %d nodes", name, got.Move, got.Nodes)
		}
	}
}

func TestOnlyChoosesTheCapture(t *testing.T) {
	p := position(t, "WW./.../.../W....W/B../.B./BB. w 0 0 0", true)
	got := New(1).Play(p, Hard, Limits{Only: func(m morris.Move) bool { return m.From.String() == "g4" && m.To.String() == "g7" }})
	if !slices.Contains(mills(p), got.Move) {
		t.Errorf("%v is not a capture by g4-g7", got.Move)
	}
	if got := New(1).Play(p, Hard, Limits{Only: func(m morris.Move) bool { return m.To.String() == "b4" }}); got.Move.String() != "a4-b4" {
		t.Errorf("%v is not the one move allowed", got.Move)
	}
	if got := New(1).Play(p, Hard, Limits{Only: func(morris.Move) bool { return false }}); !reflect.DeepEqual(got, Result{}) {
		t.Errorf("with no move allowed: %v", got)
	}
}

func TestAnalyseScoresEveryMove(t *testing.T) {
	p := position(t, "BB./.W./.../BW...W/.../.../W.. w 0 0 49", false)
	lines := New(1).Analyse(p, Limits{Depth: 3})
	if len(lines) != len(p.Moves()) || lines[0].Move.String() != "g4-g7" || lines[0].Score != won-1 {
		t.Fatalf("lines %v", lines)
	}
	for _, line := range lines[1:] {
		if line.Score != 0 {
			t.Errorf("%v draws, but scores %v", line.Move, line.Score)
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	e, start := New(1), morris.DefaultRules().Start()
	if n := testing.AllocsPerRun(2, func() { e.Play(start, Master, Limits{Nodes: 50_000}) }); n > 1 {
		t.Errorf("%v allocations, want only the result's line", n)
	}
}

func TestChancesRiseWithTheScore(t *testing.T) {
	last := (-won).Chances()
	for s := Score(-1000); s <= 1000; s += 10 {
		c := s.Chances()
		if c.Win < last.Win || c.Loss > last.Loss || math.Abs(c.Win+c.Draw+c.Loss-1) > 1e-9 {
			t.Fatalf("%v at %v follows %v", c, s, last)
		}
		last = c
	}
	if Proven.Chances().Win < 0.999 || Score(0).Chances().Draw < 0.9 {
		t.Errorf("a proven win has %v, and a level position %v", Proven.Chances(), Score(0).Chances())
	}
}

func TestParseLevel(t *testing.T) {
	for name, want := range map[string]Level{"Easy": 1, "1": Easy, "medium": Medium, "HARD": Hard, "9": 9, "10": Master, "0": 0, "11": 0, "": 0} {
		if got, err := ParseLevel(name); got != want || (err == nil) != (want != 0) {
			t.Errorf("ParseLevel(%q) = %d, %v", name, got, err)
		}
	}
}
