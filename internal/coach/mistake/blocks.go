package mistake

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

// blocks reports whether a move lands where the opponent threatened to close a mill.
func (c comparison) blocks(own morris.Move) bool { return c.Before.Threats(c.them).Has(own.To) }

// threatLeft returns the point of the one other threat that the better move leaves by its block,
// or NoPoint. Both must be threats after the move played, unless that blocks the other.
func (c comparison) threatLeft() morris.Point {
	left := c.better.Threats(c.them) & c.Before.Threats(c.them)
	if !c.blocks(c.Better) || !c.played.Threats(c.them).Has(c.Better.To) || left.Len() != 1 {
		return morris.NoPoint
	}
	return left.First()
}

// waysToOpen returns the slides out of the mill that the opponent threatens on a point.
func (c comparison) waysToOpen(gap morris.Point) (slides []morris.Move) {
	mill := pattern.MillAt(c.Before, c.them, gap)
	for from := range mill.All() {
		for to := range (pattern.Exits(c.Before, from) &^ mill).All() {
			slides = append(slides, morris.Move{From: from, To: to})
		}
	}
	return slices.DeleteFunc(slides, func(m morris.Move) bool { return m.To == c.Better.To || m.To == c.Played.To })
}

// unblocks returns the player's mill in whose way the stone stood that a move takes.
func (c comparison) unblocks(own morris.Move) morris.Set {
	return pattern.MillAt(c.Before.After(own), c.us, own.Take)
}
