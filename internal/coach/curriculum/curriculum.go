// Package curriculum joins the lessons, drills and chapters into one path, from the first stone to
// a draw with Master, and finds a player's place on it. Nothing on the path is locked.
package curriculum

import (
	"example.com/morris"
	"example.com/morris/internal/coach/endgame"
	"example.com/morris/internal/coach/lesson"
	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/engine"
)

// A StepKind says what a player does in a step.
type StepKind string

// The kinds of step.
const (
	Lesson     StepKind = "lesson"
	Explorer   StepKind = "explorer" // browses the openings, which has no end of its own
	Drill      StepKind = "drill"    // of the opening
	Middlegame StepKind = "middlegame"
	Endgame    StepKind = "endgame"
	Beat       StepKind = "beat" // wins a game without help
	Hold       StepKind = "hold" // draws or wins one
)

// Values lists the kinds.
func (StepKind) Values() []StepKind {
	return []StepKind{Lesson, Explorer, Drill, Middlegame, Endgame, Beat, Hold}
}

// A StageName names a stage.
type StageName string

// Values lists the stages' names, in order.
func (StageName) Values() (names []StageName) {
	for _, stage := range Path() {
		names = append(names, stage.Name)
	}
	return names
}

// A Stage is a part of the path. Its last step is a game.
type Stage struct {
	Name  StageName
	Steps []Step
}

// A Step is one thing to do.
type Step struct {
	Kind StepKind
	Name string // of the lesson, drill, chapter or level. No two steps have the same.

	// level is a game's opponent. Any other step is too basic for a player who has reached it.
	level engine.Level
}

// trapDrills are the drills of the opening.
func trapDrills() []string { return []string{"avoid", "spring"} }

// Path returns the stages, in order.
func Path() []Stage {
	var basics, middle, endings []Step
	for _, l := range lesson.All() {
		if l.Variant == morris.Nine {
			basics = append(basics, Step{Lesson, l.Name, outgrownAt(l)})
		}
	}
	openings := []Step{{Explorer, "openings", engine.Medium}}
	for _, name := range trapDrills() {
		openings = append(openings, Step{Drill, name, engine.Medium})
	}
	for _, c := range middlegame.Course() {
		middle = append(middle, Step{Middlegame, c.Name, engine.Hard})
	}
	for _, e := range endgame.Course() {
		endings = append(endings, Step{Endgame, e.Name, engine.Master})
	}
	game := func(kind StepKind, level engine.Level) Step { return Step{kind, level.String(), level} }
	return []Stage{
		{"basics", append(basics, game(Beat, engine.Easy))},
		{"openings", append(openings, game(Beat, engine.Medium))},
		{"middlegame", append(middle, game(Beat, engine.Hard))},
		{"endgames", append(endings, game(Hold, engine.Master))},
	}
}

// outgrownAt returns the level that a player cannot beat without knowing a lesson. The rules
// are enough against Easy.
func outgrownAt(l lesson.Lesson) engine.Level {
	if l.Name == "twoThreats" || l.Name == "runningMill" {
		return engine.Medium
	}
	return engine.Easy
}

func allSteps() (steps []Step) {
	for _, stage := range Path() {
		steps = append(steps, stage.Steps...)
	}
	return steps
}
