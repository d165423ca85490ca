package engine

import "example.com/morris"

// The weights of the rules of thumb, set by judgement: they are what the lower
// levels play by, and are meant to be a club player's, not the best possible.
const (
	stoneWorth   = 100
	slideWorth   = 8  // each slide that a side has
	pairWorth    = 10 // each point that would complete a mill
	millWorth    = 8  // each stone in a mill
	crampedWorth = 25 // each slide short of roomy
	roomy        = 3
)

// ruleOfThumb judges a board by stones, freedom to slide, and mills.
func (r *rules) ruleOfThumb(b board) Score {
	empty := r.empty(b)
	return r.assets(b.own, b.hands.own(), empty) - r.assets(b.opp, b.hands.opp(), empty)
}

func (r *rules) assets(stones morris.Set, hand int, empty morris.Set) Score {
	count := stones.Len() + hand
	worth := stoneWorth*count + pairWorth*(r.lines.Closers(stones)&empty).Len()
	if count == r.flyers {
		return Score(worth + slideWorth*roomy)
	}
	reach := r.lines.Neighbours(stones) & empty
	slides := (reach.Len() + (r.lines.Neighbours(empty) & stones).Len() + 1) / 2
	worth += slideWorth*slides + millWorth*r.lines.InMills(stones).Len()/3
	if hand == 0 {
		worth -= crampedWorth * max(0, roomy-slides)
	}
	return Score(worth)
}
