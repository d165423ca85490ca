package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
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

	// An explanation is a [coach.Explanation], with its lines ready to be played.
	explanation struct {
		After         verdict
		Certainty     coach.Certainty
		Cause         mistake.Cause
		Cost          *mistake.Cost
		Better, Reply *shownLine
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
	return &explanation{
		After: verdictOf(e.After), Certainty: e.Certainty, Cause: e.Cause, Cost: e.Cost,
		Better: shownLineOf(p, morris.Move{}, e.Best), Reply: shownLineOf(p.After(played), played, e.Reply),
	}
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
