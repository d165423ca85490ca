package coach_test

import (
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

func movesIn(t *testing.T, position string, names ...string) (p morris.Position, moves []morris.Move) {
	t.Helper()
	p = game(t, position).Position()
	for _, name := range names {
		m, err := p.ParseMove(name)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, m)
	}
	return p, moves
}

// The first move of each is the mistake, and the others are all that the large tables allow.
func TestAMistakeThatNoTableHoldsAcceptsTheMovesThatKeepItsValue(t *testing.T) {
	for position, names := range map[string][]string{
		"BBB/BWW/.B./.W..W./.../..W/... w 3 3 0": {"e5", "a4", "d2", "c5", "c4"},
		".W./BWW/BBW/BW.BW./.../.BW/... w 2 2 0": {"a7", "g1", "d1", "d3", "c3"},
		".B./..W/.../B...W./.../..B/.W. w 6 6 0": {"b4", "g7", "b2", "d5", "e3", "c4"},
	} {
		p, moves := movesIn(t, position, names...)
		right := master().Question(p, moves[0]).Right
		for _, m := range p.Moves() {
			if slices.Contains(right, m) != slices.Contains(moves[1:], m) {
				t.Errorf("%s: %v are accepted, which is wrong about %s", p, right, m)
			}
		}
	}
}

// Master can misjudge both positions. In the first e4-e3 and e4-e5 win, and the second is a
// draw that f6 holds.
func TestAMistakeThatNoTableHoldsClaimsNoResult(t *testing.T) {
	for position, names := range map[string][]string{
		"BBB/WWW/.../WWBBBW/.W./BB./.W. b 0 0 3": {"e4-e3", "e4-e5"},
		".W./.B./WBB/BW.BW./BWW/.B./.W. w 2 2 0": {"f6"},
	} {
		p, good := movesIn(t, position, names...)
		c, played := master(), p.Moves()[0]
		q := c.Question(p, played)
		if q.Goal != tablebase.Unknown || len(q.Right) == 0 || slices.Contains(q.Right, played) {
			t.Fatalf("%s: got %+v", p, q)
		}
		for _, m := range append(good, played) {
			if e := c.Refute(q, m); e.After.Certainty() != coach.Estimated || e.Certainty != coach.Estimated {
				t.Errorf("%s: %s gets %+v", p, m, e)
			}
		}
	}
}

func TestAMistakeThatTheTablesHoldAsksForItsResult(t *testing.T) {
	c := withTables(t)
	p, moves := movesIn(t, "WW./W../..B./.../BB. w 0 0 0", "b4-b3", "b4-e5xa1")
	q := c.Question(p, moves[0])
	for m, value := range ranks(t, c, p) {
		if q.Goal != tablebase.Win || q.ValueOf(m) != value || slices.Contains(q.Right, m) != (value == tablebase.Win) {
			t.Fatalf("%s is a %s, and the question is %+v", m, value, q)
		}
	}
	// Its refutation does not give the answer away.
	e := c.Refute(q, moves[0])
	if e.After.Proved() != tablebase.Loss || e.Certainty != coach.Exact || e.Best.Line != nil || e.Cause.Code != "unblocked" || e.Reply.Move.To.String() != "e1" {
		t.Errorf("got %+v", e)
	}
	if q := c.Question(p, moves[1]); len(q.Right) > 0 {
		t.Errorf("the best move is to be bettered by %v", q.Right)
	}
}

func TestAPuzzlesOwnValueOutranksMastersGuess(t *testing.T) {
	p, moves := movesIn(t, "BB./.../.../....W./.../.W./... w 7 7 0", "g7", "a1")
	ranked := make([]tablebase.Ranked, len(p.Moves()))
	for i, m := range p.Moves() {
		ranked[i].Move, ranked[i].Value = m, tablebase.Draw
	}
	c, q := &coach.Coach{Engine: engine.New(0)}, puzzle.Question{Position: p, Right: moves[:1], Goal: tablebase.Win}
	if got := c.Refute(q, moves[1]).After; got.Certainty() != coach.Estimated {
		t.Errorf("with no values the verdict is %+v", got)
	}
	q.Values = puzzle.ValuesOf(ranked)
	if e := c.Refute(q, moves[1]); e.After.Proved() != tablebase.Draw || e.Certainty != coach.Estimated {
		t.Errorf("got %+v, want an exact draw with an estimated defence", e)
	}
}
