package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/engine/player"
)

type (
	// A meeting is as much of a [listing] as says how a game against a computer went.
	meeting struct {
		Opponent         opponent
		Variant          morris.Variant
		You              morris.Color
		Outcome          outcome
		Helped, Practice bool
	}

	// A climb is how far up the ladder a player has come.
	climb struct {
		Rungs   []rung
		Ratings []int // the player's, after each game that counts
	}
	rung struct {
		Opponent opponent
		Rating   int  // 0 at the top, which has none
		Passed   bool // beaten unaided or, at the top, held to a draw
	}
)

func ladderCalls() wire.Calls { return wire.Calls{"ladder.climb": wire.Func(climbOf)} }

// climbOf takes a player's games from the oldest. Only those of nine men's are
// rated, since the levels were measured there.
func climbOf(games []meeting) (s climb, _ error) {
	var rating player.Rating
	passed := map[opponent]bool{}
	for _, game := range games {
		if game.Helped || game.Practice || game.Outcome == "unfinished" {
			continue
		}
		name := player.Name(game.Opponent)
		score := map[outcome]float64{outcome(game.You.String()): 1, "draw": 0.5}[game.Outcome]
		passed[game.Opponent] = passed[game.Opponent] || score == 1 || score > 0 && name.AtTop()
		if theirs := name.Rating(); theirs > 0 && game.Variant == morris.Nine {
			rating = rating.After(theirs, score)
			s.Ratings = append(s.Ratings, rating.Points)
		}
	}
	for _, name := range player.Opponents() {
		s.Rungs = append(s.Rungs, rung{opponent(name), name.Rating(), passed[opponent(name)]})
	}
	return s, nil
}
