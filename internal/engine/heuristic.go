package engine

import "example.com/morris"

// The heuristic's weights are set by judgement. The lower levels play by them, so they
// are meant to be a club player's, and not the best possible.
const (
	stoneWorth     = 100
	slideWorth     = 8  // each slide that a side has
	pairWorth      = 10 // each point that would complete a mill
	millWorth      = 8  // each stone in a mill
	crampedPenalty = 25 // each slide fewer than enoughSlides
	enoughSlides   = 3
)

// heuristic judges a board by stones, freedom to slide, and mills.
func (r *rules) heuristic(b board) Score {
	empty := r.empty(b)
	return r.sideScore(b.own, b.hands.own(), empty) - r.sideScore(b.opp, b.hands.opp(), empty)
}

func (r *rules) sideScore(stones morris.Set, hand int, empty morris.Set) Score {
	count := stones.Len() + hand
	worth := stoneWorth*count + pairWorth*(r.lines.Closers(stones)&empty).Len()
	if count == r.flyers {
		return Score(worth + slideWorth*enoughSlides)
	}
	reach := r.lines.Neighbours(stones) & empty
	slides := (reach.Len() + (r.lines.Neighbours(empty) & stones).Len() + 1) / 2
	worth += slideWorth*slides + millWorth*r.lines.InMills(stones).Len()/3
	if hand == 0 {
		worth -= crampedPenalty * max(0, enoughSlides-slides)
	}
	return Score(worth)
}
