// Package sector numbers positions, for the solver and for its tables.
//
// A [Sector] holds the positions with given counts of stones. Within one, a
// position is a row (one side's stones, up to symmetry) and a column (the other
// side's stones, among the points that remain).
package sector

import (
	"fmt"

	"example.com/morris"
)

// A Sector is a count of stones on the board and in hand, for the side to move
// and for the other side. Colours play no part.
type Sector struct {
	Mover, Other         int
	MoverHand, OtherHand int
}

// Of returns the sector that holds p.
func Of(p morris.Position) Sector {
	mover, other := p.Turn(), p.Turn().Opponent()
	return Sector{p.Stones(mover).Len(), p.Stones(other).Len(), p.Hand(mover), p.Hand(other)}
}

// All returns every sector of unfinished games. Each comes after all that its
// moves lead to, except that one with slides is followed by its own mirror.
func All(v morris.Variant) []Sector {
	if v.SlidesEarly() {
		return allWithAnyHands(v.Stones())
	}
	var all []Sector
	for total := 2 * morris.MinStones; total <= 2*v.Stones(); total++ {
		for fewer := max(morris.MinStones, total-v.Stones()); 2*fewer <= total; fewer++ {
			pair := Sector{Mover: fewer, Other: total - fewer}.Pair()
			all = append(all, pair...)
			for _, s := range pair {
				for s.Other > 0 {
					s = s.BeforePlacement()
					all = append(all, s)
				}
			}
		}
	}
	return all
}

// allWithAnyHands pairs every count of one side's stones with every count of the
// other's, in an order that keeps a solve's memory low.
func allWithAnyHands(stones int) (all []Sector) {
	type side struct{ board, hand int }
	var sides []side
	for hand := range stones + 1 {
		for board := max(0, morris.MinStones-hand); board+hand <= stones; board++ {
			sides = append(sides, side{board, hand})
			for _, mover := range sides {
				all = append(all, Sector{mover.board, board, mover.hand, hand}.Pair()...)
			}
		}
	}
	return all
}

// String joins the four counts with dashes.
func (s Sector) String() string {
	return fmt.Sprintf("%d-%d-%d-%d", s.Mover, s.Other, s.MoverHand, s.OtherHand)
}

// Placing reports whether the mover has a stone to place.
func (s Sector) Placing() bool { return s.MoverHand > 0 }

// Slides reports whether the mover may move its stones. Wins and losses then have a
// distance, which the draw limit bounds.
func (s Sector) Slides(v morris.Variant) bool { return !s.Placing() || v.SlidesEarly() }

// Over reports whether a side has too few stones to play on.
func (s Sector) Over() bool {
	return min(s.Mover+s.MoverHand, s.Other+s.OtherHand) < morris.MinStones
}

// Mirror returns the sector with the other side to move, to which a slide leads.
func (s Sector) Mirror() Sector { return Sector{s.Other, s.Mover, s.OtherHand, s.MoverHand} }

// Pair returns a sector and, if that is another, its mirror. Slides lead back and
// forth between the two.
func (s Sector) Pair() []Sector {
	if s == s.Mirror() {
		return []Sector{s}
	}
	return []Sector{s, s.Mirror()}
}

// AfterQuiet returns the sector that a move without a capture leads to: a placement
// if the mover has a stone to place, and otherwise a slide.
func (s Sector) AfterQuiet() Sector {
	if s.Placing() {
		s.Mover, s.MoverHand = s.Mover+1, s.MoverHand-1
	}
	return s.Mirror()
}

// AfterCapture is AfterQuiet for a move that takes a stone.
func (s Sector) AfterCapture() Sector { return s.AfterQuiet().LessOne() }

// LessOne returns the sector in which the mover has lost a stone on the board.
func (s Sector) LessOne() Sector {
	s.Mover--
	return s
}

// BeforePlacement returns the sector from which a placement leads to s.
func (s Sector) BeforePlacement() Sector {
	return Sector{s.Other - 1, s.Mover, s.OtherHand + 1, s.MoverHand}
}

// DrawLimit returns the draw limit that holds in s, or 0 for none.
func (s Sector) DrawLimit(rules morris.Rules) int {
	b, mover := BoardOf(rules.Variant), Mask(1)<<s.Mover-1
	p, _ := s.Position(rules, b.Set(mover), b.Set((1<<s.Other-1)<<s.Mover)) // Any stones will do.
	return p.DrawLimit()
}

// Position returns the position of s with the given stones and a quiet count of
// 0. White is to move wherever the hands allow it.
func (s Sector) Position(rules morris.Rules, mover, other morris.Set) (morris.Position, error) {
	var setup morris.Setup
	if s.MoverHand != s.OtherHand {
		setup.Turn = morris.Black
	}
	setup.Stones[setup.Turn], setup.Hand[setup.Turn] = mover, s.MoverHand
	setup.Stones[setup.Turn.Opponent()], setup.Hand[setup.Turn.Opponent()] = other, s.OtherHand
	return rules.Position(setup)
}
