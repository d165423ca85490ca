package puzzle

import "time"

// NeverDaily stands for the days until a puzzle that is never the daily one.
const NeverDaily = 1_000_000

// DaysUntilDaily returns, for each puzzle, how many days after a date it is the daily puzzle.
// Exactly one has 0. The easy puzzles of the usual game take turns in the file's order, which
// is already shuffled, so everyone gets the same one on the same date.
func DaysUntilDaily(puzzles []Puzzle, year int, month time.Month, day int) []int {
	const (
		secondsPerDay       = 24 * 60 * 60
		topGrade, mostTurns = 2, 2
	)
	var easy []int
	left := make([]int, len(puzzles))
	for i, p := range puzzles {
		if left[i] = NeverDaily; impliedByBoard(p.Position.Rules().Variant) && p.Grade <= topGrade && p.Turns() <= mostTurns {
			easy = append(easy, i)
		}
	}
	if len(easy) == 0 && len(puzzles) > 0 {
		easy = []int{0}
	}
	days, count := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsPerDay), len(easy)
	for turn, i := range easy {
		left[i] = ((turn-days)%count + count) % count
	}
	return left
}
