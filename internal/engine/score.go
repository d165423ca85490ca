package engine

import (
	"math"
	"strconv"
)

// A Score is the worth of a position to the side to move. Zero is level, and
// 100 is roughly a stone. Beyond the estimates lie the forced wins and losses
// that [Score.Plies] reports.
type Score int32

const (
	// maxPly bounds the length of any line that the search follows.
	maxPly = 96

	// Proven is the least score of a win that tables have proved.
	Proven Score = 5000

	provenPerStone = 200 // what one stone fewer adds to such a score

	won      Score = 30_000 // the opponent has lost already
	forced   Score = won - 1000
	infinity Score = won + 1000
)

// Plies returns the number of moves, by both sides, within which the game is
// won (s > 0) or lost (s < 0) by force. It reports false for an estimate.
func (s Score) Plies() (plies int, ok bool) {
	if size := max(s, -s); size >= forced {
		return int(won - size), true
	}
	return 0, false
}

// String writes the score as the engine protocol does: "cp 35", or "mate 3" and
// "mate -3" for a game that ends within three of the winner's moves.
func (s Score) String() string {
	plies, ok := s.Plies()
	switch {
	case !ok:
		return "cp " + strconv.Itoa(int(s))
	case s > 0:
		return "mate " + strconv.Itoa((plies+1)/2)
	default:
		return "mate " + strconv.Itoa(-plies/2)
	}
}

// Chances are the probabilities that a position is won, drawn and lost with
// best play. They add up to 1.
type Chances struct{ Win, Draw, Loss float64 }

// The logistic curve from a score to the chance of a win, fitted to the true values
// of 2000 positions from engine games, searched with Knowledge for 30,000 nodes.
const (
	evenChance  = 265
	chanceScale = 55
)

// Chances estimates the true value of a position from the score of a search.
func (s Score) Chances() Chances { return s.ChancesBy(evenChance, chanceScale) }

// ChancesBy is Chances on another logistic curve. A win is as likely as not at the score even, and
// its odds grow by a factor of e with each scale beyond that.
func (s Score) ChancesBy(even Score, scale float64) Chances {
	curve := func(s Score) float64 { return 1 / (1 + math.Exp(float64(even-s)/scale)) }
	win, loss := curve(s), curve(-s)
	return Chances{win, max(0, 1-win-loss), loss}
}
