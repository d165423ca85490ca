package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/record"
	"example.com/morris/internal/session"
)

// A game under review travels as its link.
type (
	// A frame is the board after a move, or at the start.
	frame struct {
		Scene session.Scene
		Label string // the move with its number; empty at the start
		Over  bool
	}

	reviewInput struct {
		Link string
		You  *morris.Color // whose mistakes matter most; by default the loser's
	}
	reviewReport struct {
		Moves    []gradedMove
		Standing []float64 // in each frame: 1 if White wins, -1 if Black does
		Progress float64
		Done     bool
		Decisive int // the move to show first, counted from 1, or 0

		DrawsAssumeLimit bool // as in [coach.Review]
	}
	gradedMove struct {
		Grade         coach.Grade
		Before, After worth // for its player
		Exact         bool
		Pending       bool
		Better, Reply *advice // only for a move that changed the result
	}
)

// A reviewer keeps the review in hand. For any other game it starts again.
type reviewer struct {
	computer *computer
	link     string
	record   record.Record
	review   *coach.Review
}

func (r *reviewer) calls() wire.Calls {
	return wire.Calls{
		"review.frames": wire.Func(frames),
		"review.step":   wire.Func(r.step),
	}
}

func frames(link string) ([]frame, error) {
	r, err := record.ParseLink(link)
	if err != nil {
		return nil, err
	}
	if err := coach.Reviewable(r.Game); err != nil {
		return nil, err
	}
	all := []frame{{Scene: session.SceneOf(r.Game.PositionAt(0), morris.Move{})}}
	for i, m := range r.Game.Moves() {
		p := r.Game.PositionAt(i + 1)
		all = append(all, frame{session.SceneOf(p, m), record.Label(r.Game, i, m), i+1 == r.Game.Len() && r.Game.Over()})
	}
	for i := range all {
		all[i].Scene.Steps = nil
	}
	return all, nil
}

// step works until there is something new to show, and returns all that is known.
func (r *reviewer) step(in reviewInput) (reviewReport, error) {
	const stride = 0.02 // of the whole review
	if r.review == nil || r.link != in.Link {
		if err := r.begin(in.Link); err != nil {
			return reviewReport{}, err
		}
	}
	until, more := r.review.Progress()+stride, r.review.Step()
	for more && r.review.Progress() < min(until, 1) {
		more = r.review.Step()
	}
	report := r.report(in.You)
	if report.Done = !more; report.Done {
		r.review = nil
	}
	return report, nil
}

func (r *reviewer) begin(link string) (err error) {
	r.link, r.review = link, nil
	if r.record, err = record.ParseLink(link); err == nil {
		r.review, err = r.computer.coach().Review(r.record.Game)
	}
	return err
}

func (r *reviewer) report(you *morris.Color) reviewReport {
	game, graded := r.record.Game, r.review.Moves()
	player := morris.White
	if you != nil {
		player = *you
	} else if r.record.Result() == morris.WhiteWins {
		player = morris.Black
	}
	report := reviewReport{Progress: r.review.Progress(), Decisive: coach.Decisive(game, graded, player) + 1}
	report.DrawsAssumeLimit = r.review.DrawsAssumeLimit()
	for i, g := range graded {
		mover := game.PositionAt(i).Turn()
		if i == 0 {
			report.Standing = append(report.Standing, standing(g.Before, mover))
		}
		report.Standing = append(report.Standing, standing(g.After, mover))
		move := gradedMove{Grade: g.Grade, Before: worthOf(g.Before.Value), After: worthOf(g.After.Value), Exact: g.Exact(), Pending: g.Pending}
		if g.Best.Move != g.Move {
			move.Better = new(adviceOf(g.Best))
		}
		if len(g.Reply.Line) > 0 {
			move.Reply = new(adviceOf(g.Reply))
		}
		report.Moves = append(report.Moves, move)
	}
	return report
}

func standing(v coach.Verdict, side morris.Color) float64 {
	if side == morris.Black {
		return v.Chances.Loss - v.Chances.Win
	}
	return v.Chances.Win - v.Chances.Loss
}
