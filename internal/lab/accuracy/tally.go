package main

import (
	"fmt"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/terminal/sketch"
)

// A tally counts the flagged moves of some reviews, and how they are explained.
type tally struct {
	tables *tablebase.Tables
	show   int

	flagged, played, sound, forced int
	kinds                          map[mistake.Idea]int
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
	if t.kinds == nil {
		t.kinds = map[mistake.Idea]int{}
	}
	t.flagged++
	t.kinds[g.Why.Cause.Idea]++
	if win := g.Why.Win; len(win.Moves) > 0 {
		t.played++
		t.sound += count(t.wins(win))
		t.forced += count(mistake.CostOf(win).Forced)
	}
	if t.show > 0 && t.flagged%t.show == 0 {
		fmt.Printf("%s\n%s: %s %s, better %s. Line %v\n%s: %s [%s]\n\n",
			sketch.Board(p), p, g.Grade, g.Move, g.Why.Best.Move, g.Why.Win.Moves, g.Why.Cause.Idea, g.Why.English(), g.Why.Cause.Points)
	}
}

// wins reports whether the tables give the line's winner a win where it ends.
func (t *tally) wins(w tactics.Win) bool {
	v, err := t.tables.Probe(w.End())
	return err == nil && v.Value == tablebase.Loss
}

func (t *tally) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "A cause: %s\n", share(t.flagged-t.kinds[mistake.None], t.flagged))
	fmt.Fprintf(&text, "A line played out: %s\n", share(t.played, t.flagged))
	fmt.Fprintf(&text, "Lines that end in a won position: %s\n", share(t.sound, t.played))
	fmt.Fprintf(&text, "Lines that force a stone within sight: %s\n", share(t.forced, t.played))
	for _, kind := range mistake.None.Values() {
		fmt.Fprintf(&text, "%s %d; ", kind, t.kinds[kind])
	}
	return text.String() + "\n"
}
