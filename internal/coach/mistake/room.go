package mistake

import (
	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

// A player would notice a difference of someRoom slides, and be persuaded by one of clearRoom.
const someRoom, clearRoom = 2, 3

// gainsCrossing reports whether only the better move takes a crossing, and one with room around it.
func (c comparison) gainsCrossing() bool {
	board := c.Before.Board()
	gains := pattern.Crossing(board, c.Better.To) && !pattern.Crossing(board, c.Played.To)
	return gains && !c.anyFlies() && pattern.Exits(c.better, c.Better.To).Len() >= 2
}

// room counts a side's slides after each move. Both are 0 if anybody flies, since room then
// decides nothing.
func (c comparison) room(side morris.Color) (better, played int) {
	if c.anyFlies() {
		return 0, 0
	}
	return len(pattern.Slides(c.better, side)), len(pattern.Slides(c.played, side))
}

// roomGained returns how many more slides the better move leaves the player, and how many fewer
// it leaves the opponent.
func (c comparison) roomGained() (own, theirs int) {
	ownBetter, ownPlayed := c.room(c.us)
	theirBetter, theirPlayed := c.room(c.them)
	return ownBetter - ownPlayed, theirPlayed - theirBetter
}

func (c comparison) anyFlies() bool {
	return c.played.Flies(c.us) || c.played.Flies(c.them) || c.better.Flies(c.them)
}

// shutInByBetter returns the opposing stones that only the better move leaves without a way out,
// provided that it gains room on the whole, and shuts in more stones than the move played.
func (c comparison) shutInByBetter() morris.Set {
	more := pattern.ShutIn(c.better, c.them).Len() > pattern.ShutIn(c.played, c.them).Len()
	if own, theirs := c.roomGained(); own+theirs <= 0 || !more {
		return 0
	}
	return pattern.ShutIn(c.better, c.them) & c.played.Stones(c.them) &^ pattern.ShutIn(c.played, c.them)
}

func (c comparison) roomMerit(side morris.Color) Merit {
	slides, otherwise := pattern.Slides(c.better, side), pattern.Slides(c.played, side)
	return Merit{Slides: slides, Otherwise: otherwise, Faint: max(len(slides)-len(otherwise), len(otherwise)-len(slides)) < clearRoom}
}

// exitsMerit counts the slides of the stone that each move has moved.
func (c comparison) exitsMerit() Merit {
	return Merit{Slides: pattern.SlidesFrom(c.better, c.Better.To.Set()), Otherwise: pattern.SlidesFrom(c.played, c.Played.To.Set())}
}

// shutsBlockerIn reports whether the better move makes a threat that only a stone with no way out can
// block, and the move played makes none such.
func (c comparison) shutsBlockerIn() bool {
	free := func(p morris.Position) morris.Set { return p.Board().Neighbours(p.Empty()) }
	gained := c.threatsGained()
	return gained != 0 && c.better.Hand(c.them) > 0 && !free(c.better).Has(gained.First()) && c.played.Threats(c.us)&^free(c.played) == 0
}
