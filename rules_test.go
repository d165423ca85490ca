package morris_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

func TestWhichStonesMayBeTaken(t *testing.T) {
	for _, c := range []struct{ name, moves, step, want string }{
		{"all are in a mill", "a7 b6 d7 d6 g1 f6xg1", "g7", "g7xb6 g7xd6 g7xf6"},
		{"one is outside the mill", "a7 b6 d7 d6 g1 f6xg1 a1 c3", "g7", "g7xc3"},
		{"two mills take one", "a7 b6 d7 f6 g4 c5 g1 e5", "g7", "g7xb6 g7xc5 g7xe5 g7xf6"},
		{"a standing mill takes none", "a7 b6 d7 d6 g7xb6 c3", "a4", "a4"},
	} {
		got := movesFrom(play(t, standard.Start(), c.moves), c.step)
		if !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s: got %v, want %s", c.name, got, c.want)
		}
	}
}

func TestAReclosedMillTakesAgain(t *testing.T) {
	p := play(t, parse(t, standard, "WWW/.../.../W...../BB./.../B.B w 0 0 0"), "d7-d6 g1-g4")
	if got, want := movesFrom(p, "d6-d7"), strings.Fields("d6-d7xa1 d6-d7xc3 d6-d7xd3 d6-d7xg4"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASpokeIsNoMillInSixMens(t *testing.T) {
	p := play(t, parse(t, standard, sixStart), "c5 a1 c4 e1")
	if moves := p.Moves(); len(moves) != 12 {
		t.Errorf("got %v, want 12 plain placements", moves)
	}
}

func TestFlyingFreesABlockedSide(t *testing.T) {
	const position = "WWB/.B./.../WB..../.../.../B.. w 0 0 0"
	if got := len(parse(t, standard, position).Moves()); got != 51 {
		t.Errorf("with flying: got %d moves, want 51", got)
	}
	wantOutcome(t, parse(t, noFlying, position), morris.BlackWins, morris.Blockade)
}

func TestBlockadeAsPlacingEnds(t *testing.T) {
	p := play(t, standard.Start(), "a4 a1 a7 b2 b4 c4 b6 d5 c5 e3 d6 f4 d7 f6 e4 g4 e5")
	wantOutcome(t, p, morris.Unfinished, morris.NotEnded)
	wantOutcome(t, play(t, p, "g7"), morris.BlackWins, morris.Blockade)
}

func TestStonesInHandCountTowardsThree(t *testing.T) {
	p := parse(t, standard, "WW./.../.../....../.../.../BB. w 1 1 0")
	wantOutcome(t, p, morris.Unfinished, morris.NotEnded)
	wantOutcome(t, play(t, p, "g7xa1"), morris.WhiteWins, morris.TwoStones)
}

func TestTheFiftiethQuietMove(t *testing.T) {
	const position = "B../.W./.W./WBB..B/.../.../... w 0 0 49"
	p := parse(t, standard, position)
	wantOutcome(t, play(t, p, "d5-e5"), morris.Draw, morris.QuietDraw)
	wantOutcome(t, play(t, parse(t, noLimit, position), "d5-e5"), morris.Unfinished, morris.NotEnded)

	mills := movesFrom(p, "a4-d7x")
	if len(mills) != 4 {
		t.Fatalf("got the mills %v, want one for each black stone", mills)
	}
	for _, mill := range mills {
		next := play(t, p, mill)
		wantOutcome(t, next, morris.Unfinished, morris.NotEnded)
		if next.Quiet() != 0 {
			t.Errorf("%s leaves the quiet count at %d", mill, next.Quiet())
		}
	}
}

func TestABlockadeOnTheFiftiethQuietMoveWins(t *testing.T) {
	p := parse(t, noFlying, "BB./.W./.../BW...W/.../.../W.. w 0 0 49")
	wantOutcome(t, play(t, p, "g4-g7"), morris.WhiteWins, morris.Blockade)
	for _, m := range p.Moves() {
		if m.String() != "g4-g7" {
			wantOutcome(t, p.After(m), morris.Draw, morris.QuietDraw)
		}
	}
}

func TestRepetitionDoesNotEndAGame(t *testing.T) {
	const roundTrip = "d7-g7 d1-g1 g7-d7 g1-d1 "
	p := play(t, parse(t, standard, "WW./.../.../W...../.../.B./BB. w 0 0 0"), strings.Repeat(roundTrip, 12)+"d7-g7")
	wantOutcome(t, p, morris.Unfinished, morris.NotEnded)
	wantOutcome(t, play(t, p, "d1-g1"), morris.Draw, morris.QuietDraw)
}

func wantOutcome(t *testing.T, p morris.Position, result morris.Result, ending morris.Ending) {
	t.Helper()
	want := morris.Outcome{Result: result, Ending: ending}
	if got := p.Outcome(); got != want {
		t.Errorf("%s: got %v, want %v", p, got, want)
	}
	if over := ending != morris.NotEnded; p.Over() != over || (len(p.Moves()) == 0) != over {
		t.Errorf("%s: Over is %v with %d moves", p, p.Over(), len(p.Moves()))
	}
}
