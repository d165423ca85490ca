package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/progress"
	"example.com/morris/internal/record"
	"example.com/morris/internal/tablebase"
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

// An idleReviewer reviews a game that nobody is looking at. It keeps one review between calls.
type idleReviewer struct {
	computer *computer
	link     string
	game     *morris.Game
	review   *coach.Review
}

// advance does a moment's work, so that the page can stop at once, and returns nil until it is done.
func (r *idleReviewer) advance(in findingsInput) (*keptReview, error) {
	if r.review == nil || r.link != in.Link {
		if err := r.begin(in.Link); err != nil {
			return nil, err
		}
	}
	if r.review.Advance() {
		return nil, nil
	}
	graded := r.review.Moves()
	r.review = nil
	return keptReviewOf(r.game, graded, in.You), nil
}

func (r *idleReviewer) begin(link string) error {
	r.link, r.review = link, nil
	parsed, err := record.ParseGameLink(link)
	if err != nil {
		return err
	}
	adviser := r.computer.coach(nil)
	// The packs are in the offline copy. Reading any other table would be a download.
	if r.game = parsed.Game; !slices.Contains(tablebase.Packed(), r.game.Rules()) {
		adviser.Tables = nil
	}
	r.review, err = adviser.Review(r.game)
	return err
}
