package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/record"
)

// A game under review travels as its link.
type (
	reviewInput struct {
		Link string
		You  *morris.Color // whose mistakes matter most; by default the loser's
	}
	reviewReport struct {
		Moves        []gradedMove
		WhitesLead   []float64 // in each frame: 1 if White wins, -1 if Black does
		Progress     float64
		Graded       bool // the grades are final, and only explanations are to come
		Done         bool
		TurningPoint int // the move to show first, counted from 1, or 0

		DrawsAssumeLimit bool        // as in [coach.Review]
		Kept             *keptReview // once it is done
	}
	gradedMove struct {
		Grade         coach.Grade
		Certainty     coach.Certainty // of the grade, and of Only
		Before, After verdict         // for its player
		Pending       bool
		Only          bool
		Why           *explanation // of a move that changed the result
	}
)

// advance works until there is something new to show, and returns all that is known.
func (r *reviewer) advance(in reviewInput) (reviewReport, error) {
	const stride = 0.02 // of the whole review
	isNew, err := r.open(in.Link)
	if err != nil {
		return reviewReport{}, err
	}
	for _, side := range []morris.Color{morris.White, morris.Black} {
		if isNew && (in.You == nil || *in.You == side) {
			r.review.FindOnlyMoves(side)
		}
	}
	until, more := r.review.Progress()+stride, r.review.Advance()
	for more && r.review.Progress() < min(until, 1) {
		more = r.review.Advance()
	}
	report := r.report(in.You)
	if more {
		return report, nil
	}
	report.Kept = keptReviewOf(r.record.Game, r.review.Moves(), in.You)
	report.Done, r.review = true, nil
	return report, nil
}

func (r *reviewer) report(you *morris.Color) reviewReport {
	game, graded := r.record.Game, r.review.Moves()
	report := reviewReport{Progress: r.review.Progress(), TurningPoint: coach.TurningPoint(game, graded, reviewedSide(r.record, you)) + 1}
	report.Graded, report.DrawsAssumeLimit = r.review.Graded(), r.review.DrawsAssumeLimit()
	for i, g := range graded {
		mover := game.PositionAt(i).Turn()
		if i == 0 {
			report.WhitesLead = append(report.WhitesLead, whitesLead(g.Before, mover))
		}
		report.WhitesLead = append(report.WhitesLead, whitesLead(g.After, mover))
		move := gradedMove{Grade: g.Grade, Certainty: g.Certainty(), Before: verdictOf(g.Before), After: verdictOf(g.After), Pending: g.Pending, Only: g.Only}
		if g.Why != nil {
			move.Why = explanationOf(game.PositionAt(i), g.Move, *g.Why)
		}
		report.Moves = append(report.Moves, move)
	}
	return report
}

// reviewedSide returns the side whose mistakes matter most: the player's, or else the loser's, or else White.
func reviewedSide(r record.Record, you *morris.Color) morris.Color {
	switch {
	case you != nil:
		return *you
	case r.Result() == morris.WhiteWins:
		return morris.Black
	default:
		return morris.White
	}
}

func whitesLead(v coach.Verdict, side morris.Color) float64 {
	if side == morris.Black {
		return -v.Expected
	}
	return v.Expected
}
