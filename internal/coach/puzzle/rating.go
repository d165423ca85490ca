package puzzle

import "math"

// The ratings are on Elo's scale: a lead of 400 makes success ten times as likely as
// failure. A puzzle's is set by judgement, since no player's results are collected.
const (
	firstRating, gradeStep, moveStep = 600, 300, 80

	// comfort is how far below the player the next puzzle is: seven in ten are solved.
	comfort = 150
)

// Rating returns how hard the puzzle is.
func (p Puzzle) Rating() int { return firstRating + gradeStep*(p.Grade-1) + moveStep*(p.Steps()-1) }

// A Skill is what is known of a solver. The zero Skill is a newcomer's.
type Skill struct {
	Rating int
	Tried  int // how many puzzles it rests on
}

// Current returns the solver's rating.
func (s Skill) Current() int {
	if s.Tried == 0 {
		return firstRating + comfort
	}
	return s.Rating
}

// After returns the skill after a first try at a puzzle of some rating. It moves fast at
// first, so that a strong player is soon past the easy ones.
func (s Skill) After(rating int, solved bool) Skill {
	const firstStake, lastStake, settling, lowest = 240, 40, 8, 100
	stake := max(lastStake, firstStake*settling/(settling+float64(s.Tried)))
	surprise := -1 / (1 + math.Pow(10, float64(rating-s.Current())/400))
	if solved {
		surprise++
	}
	return Skill{max(lowest, s.Current()+int(math.Round(stake*surprise))), s.Tried + 1}
}

// Fitting returns the index of the first of some ratings that suits the solver, or else of
// the nearest. It returns -1 if there are none.
func (s Skill) Fitting(ratings []int) int {
	const leeway = 100
	best, least := -1, math.MaxInt
	for i, rating := range ratings {
		gap := rating - (s.Current() - comfort)
		if gap = max(gap, -gap, leeway); gap < least {
			best, least = i, gap
		}
	}
	return best
}

// Pause returns after how many days a player's own mistake comes back, once it has been
// put right so many times in a row. It reports false when it has been learnt.
func Pause(streak int) (days int, again bool) {
	pauses := [...]int{1, 3, 7, 21, 60}
	if streak >= len(pauses) {
		return 0, false
	}
	return pauses[max(streak, 0)], true
}
