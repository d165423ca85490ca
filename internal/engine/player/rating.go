package player

import (
	"math"

	"example.com/morris/internal/engine"
)

// ratings are the levels' Elo ratings. Easy's is set at 400, and each next one follows
// from that level's score against the one below, so they compare with no other pool of
// players. A test derives them from docs/measurements.md.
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

// After returns the rating after scoring 1, a half or 0 against an opponent. So that a strong
// player is soon placed, it moves fast at first, and if the first game is not lost it
// starts from that opponent's rating.
func (r Rating) After(opponent int, score float64) Rating {
	const firstK, lastK, gamesToHalve, lowest = 320, 48, 6, 100
	if r.Games == 0 {
		if r.Points = ratings[engine.Easy]; score > 0 {
			r.Points = opponent
		}
	}
	kFactor := max(lastK, firstK*gamesToHalve/(gamesToHalve+float64(r.Games)))
	expected := 1 / (1 + math.Exp(math.Ln10*float64(opponent-r.Points)/400))
	return Rating{max(lowest, r.Points+int(math.Round(kFactor*(score-expected)))), r.Games + 1}
}

// Fitting returns the level whose rating is nearest, or Easy for a newcomer.
func (r Rating) Fitting() Name {
	level := engine.Easy
	for level < engine.Master && 2*r.Points > ratings[level]+ratings[level+1] {
		level++
	}
	return Name(level.String())
}

// Next returns the opponent to try after beating one or losing to it, if there is one. That is
// at least a step up or down, and further if the level that fits the rating lies further.
func (r Rating) Next(last Name, won bool) (next Name, ok bool) {
	next, ok = last.After(won)
	if fitting := r.Fitting(); ok && r.Games > 0 && !next.AtTop() && (fitting.level() > next.level()) == won {
		return fitting, true
	}
	return next, ok
}
