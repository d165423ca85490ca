package morris_test

import (
	"errors"
	"testing"

	"example.com/morris"
)

func TestIllegalMovesNameTheirCause(t *testing.T) {
	const (
		placing = "WW./BBB/.../....../B../.../... w 5 5 0"
		sliding = "WW./BBB/.../W....W/B../.../... w 0 0 0"
		drawn   = "WW./BBB/.../W....W/B../.../... w 0 0 50"
	)
	for _, c := range []struct {
		position, move string
		want           error
	}{
		{drawn, "a4-a1", morris.ErrGameOver},
		{sixStart, "d6", morris.ErrOffBoard},
		{placing, "a7-a4", morris.ErrMustPlace},
		{sliding, "a1", morris.ErrHandEmpty},
		{sliding, "c3-d3", morris.ErrNotOwnStone},
		{sliding, "a1-d1", morris.ErrNotOwnStone},
		{placing, "b6", morris.ErrOccupied},
		{sliding, "a4-a4", morris.ErrOccupied},
		{sliding, "a4-c4", morris.ErrNotLinked},
		{placing, "g7", morris.ErrMustTake},
		{sliding, "g4-g7", morris.ErrMustTake},
		{placing, "a1xc3", morris.ErrNoMill},
		{sliding, "d7-g7xc3", morris.ErrNoMill},
		{placing, "g7xa7", morris.ErrNotOpposing},
		{placing, "g7xa1", morris.ErrNotOpposing},
		{placing, "g7xd6", morris.ErrProtected},
	} {
		p := parse(t, standard, c.position)
		m, err := morris.Nine.ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		after, err := p.Play(m)
		if !errors.Is(err, c.want) || after != p {
			t.Errorf("%s in %s: got %s and %v, want no change and %v", c.move, p, after, err, c.want)
		}
		wantError(t, err, "illegal move "+c.move+": ")
	}
}

func TestPointsOnNoBoardAreRefused(t *testing.T) {
	p := parse(t, standard, "WW./BBB/.../W....W/B../.../... w 0 0 0")
	mill, err := p.ParseMove("g4-g7xc3")
	if err != nil {
		t.Fatal(err)
	}
	for n := range 256 {
		stray := morris.Point(n)
		if morris.Nine.Board().Points().Has(stray) {
			continue
		}
		for _, m := range []morris.Move{
			{From: stray, To: mill.To, Take: mill.Take},
			{From: mill.From, To: stray, Take: mill.Take},
			{From: mill.From, To: mill.To, Take: stray},
		} {
			if _, err := p.Play(m); err == nil {
				t.Errorf("%#v was accepted", m)
			}
		}
	}
}
