package tablebase

import (
	"cmp"
	"strconv"

	"example.com/morris"
)

// A Value is the result of perfect play, for one player. Greater is better.
type Value uint8

// The values. Unknown is never a draw: it means that no table has the answer.
const (
	Unknown Value = iota
	Loss
	Draw
	Win
)

// String returns "unknown", "loss", "draw" or "win".
func (v Value) String() string { return [...]string{"unknown", "loss", "draw", "win"}[v] }

// Opposite returns the value for the other player.
func (v Value) Opposite() Value { return [...]Value{Unknown, Win, Draw, Loss}[v] }

const (
	// NoPlies stands for the distance of a draw, and of any verdict while
	// the mover can only place.
	NoPlies = -1

	// MaxPlies is the longest distance that a table can hold.
	MaxPlies = 255
)

// A Verdict is a value and how far off it is.
type Verdict struct {
	Value Value

	// Plies counts the moves up to and including the next mill by either side,
	// or up to a blockade, when the winner hurries and the loser delays. It is 0
	// in a game that is lost or won already. In Lasker morris a placement ends the
	// count as a mill does, since both set the quiet count to 0.
	Plies int
}

var (
	unknown = Verdict{Unknown, NoPlies}
	drawn   = Verdict{Draw, NoPlies}
)

// String returns "draw", "win", "loss in 4" and the like.
func (v Verdict) String() string {
	if v.Plies == NoPlies {
		return v.Value.String()
	}
	return v.Value.String() + " in " + strconv.Itoa(v.Plies)
}

// Compare orders verdicts from worst to best: a slow loss beats a quick one,
// and a quick win a slow one. Unknown comes above a loss, as it may be anything.
func (v Verdict) Compare(w Verdict) int { return cmp.Compare(v.score(), w.score()) }

func (v Verdict) score() int {
	const far = 2 * MaxPlies
	switch v.Value {
	case Win:
		return far - v.Plies
	case Loss:
		return v.Plies - far
	case Draw:
		return 1
	default:
		return 0
	}
}

// finished returns the verdict of a game that is over, for the side to move.
func finished(p morris.Position) (v Verdict, over bool) {
	switch p.Outcome().Result {
	case morris.Unfinished:
		return unknown, false
	case morris.Draw:
		return drawn, true
	case morris.WinFor(p.Turn()):
		return Verdict{Win, 0}, true
	default:
		return Verdict{Loss, 0}, true
	}
}

// withQuiet applies p's quiet count to a stored verdict, which assumes a count of 0.
func (v Verdict) withQuiet(p morris.Position) Verdict {
	if limit := p.DrawLimit(); limit > 0 && p.Quiet()+v.Plies > limit {
		return drawn
	}
	return v
}

// before converts the verdict of the position after m into a verdict for the player who makes m.
func (v Verdict) before(m morris.Move, variant morris.Variant) Verdict {
	switch value := v.Value.Opposite(); {
	case value == Draw || value == Unknown || m.From == morris.NoPoint && !variant.SlidesEarly():
		return Verdict{value, NoPlies}
	case m.Take != morris.NoPoint || m.From == morris.NoPoint:
		return Verdict{value, 1}
	default:
		return Verdict{value, v.Plies + 1}
	}
}
