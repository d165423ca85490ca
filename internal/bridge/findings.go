package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/progress"
	"example.com/morris/internal/record"
)

type (
	findingsInput struct {
		Link string
		You  *morris.Color // nil in a game for two
	}
	turningInput struct {
		findingsInput
		Review string // the game's [progress.Findings]
	}
	turningPoint struct {
		Number    int // as in the move list
		Certainty coach.Certainty
	}

	// A keptReview is what the page stores of a finished review.
	keptReview struct {
		Findings string
		Mistakes []ownPuzzle
	}
)

// keptReviewOf makes no puzzles of a game for two, since none of its mistakes is known to be the player's.
func keptReviewOf(game *morris.Game, graded []coach.Graded, you *morris.Color) *keptReview {
	if you == nil {
		return &keptReview{Findings: progress.FindingsOf(game, graded, morris.White, morris.Black).String()}
	}
	found := progress.FindingsOf(game, graded, *you)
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

// turningPointOf returns nil for a kept review that has no mistake, or cannot be read.
func turningPointOf(in turningInput) (*turningPoint, error) {
	r, err := record.ParseGameLink(in.Link)
	if err != nil {
		return nil, err
	}
	found, _ := progress.ParseFindings(in.Review, r.Game.Len())
	flagged := make([]int, len(found))
	for i, f := range found {
		flagged[i] = f.Move - 1
	}
	i := coach.TurningPointAmong(r.Game, flagged, reviewedSide(r, in.You))
	if i < 0 {
		return nil, nil
	}
	ply := int(r.Game.PositionAt(0).Turn()) + i
	return &turningPoint{ply/2 + 1, found[slices.Index(flagged, i)].Certainty}, nil
}
