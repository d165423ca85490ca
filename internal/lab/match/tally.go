package match

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// z95 is the number of standard errors that a 95% margin spans.
const z95 = 1.96

// A Tally adds up games, from the first entrant's side.
type Tally struct {
	Won, Drawn, Lost int
	Forfeits         []string
	moves            [2]int
	time             [2]time.Duration
}

// Count adds up games.
func Count(games []Game) (t Tally) {
	for i, g := range games {
		switch g.Points {
		case 1:
			t.Won++
		case 0:
			t.Lost++
		default:
			t.Drawn++
		}
		if g.Forfeit != "" {
			t.Forfeits = append(t.Forfeits, fmt.Sprintf("game %d: %s", i+1, g.Forfeit))
		}
		for side := range g.Moves {
			t.moves[side] += g.Moves[side]
			t.time[side] += g.Time[side]
		}
	}
	return t
}

// Score returns the share of the points, and its 95% margin. The variance counts
// one more win and loss, so that a short one-sided match does not claim certainty.
func (t Tally) Score() (score, margin float64) {
	won, drawn, lost := float64(t.Won), float64(t.Drawn), float64(t.Lost)
	games := won + drawn + lost
	score = (won + drawn/2) / games
	variance := ((won+1)*(1-score)*(1-score) + drawn*(0.5-score)*(0.5-score) + (lost+1)*score*score) / (games + 2)
	return score, z95 * math.Sqrt(variance/games)
}

// Elo returns the difference in rating that a score stands for. It is infinite
// for all the points or none.
func Elo(score float64) float64 {
	score = min(max(score, 0), 1)
	return 400 * math.Log10(score/(1-score))
}

// Pace returns the mean time that an entrant took for a move.
func (t Tally) Pace(side int) time.Duration {
	return t.time[side] / time.Duration(max(1, t.moves[side]))
}

// String writes the report, a line for each figure.
func (t Tally) String() string {
	score, margin := t.Score()
	var report strings.Builder
	fmt.Fprintf(&report, "Games: %d won, %d drawn, %d lost\n", t.Won, t.Drawn, t.Lost)
	fmt.Fprintf(&report, "Score: %.1f%% ± %.1f\n", 100*score, 100*margin)
	fmt.Fprintf(&report, "Elo: %+.0f (%+.0f to %+.0f)\n", Elo(score), Elo(score-margin), Elo(score+margin))
	fmt.Fprintf(&report, "Time a move: %.1f ms against %.1f ms\n", t.Pace(0).Seconds()*1000, t.Pace(1).Seconds()*1000)
	for _, forfeit := range t.Forfeits {
		fmt.Fprintf(&report, "Forfeit in %s\n", forfeit)
	}
	return report.String()
}
