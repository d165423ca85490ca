package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/progress"
	"example.com/morris/internal/session"
)

type (
	// An advice is a move with its effect.
	advice struct {
		Move   morris.Move
		Name   string
		Effect effect.Kind
		Points morris.Set

		// Cause, if not nil, is the plan behind the move, or else the danger that it Prevents.
		Cause    *mistake.Cause
		Prevents bool
	}

	// An explanation is a [coach.Explanation], with its lines ready to be played and its marks to
	// be drawn. That of a puzzle has no better move, and so no merit.
	explanation struct {
		Played     morris.Move
		PlayedName string
		After      verdict
		Certainty  coach.Certainty

		Merit         merit
		Cause, Sequel mistake.Cause
		Far           bool // as in [mistake.Contrast]
		Cost          *mistake.Cost
		Practice      progress.Practice // for the cause

		// These are as in [mistake.Outlook].
		Measure mistake.Measure
		Counted morris.Color

		Better, Reply            *shownLine
		BetterMarks, PlayedMarks marks
	}
	merit struct {
		Code           mistake.MeritCode
		Better, Played int // the slides that it counts after each move
		Plan           *mistake.Cause
	}
	// marks are what the sentences about one move speak of.
	marks struct {
		Mills  []morris.Set
		Points morris.Set
		Slides []morris.Move // to be counted
		Steps  []morris.Move // those that follow: the player's after the better move, or else the opponent's

		Later prospect // what the line has led to
	}
	prospect struct {
		Moves          int
		Told, HemmedIn bool
		For, Against   int
		Mills          []morris.Set
		Points         morris.Set
		Slides         []morris.Move
	}
	shownLine struct {
		advice
		Scenes []session.Scene // before the first move, and after each
	}
)

func adviceOf(a coach.Advice) advice {
	return advice{Move: a.Move, Name: a.Move.String(), Effect: a.Effect.Kind, Points: a.Effect.Points}
}

// withCause is adviceOf for a move that the player is to understand from one sentence.
func withCause(p morris.Position, a coach.Advice) advice {
	shown := adviceOf(a)
	if c, prevents := coach.PlanOrDanger(p, a); c.Code != mistake.None {
		shown.Cause, shown.Prevents, shown.Points = &c, prevents, c.Points
	}
	return shown
}

func explanationOf(p morris.Position, played morris.Move, e coach.Explanation) *explanation {
	m := e.Merit
	shown := &explanation{
		Played: played, PlayedName: played.String(), After: verdictOf(e.After), Certainty: e.Certainty,
		Merit: merit{m.Code, len(m.Slides), len(m.Otherwise), m.Plan}, Cause: e.Cause, Sequel: e.Sequel, Far: e.Far, Cost: e.Cost,
		Practice: progress.PracticeOf(e.Cause.Topic), Measure: e.Outlook.Measure, Counted: e.Outlook.Side,
		Better: shownLineOf(p, morris.Move{}, e.Best), Reply: shownLineOf(p.After(played), played, e.Reply),
		BetterMarks: marks{millsIn(p, m.Mills), m.Points, m.Slides, m.Steps[min(len(m.Steps), 1):], prospectOf(p, e.Outlook.Better)},
		PlayedMarks: marks{Mills: millsIn(p, e.Cause.Mills|e.Sequel.Mills), Steps: e.Attack, Later: prospectOf(p, e.Outlook.Played)},
	}
	switch {
	case len(shown.BetterMarks.Steps) > 0 && len(e.Attack) > 1:
		// Two plans on one board could not be told apart, so the opponent's is left to its line.
		shown.PlayedMarks.Mills, shown.PlayedMarks.Steps = millsIn(p, e.Cause.Mill|e.Sequel.Mill), nil
	case e.Far && e.Cause.OfMove:
		shown.PlayedMarks.Mills = millsIn(p, e.Cause.Mills)
	case e.Far:
		shown.PlayedMarks.Mills = nil
	}
	if m.Plan != nil && len(m.Steps) == 0 { // Its mills are far off.
		shown.BetterMarks.Mills = nil
	}
	return shown
}

func prospectOf(p morris.Position, later mistake.Prospect) prospect {
	return prospect{later.Moves, later.Told, later.HemmedIn, later.For, later.Against, millsIn(p, later.Mills), later.Points, later.Slides}
}

// millsIn returns the lines of p's board that lie within some points.
func millsIn(p morris.Position, points morris.Set) []morris.Set {
	return slices.DeleteFunc(slices.Clone(p.Board().Mills()), func(mill morris.Set) bool { return mill&^points != 0 })
}

func shownLineOf(p morris.Position, last morris.Move, a coach.Advice) *shownLine {
	if len(a.Line) == 0 {
		return nil
	}
	line := &shownLine{adviceOf(a), []session.Scene{staticScene(p, last)}}
	for _, m := range a.Line {
		p = p.After(m)
		line.Scenes = append(line.Scenes, staticScene(p, m))
	}
	return line
}

// staticScene returns a scene in which no stone can be moved.
func staticScene(p morris.Position, last morris.Move) session.Scene {
	scene := session.SceneOf(p, last)
	scene.Targets = nil
	return scene
}
