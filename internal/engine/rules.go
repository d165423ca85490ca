package engine

import "example.com/morris"

// rules is a rule set in the form that the search asks about. All of it is tested
// against the root package.
type rules struct {
	lines  *morris.Board
	points morris.Set
	flyers int   // the number of stones at which a side flies; -1 without flying
	limit  int32 // the quiet count that draws

	slidesEarly, takeFromMills bool
	morabaraba                 bool // it has barred slides, and a shorter limit at three stones
}

func rulesOf(r morris.Rules) rules {
	compiled := rules{
		lines: r.Variant.Board(), points: r.Variant.Board().Points(), flyers: -1, limit: 2 * morris.MaxQuiet,
		slidesEarly: r.Variant.SlidesEarly(), takeFromMills: r.TakeFromMills, morabaraba: r.Variant == morris.Morabaraba,
	}
	if r.Flying {
		compiled.flyers = morris.MinStones
	}
	if r.DrawLimit != 0 {
		compiled.limit = int32(r.DrawLimit)
	}
	return compiled
}

func (r *rules) empty(b board) morris.Set { return r.points &^ (b.own | b.opp) }

// quietLeft returns the number of quiet moves until the draw.
func (r *rules) quietLeft(b board) int32 {
	if r.morabaraba && b.hands == 0 && min(b.own.Len(), b.opp.Len()) == morris.MinStones {
		return min(r.limit, morris.ThreeStoneLimit) - b.quiet
	}
	return r.limit - b.quiet
}

// cannotPlay reports whether the side to move is down to two stones or has nowhere to go.
// That loses, unless the board is full.
func (r *rules) cannotPlay(b board) bool {
	stones := b.own.Len()
	if stones+b.hands.own() < morris.MinStones {
		return true
	}
	return b.hands.own() == 0 && stones != r.flyers && r.lines.Neighbours(b.own)&r.empty(b) == 0
}

func (r *rules) takeable(stones morris.Set) morris.Set {
	if r.takeFromMills {
		return stones
	}
	return r.lines.Takeable(stones)
}

// threats is a faster [morris.Position.Threats], but overlooks a barred slide.
func (r *rules) threats(stones morris.Set, hand int, empty morris.Set) morris.Set {
	open := r.lines.Closers(stones) & empty
	if open == 0 || hand > 0 || stones.Len() == r.flyers {
		return open
	}
	var reachable morris.Set
	for from := r.lines.Neighbours(open) & stones; from != 0; from &= from - 1 {
		stone := from & -from
		reachable |= r.lines.Closers(stones^stone) & r.lines.Neighbours(stone)
	}
	return reachable & open
}
