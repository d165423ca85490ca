package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/progress"
)

type (
	findingsInput struct {
		Link string
		You  morris.Color
	}

	// A keptReview is what the page stores of a finished review.
	keptReview struct {
		Findings string
		Mistakes []ownPuzzle
	}
)

func keptReviewOf(game *morris.Game, graded []coach.Graded, you morris.Color) *keptReview {
	found := progress.FindingsOf(game, graded, you)
	kept := &keptReview{Findings: found.String()}
	for _, f := range found {
		kept.Mistakes = append(kept.Mistakes, ownPuzzle{endOf(morris.NewGame(game.PositionAt(f.Move - 1))).Link, graded[f.Move-1].Move.String()})
	}
	return kept
}

// findings does a moment's work on a game that nobody is looking at, so that the page can stop at
// once. It returns nil until the review is done.
func (r *reviewer) findings(in findingsInput) (*keptReview, error) {
	if _, err := r.open(in.Link); err != nil || r.review.Advance() {
		return nil, err
	}
	graded := r.review.Moves()
	r.review = nil
	return keptReviewOf(r.record.Game, graded, in.You), nil
}
