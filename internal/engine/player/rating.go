package player

import (
	"math"

	"example.com/morris/internal/engine"
)

// ratings are the levels' on Elo's scale, from Easy's, which is set at 400. Each is the one
// below plus the lead that its score against it implies. A test derives them from
// docs/measurements.md.
var ratings = [...]int{engine.Easy: 400, 580, 810, 1050, 1250, 1450, 1720, 1850, 2030, 2300}

// Rating returns how strong a level was measured to be, or 0 for any other name.
func (n Name) Rating() int {
	if level, err := engine.ParseLevel(string(n)); err == nil {
		return ratings[level]
	}
	return 0
}

// A Rating is a person's, on the levels' scale. The zero Rating is a newcomer's.
type Rating struct {
	Points, Games int
}

// After returns the rating after scoring 1, a half or 0 against an opponent. It moves fast
// at first, and a first win starts it from that opponent's, so that a strong player is
// soon placed.
func (r Rating) After(opponent int, score float64) Rating {
	const firstStake, lastStake, settling, lowest = 320, 48, 6, 100
	if r.Games == 0 {
		if r.Points = ratings[engine.Easy]; score > 0 {
			r.Points = opponent
		}
	}
	stake := max(lastStake, firstStake*settling/(settling+float64(r.Games)))
	expected := 1 / (1 + math.Exp(math.Ln10*float64(opponent-r.Points)/400))
	return Rating{max(lowest, r.Points+int(math.Round(stake*(score-expected)))), r.Games + 1}
}
