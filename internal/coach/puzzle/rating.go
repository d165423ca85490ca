package puzzle

import "math"

// The ratings are on Elo's scale: a lead of 400 makes success ten times as likely as
// failure. A puzzle's is set by judgement, since no player's results are collected.
const (
	firstRating, perGrade, perTurn = 600, 300, 80

	// easierBy is how far below the player the next puzzle is, so that seven in ten are solved.
	easierBy = 150
)

// Rating returns how hard the puzzle is.
func (p Puzzle) Rating() int { return firstRating + perGrade*(p.Grade-1) + perTurn*(p.Turns()-1) }

// A Skill is what is known of a solver. The zero Skill is a newcomer's.
type Skill struct {
	Rating int
	Tried  int // how many puzzles it rests on
}

// Current returns the solver's rating.
func (s Skill) Current() int {
	if s.Tried == 0 {
		return firstRating + easierBy
	}
	return s.Rating
}

// After returns the skill after a first try at a puzzle of some rating. Elo's K is large at
// first, so that a strong player is soon past the easy ones.
func (s Skill) After(rating int, solved bool) Skill {
	const firstK, lastK, settling, lowest = 240, 40, 8, 100
	k := max(lastK, firstK*settling/(settling+float64(s.Tried)))
	surprise := -1 / (1 + math.Pow(10, float64(rating-s.Current())/400))
	if solved {
		surprise++
	}
	return Skill{max(lowest, s.Current()+int(math.Round(k*surprise))), s.Tried + 1}
}

// BestMatch returns the index of the first of some ratings that suits the solver, or else of
// the nearest. It returns -1 if there are none.
func (s Skill) BestMatch(ratings []int) int {
	const leeway = 100
	best, least := -1, math.MaxInt
	for i, rating := range ratings {
		gap := rating - (s.Current() - easierBy)
		if gap = max(gap, -gap, leeway); gap < least {
			best, least = i, gap
		}
	}
	return best
}

// RepeatAfter returns after how many days a player's own mistake comes back, once it has been
// solved so many times in a row. It reports false when the mistake is not to come back.
func RepeatAfter(streak int) (days int, again bool) {
	intervals := [...]int{1, 3, 7, 21, 60}
	if streak >= len(intervals) {
		return 0, false
	}
	return intervals[max(streak, 0)], true
}
