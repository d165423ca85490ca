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
	tables  *tablebase.Tables
	explain bool
	show    int

	flagged, better, withLine, sound, forced int

	causes map[mistake.CauseCode]int
	merits map[mistake.MeritCode]int
}

func newTally(tables *tablebase.Tables, explain bool, show int) *tally {
	return &tally{tables: tables, explain: explain, show: show, causes: map[mistake.CauseCode]int{}, merits: map[mistake.MeritCode]int{}}
}

// valueAfter returns the worth of a move to its player, or Unknown if the tables fail.
func (t *tally) valueAfter(p morris.Position, m morris.Move) tablebase.Value {
	v, _ := t.tables.Probe(p.After(m))
	return v.Value.Opposite()
}

func (t *tally) review(c *coach.Coach, g *morris.Game) ([]coach.Graded, error) {
	review, err := c.Review(g)
	if err != nil {
		return nil, err
	}
	for more := true; more && (t.explain || !review.Graded()); {
		more = review.Advance()
	}
	graded := review.Moves()
	for i, move := range graded {
		if t.flagged += count(move.Grade != coach.OK); move.Why != nil {
			t.add(g.PositionAt(i), move)
		}
	}
	return graded, nil
}

func (t *tally) add(p morris.Position, g coach.Graded) {
	t.causes[g.Why.Cause.Code]++
	t.merits[g.Why.Merit.Code]++
	t.better += count(t.valueAfter(p, g.Why.Best.Move) > t.valueAfter(p, g.Move))
	if win := g.Why.Win; len(win.Moves) > 0 {
		t.withLine++
		end, err := t.tables.Probe(win.End())
		t.sound += count(err == nil && end.Value == tablebase.Loss) // The loser is to move there.
		t.forced += count(mistake.CostOf(win).Forced)
	}
	if t.show > 0 && t.flagged%t.show == 0 {
		fmt.Printf("%s\n%s: %s, %s and %s. Line %v\n%s\n\n",
			sketch.Board(p), p, g.Grade, g.Why.Merit.Code, g.Why.Cause.Code, g.Why.Win.Moves, g.Why.English())
	}
}

func (t *tally) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "A move that is really better: %s\n", share(t.better, t.flagged))
	fmt.Fprintf(&text, "A merit: %s\n", share(t.flagged-t.merits[mistake.NoMerit], t.flagged))
	fmt.Fprintf(&text, "A cause: %s\n", share(t.flagged-t.causes[mistake.None], t.flagged))
	fmt.Fprintf(&text, "A line played out: %s\n", share(t.withLine, t.flagged))
	fmt.Fprintf(&text, "Lines that end in a won position: %s\n", share(t.sound, t.withLine))
	fmt.Fprintf(&text, "Lines that force a stone within sight: %s\n", share(t.forced, t.withLine))
	for _, merit := range mistake.NoMerit.Values() {
		fmt.Fprintf(&text, "%s %d; ", merit, t.merits[merit])
	}
	text.WriteString("\n")
	for _, idea := range mistake.None.Values() {
		fmt.Fprintf(&text, "%s %d; ", idea, t.causes[idea])
	}
	return text.String() + "\n"
}
