package curriculum

import (
	"slices"

	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/engine"
)

// A Learner is what a player has done so far.
type Learner struct {
	// Finished has the entries that the page stores: the name of each finished lesson, "drill." with
	// that of each finished drill or endgame, and a [middlegame.Chapter.Entry] for each solved puzzle.
	Finished []string

	// Beaten and Held are the strongest levels that the player has beaten, and at least drawn
	// with, without help. They are 0 if there is none.
	Beaten, Held engine.Level
}

// Done reports whether the player has finished a step. A game is also won by beating a stronger level.
func (l Learner) Done(s Step) bool {
	switch s.Kind {
	case Lesson:
		return slices.Contains(l.Finished, s.Name)
	case Explorer:
		return !slices.ContainsFunc(trapDrills(), func(name string) bool { return !l.Done(Step{Kind: Drill, Name: name}) })
	case Middlegame:
		return middlegame.Solved(s.Name, l.Finished) >= middlegame.ToSolve
	case Beat, Hold:
		return l.reached(s.level)
	default:
		return slices.Contains(l.Finished, "drill."+s.Name)
	}
}

// reached reports whether the player has beaten a level. A draw with Master counts as beating any.
func (l Learner) reached(level engine.Level) bool {
	return l.Beaten >= level || l.Held >= engine.Master
}

// Place returns the step to take now: the first that the player has neither finished nor outgrown.
// It reports false at the end of the path.
func (l Learner) Place() (Step, bool) {
	return first(allSteps(), func(s Step) bool { return l.canFinish(s) && !l.reached(s.level) })
}

// After returns the step that the named one leads on to: the next that is not finished, or else
// the player's place. It reports false if there is none but that step itself.
func (l Learner) After(name string) (Step, bool) {
	steps := allSteps()
	at := slices.IndexFunc(steps, func(s Step) bool { return s.Name == name })
	if next, ok := first(steps[at+1:], l.canFinish); ok && at >= 0 {
		return next, true
	}
	place, ok := l.Place()
	return place, ok && place.Name != name
}

// canFinish leaves the explorer out, since a player who was sent there would never be led on.
func (l Learner) canFinish(s Step) bool { return s.Kind != Explorer && !l.Done(s) }

func first(steps []Step, wanted func(Step) bool) (Step, bool) {
	if i := slices.IndexFunc(steps, wanted); i >= 0 {
		return steps[i], true
	}
	return Step{}, false
}
