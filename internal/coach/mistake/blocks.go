package mistake

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

// blocks reports whether a move lands where the opponent threatened to close a mill.
func (c comparison) blocks(own morris.Move) bool { return c.Before.Threats(c.them).Has(own.To) }

// onlyPlayedBlocks reports whether the move played blocks a mill, which the better move lets close.
func (c comparison) onlyPlayedBlocks() bool {
	return c.blocks(c.Played) && !c.blocks(c.Better) && c.better.Threats(c.them).Has(c.Played.To)
}

func (c comparison) aboutPlayedBlock() Cause {
	return aboutMill(c.us, pattern.MillAt(c.Before, c.them, c.Played.To), 0)
}

// threatsLeft returns the points of the other threats, if the better move blocks one that the move played leaves.
func (c comparison) threatsLeft() morris.Set {
	if !c.blocks(c.Better) || !c.played.Threats(c.them).Has(c.Better.To) {
		return 0
	}
	return c.better.Threats(c.them) & c.Before.Threats(c.them)
}

// threatLeft returns that point if there is just one, and otherwise NoPoint.
func (c comparison) threatLeft() morris.Point {
	if left := c.threatsLeft(); left.Len() == 1 {
		return left.First()
	}
	return morris.NoPoint
}

// drawsCapture reports whether the better move blocks one of several mills and is taken for it, where the
// reply to the move played takes another stone.
func (c comparison) drawsCapture() bool {
	drawn := c.threatsLeft() != 0 && len(c.AfterBetter) > 0 && c.AfterBetter[0].Take == c.Better.To
	return drawn && c.better.Stones(c.us).Has(c.Reply.Take) && c.Reply.Take != c.Better.To
}

// waysToOpen returns the slides out of the mill that the opponent threatens on a point.
func (c comparison) waysToOpen(gap morris.Point) []morris.Move {
	mill := pattern.MillAt(c.Before, c.them, gap)
	closed := mill | c.Better.To.Set() | c.Played.To.Set()
	return slices.DeleteFunc(pattern.SlidesFrom(c.Before, mill), func(m morris.Move) bool { return closed.Has(m.To) })
}

// unblocks returns the player's mill in whose way the stone stood that a move takes.
func (c comparison) unblocks(own morris.Move) morris.Set {
	return pattern.MillAt(c.Before.After(own), c.us, own.Take)
}
