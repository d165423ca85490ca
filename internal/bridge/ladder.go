package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
)

type (
	// A gameResult is the result of one game against a computer.
	gameResult struct {
		Opponent                  opponent
		Variant                   morris.Variant
		You                       morris.Color
		Outcome                   outcome
		Helped, Practice, Deleted bool
	}

	// A ladderProgress is how a player has done against each opponent.
	ladderProgress struct {
		Levels  []levelProgress
		Ratings []int // the player's, after each game that counts
	}
	levelProgress struct {
		Opponent opponent
		Rating   int  // 0 at the top, which has none
		Passed   bool // beaten unaided or, at the top, held to a draw
		Held     bool // beaten or held to a draw, unaided

		// The results that My games lists: with help or without, but neither practice nor deleted.
		Won, Drawn, Lost int
	}
)

// ladderOf takes a player's games from the oldest. Only those of nine men's are
// rated, since the levels were measured there. A deleted game still counts for the rating.
func ladderOf(games []gameResult) (s ladderProgress, _ error) {
	var rating player.Rating
	for _, name := range player.Opponents() {
		s.Levels = append(s.Levels, levelProgress{Opponent: opponent(name), Rating: name.Rating()})
	}
	for _, game := range games {
		i := slices.IndexFunc(s.Levels, func(r levelProgress) bool { return r.Opponent == game.Opponent })
		if i < 0 || game.Practice || game.Outcome == "unfinished" {
			continue
		}
		r := &s.Levels[i]
		score, tally := 0.0, &r.Lost
		switch game.Outcome {
		case outcome(game.You.String()):
			score, tally = 1, &r.Won
		case "draw":
			score, tally = 0.5, &r.Drawn
		}
		if !game.Deleted {
			*tally++
		}
		if game.Helped {
			continue
		}
		r.Held = r.Held || score > 0
		r.Passed = r.Passed || score == 1 || score > 0 && player.Name(game.Opponent).AtTop()
		if r.Rating > 0 && game.Variant == morris.Nine {
			rating = rating.After(r.Rating, score)
			s.Ratings = append(s.Ratings, rating.Points)
		}
	}
	return s, nil
}
