package main

import (
	"fmt"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/terminal/sketch"
)

// A tally counts the flagged moves of some reviews, and how they are explained.
type tally struct {
	tables *tablebase.Tables
	show   int

	flagged, withLine, sound, forced int
	causes                           map[mistake.CauseCode]int
}

func (t *tally) review(c *coach.Coach, g *morris.Game) ([]coach.Graded, error) {
	review, err := c.Review(g)
	if err != nil {
		return nil, err
	}
	review.Finish()
	graded := review.Moves()
	for i, move := range graded {
		if move.Grade != coach.OK {
			t.add(g.PositionAt(i), move)
		}
	}
	return graded, nil
}

func (t *tally) add(p morris.Position, g coach.Graded) {
	t.flagged++
	t.causes[g.Why.Cause.Code]++
	if win := g.Why.Win; len(win.Moves) > 0 {
		t.withLine++
		end, err := t.tables.Probe(win.End())
		t.sound += count(err == nil && end.Value == tablebase.Loss) // The loser is to move there.
		t.forced += count(mistake.CostOf(win).Forced)
	}
	if t.show > 0 && t.flagged%t.show == 0 {
		fmt.Printf("%s\n%s: %s %s, better %s. Line %v\n%s: %s [%s]\n\n",
			sketch.Board(p), p, g.Grade, g.Move, g.Why.Best.Move, g.Why.Win.Moves, g.Why.Cause.Code, g.Why.English(), g.Why.Cause.Points)
	}
}

func (t *tally) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "A cause: %s\n", share(t.flagged-t.causes[mistake.None], t.flagged))
	fmt.Fprintf(&text, "A line played out: %s\n", share(t.withLine, t.flagged))
	fmt.Fprintf(&text, "Lines that end in a won position: %s\n", share(t.sound, t.withLine))
	fmt.Fprintf(&text, "Lines that force a stone within sight: %s\n", share(t.forced, t.withLine))
	for _, idea := range mistake.None.Values() {
		fmt.Fprintf(&text, "%s %d; ", idea, t.causes[idea])
	}
	return text.String() + "\n"
}
