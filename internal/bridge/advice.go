package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/reason"
	"example.com/morris/internal/tablebase"
)

type (
	// An advice is a move with its reason.
	advice struct {
		Move   morris.Move
		Kind   reason.Kind
		Points morris.Set
		Line   []namedMove // the expected play, beginning with Move
	}
	namedMove struct {
		Name string
		To   morris.Point
	}

	// A worth is the result of best play, for one side.
	worth string
)

// Values lists the worths.
func (worth) Values() []worth {
	return []worth{worthOf(tablebase.Win), worthOf(tablebase.Draw), worthOf(tablebase.Loss)}
}

func worthOf(v tablebase.Value) worth { return worth(v.String()) }

func adviceOf(a coach.Advice) advice {
	shown := advice{Move: a.Move, Kind: a.Reason.Kind, Points: a.Reason.Points}
	for _, m := range a.Line {
		shown.Line = append(shown.Line, namedMove{m.String(), m.To})
	}
	return shown
}
