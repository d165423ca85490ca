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

		Better, Reply            *shownLine
		BetterMarks, PlayedMarks marks
	}
	merit struct {
		Code           mistake.MeritCode
		Better, Played int // the slides that it counts after each move
		Delay          int // the further moves of the better line after which it counts them
		Plan           *mistake.Cause
	}
	// marks are what the sentences about one move speak of.
	marks struct {
		Mills  []morris.Set
		Points morris.Set
		Slides []morris.Move // to be counted
		Steps  []morris.Move // those that follow: the player's after the better move, or else the opponent's

		Outlook *outlook // what only a later position shows
	}
	outlook struct {
		Scene  session.Scene
		Mills  []morris.Set
		Points morris.Set
		Slides []morris.Move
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
		Merit: merit{m.Code, len(m.Slides), m.Otherwise, m.Delay, m.Plan}, Cause: e.Cause, Sequel: e.Sequel, Far: e.Far, Cost: e.Cost,
		Practice: progress.PracticeOf(e.Cause.Topic),
		Better:   shownLineOf(p, morris.Move{}, e.Best), Reply: shownLineOf(p.After(played), played, e.Reply),
		BetterMarks: marks{millsIn(p, m.Mills), m.Points, m.Slides, m.Steps[min(len(m.Steps), 1):], outlookOf(m.Outlook)},
		PlayedMarks: marks{Mills: millsIn(p, e.Cause.Mills|e.Sequel.Mills), Steps: e.Attack, Outlook: outlookOf(e.Outlook)},
	}
	switch {
	case len(shown.BetterMarks.Steps) > 0 && len(e.Attack) > 1:
		// Two plans on one board could not be told apart, so the opponent's is left to its line.
		shown.PlayedMarks = marks{Mills: millsIn(p, e.Cause.Mill|e.Sequel.Mill)}
	case e.Far && e.Cause.OfMove:
		shown.PlayedMarks.Mills = millsIn(p, e.Cause.Mills)
	case e.Far:
		shown.PlayedMarks.Mills = nil
	}
	return shown
}

func outlookOf(o *mistake.Outlook) *outlook {
	if o == nil {
		return nil
	}
	return &outlook{staticScene(o.Position, morris.Move{}), millsIn(o.Position, o.Mills), o.Points, o.Slides}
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
