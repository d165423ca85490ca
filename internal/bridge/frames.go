package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/record"
	"example.com/morris/internal/session"
)

// A frame is the board after a move, or at the start.
type frame struct {
	Scene session.Scene
	Label string // the move with its number; empty at the start
	Over  bool
}

func frames(r record.Record) ([]frame, error) {
	if err := coach.Reviewable(r.Game); err != nil {
		return nil, err
	}
	all := []frame{{Scene: staticScene(r.Game.PositionAt(0), morris.Move{})}}
	for i, m := range r.Game.Moves() {
		all = append(all, frame{staticScene(r.Game.PositionAt(i+1), m), record.Label(r.Game, i, m), i+1 == r.Game.Len() && r.Game.Over()})
	}
	return all, nil
}

// lastScene pictures a game, or a study's main line, by its last position.
func lastScene(r record.Record) (session.Scene, error) {
	return staticScene(r.Game.Position(), morris.Move{}), nil
}
