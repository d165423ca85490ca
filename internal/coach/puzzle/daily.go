package puzzle

import "time"

// Never is the wait of a puzzle that is no day's.
const Never = 1_000_000

// Waits returns for each puzzle how many days it is from a date until its day. One of them
// has 0. A day's puzzle is one of the usual game that most players can solve, if there are
// any. Everyone gets the same on the same date, and none comes again before all of those
// have had their day. The file's order is already mixed.
func Waits(puzzles []Puzzle, year int, month time.Month, day int) []int {
	const (
		secondsPerDay       = 24 * 60 * 60
		topGrade, mostSteps = 2, 2
	)
	var gentle []int
	waits := make([]int, len(puzzles))
	for i, p := range puzzles {
		if waits[i] = Never; shownByBoard(p.Position.Rules().Variant) && p.Grade <= topGrade && p.Steps() <= mostSteps {
			gentle = append(gentle, i)
		}
	}
	if len(gentle) == 0 && len(puzzles) > 0 {
		gentle = []int{0}
	}
	days, count := int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsPerDay), len(gentle)
	for turn, i := range gentle {
		waits[i] = ((turn-days)%count + count) % count
	}
	return waits
}
