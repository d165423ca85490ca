package coach_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/lab/selfplay"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

func ranks(t *testing.T, c *coach.Coach, p morris.Position) map[morris.Move]tablebase.Value {
	t.Helper()
	ranked, err := c.Tables.Rank(p)
	if err != nil {
		t.Fatal(err)
	}
	values := map[morris.Move]tablebase.Value{}
	for _, r := range ranked {
		values[r.Move] = r.Value
	}
	return values
}

func TestExactLinesWinAndEndInACapture(t *testing.T) {
	c, flagged, explained := withTables(t), 0, 0
	for _, g := range sixMensReviews() {
		for i, graded := range g.graded {
			if graded.Grade == coach.OK {
				continue
			}
			p, win := g.PositionAt(i), graded.Why.Win
			if graded.Grade == coach.Blunder {
				p = g.PositionAt(i + 1)
			}
			if win.Start != p || len(win.Moves)%2 == 0 {
				t.Fatalf("%s: the line of a %s is %+v", p, graded.Grade, win)
			}
			for n, m := range win.Moves {
				if want := [...]tablebase.Value{tablebase.Win, tablebase.Loss}[n%2]; ranks(t, c, p)[m] != want {
					t.Fatalf("%s: %s of %v is no %s", win.Start, m, win.Moves, want)
				}
				p = p.After(m)
			}
			if last := win.Moves[len(win.Moves)-1]; last.Take == morris.NoPoint && p.Outcome().Ending != morris.Blockade {
				t.Errorf("%s: %v ends in nothing", win.Start, win.Moves)
			}
			if flagged++; graded.Why.Cause.Code != mistake.None && graded.Why.Merit.Code != mistake.NoMerit {
				explained++
			}
		}
	}
	if flagged < 30 || 10*explained < 8*flagged {
		t.Errorf("%d of %d flagged moves have a merit and a cause", explained, flagged)
	}
}

func TestNeitherSideGoesWrongInAnExactLine(t *testing.T) {
	c := withTables(t)
	check := func(p morris.Position, line []morris.Move, from int) {
		for n, m := range line {
			if values := ranks(t, c, p); n >= from && values[m] != slices.Max(slices.Collect(maps.Values(values))) {
				t.Errorf("%s: %s of %v is a mistake", p, m, line)
			}
			p = p.After(m)
		}
	}
	for _, g := range sixMensReviews() {
		for i, graded := range g.graded {
			if why := graded.Why; why != nil {
				check(g.PositionAt(i+1), why.Reply.Line, 0)
				check(g.PositionAt(i), why.Best.Line, 2) // The answer may be the mill that a player would ask about.
			}
		}
	}
}

func TestOnlyMovesAgreeWithTheTables(t *testing.T) {
	c, only := withTables(t), 0
	for _, g := range sixMensReviews() {
		for i, got := range g.graded {
			others, elsewhere, values := 0, false, ranks(t, c, g.PositionAt(i))
			for m, value := range values {
				same := m.From == got.Move.From && m.To == got.Move.To
				if value == got.Before.Likeliest() {
					elsewhere = elsewhere || !same
				}
				if !same {
					others++
				}
			}
			white := i%2 == 0
			if want := white && got.Grade == coach.OK && !elsewhere && others >= 2; got.Only != want {
				t.Fatalf("%s: %s has Only %v", g.PositionAt(i), got.Move, got.Only)
			}
			if got.Only {
				only++
			}
		}
	}
	if only == 0 {
		t.Error("the games had no only-move")
	}
}

func TestTheDrawLimitIsBlamedOnlyWhereItDecides(t *testing.T) {
	c := &coach.Coach{Engine: engine.New(0), Extracts: local.OpenExtracts()}
	// d5-d6 blocks in two moves. Every other move draws anyway, but a fork can wait.
	for _, s := range []struct {
		position, move string
		want           bool
	}{
		{".../.W./B../B...../.../..W/.BW w 0 0 46", "g1-b6", true},
		{"WB./B.B/.W./.W..WB/.../.../..W w 0 0 46", "a7-a4", false},
	} {
		p := game(t, s.position).Position()
		m, _ := p.ParseMove(s.move)
		if got := c.Explain(p, m, coach.Known(tablebase.Win), coach.Known(tablebase.Draw)).Cause; (got.Code == "drawLimit") != s.want {
			t.Errorf("%s: got %+v", s.move, got)
		}
	}
}

func TestWeighRanksDrawsByTheirTraps(t *testing.T) {
	c := master()
	p := game(t, "d6 f4 b4 d2").Position()
	options := c.Analyse(p, 1000)
	c.AddTraps(p, options)
	traps := map[string]coach.Trap{}
	for i, o := range options {
		if traps[o.Move.String()] = o.Trap; i > 0 && o.Trap.Share() > options[i-1].Trap.Share() {
			t.Errorf("%s comes after %s", o.Move, options[i-1].Move)
		}
	}
	if d7 := traps["d7"]; d7.Losing != 15 || d7.Replies != 19 || d7.Certainty != coach.Exact || traps["b6"].Losing != 3 {
		t.Errorf("got %v", traps)
	}
}

func TestAWinHasADistanceWhilePlacingToo(t *testing.T) {
	c, p := withTables(t), game(t, ".../B../.../....W./.WB/.../... w 7 7 0").Position()
	c.Extracts = local.OpenExtracts()
	options := c.Analyse(p, 1000)
	if c.AddTraps(p, options); options[0].Move.String() != "d2" || options[0].Distance != (coach.Distance{Moves: 3, Certainty: coach.Exact}) || options[0].Verdict.Certainty() != coach.Exact {
		t.Errorf("the best is %+v", options[0])
	}
}

func TestADistanceThatIsOnlyPlayedOutIsAnEstimate(t *testing.T) {
	const farthestSearched = 4
	c, seen := withTables(t), 0
	for seed := range uint64(40) {
		p := selfplay.Game(c.Engine, sixMens(), engine.Easy, seed).PositionAt(9)
		options := c.Analyse(p, 1000)
		c.AddTraps(p, options)
		for _, o := range options {
			if o.Distance.Moves <= farthestSearched {
				continue
			}
			if seen++; o.Verdict.Proved() != tablebase.Win || o.Distance.Certainty != coach.Estimated {
				t.Errorf("%s: got %+v", p, o)
			}
		}
	}
	if seen == 0 {
		t.Error("no win is far off")
	}
}

func TestOnlyAProvedExplanationSoundsSure(t *testing.T) {
	// White overlooks d6-d7, a mill that wins, and blocks instead.
	p := game(t, "W.W/.W./.../.....B/.../.../BB. w 0 0 0").Position()
	m, _ := p.ParseMove("d6-g1")
	from, to := coach.Known(tablebase.Win), coach.Known(tablebase.Draw)
	for want, c := range map[string]*coach.Coach{
		"was better.":          {Engine: engine.New(0), Extracts: local.OpenExtracts()},
		"was probably better.": {Engine: engine.New(0)}, // It cannot prove the defence.
	} {
		if got := c.Explain(p, m, from, to).English(); !strings.HasPrefix(got, "d6-d7x") || !strings.Contains(got, want) || strings.Count(got, "probably") > 1 {
			t.Errorf("got %q, want %q first", got, want)
		}
	}
}
