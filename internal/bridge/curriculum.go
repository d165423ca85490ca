package bridge

import (
	"example.com/morris/internal/coach/curriculum"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/player"
)

type (
	// A learner is what the page knows of a player's progress.
	learner struct {
		Finished []string // as in a [curriculum.Learner]
		Levels   []levelResult
	}
	levelResult struct {
		Opponent     opponent
		Passed, Held bool // as on the ladder
	}
	stepInput struct {
		learner
		Name string
	}

	learningPath struct {
		Stages []pathStage
		Place  *pathStep // nil at the end of the path
	}
	pathStage struct {
		Name  curriculum.StageName
		Steps []pathStep
	}
	pathStep struct {
		Kind     curriculum.StepKind
		Name     string
		Opponent *opponent // in a game
		Done     bool
	}
)

func pathOf(in learner) (path learningPath, _ error) {
	l := in.read()
	for _, stage := range curriculum.Path() {
		listed := pathStage{Name: stage.Name}
		for _, s := range stage.Steps {
			listed.Steps = append(listed.Steps, *pathStepOf(l, s))
		}
		path.Stages = append(path.Stages, listed)
	}
	if s, ok := l.Place(); ok {
		path.Place = pathStepOf(l, s)
	}
	return path, nil
}

// stepAfter returns the step that a finished one leads on to, or nil.
func stepAfter(in stepInput) (*pathStep, error) {
	l := in.read()
	if s, ok := l.After(in.Name); ok {
		return pathStepOf(l, s), nil
	}
	return nil, nil
}

func pathStepOf(l curriculum.Learner, s curriculum.Step) *pathStep {
	step := &pathStep{Kind: s.Kind, Name: s.Name, Done: l.Done(s)}
	if s.Kind == curriculum.Beat || s.Kind == curriculum.Hold {
		step.Opponent = new(opponent(s.Name))
	}
	return step
}

// read counts the opponents above Master as Master.
func (in learner) read() curriculum.Learner {
	l := curriculum.Learner{Finished: in.Finished}
	for _, r := range in.Levels {
		level, _ := engine.ParseLevel(string(r.Opponent)) // Any other name gives 0.
		if player.Name(r.Opponent).AtTop() {
			level = engine.Master
		}
		if r.Passed {
			l.Beaten = max(l.Beaten, level)
		}
		if r.Held {
			l.Held = max(l.Held, level)
		}
	}
	return l
}
