package network

import (
	"slices"

	"example.com/morris"
)

// A Stage is a rule set with the number of stones that each side has left and
// that are yet to be placed. Each stage has a [Head] of its own.
type Stage uint16

const (
	totals = 7  // a side has 3 to 9 stones
	plies  = 19 // 0 to 18 stones are in hand

	// Stages is the number of stages. Some cannot arise.
	Stages = 4 * plies * totals * totals
)

// The variants that the network has weights for, in the order of their stages.
var variants = [...]morris.Variant{morris.Nine, morris.Six}

// Supports reports whether the network was trained on a rule set. The draw limit
// does not matter, since the search keeps that itself.
func Supports(r morris.Rules) bool {
	trained := morris.Rules{Variant: r.Variant, Flying: r.Flying, DrawLimit: r.DrawLimit}
	return r == trained && slices.Contains(variants[:], r.Variant)
}

// FirstStage returns the stage that [Stage.With] counts from, for a rule set that
// the network supports.
func FirstStage(r morris.Rules) Stage {
	set := 2 * Stage(slices.Index(variants[:], r.Variant))
	if !r.Flying {
		set++
	}
	return set * (Stages / 4)
}

// With returns the stage of first's rule set in which the mover and the opponent
// have the given stones, hands included, and inHand are in both hands together.
func (s Stage) With(own, opp, inHand int) Stage {
	return s + Stage((inHand*totals+own-morris.MinStones)*totals+opp-morris.MinStones)
}

// StageOf returns the stage of a position in which both sides have three stones.
func StageOf(p morris.Position) Stage {
	mover, other := p.Turn(), p.Turn().Opponent()
	return FirstStage(p.Rules()).With(p.Count(mover), p.Count(other), p.Hand(mover)+p.Hand(other))
}

// InHand returns the number of stones in both hands together.
func (s Stage) InHand() int { return int(s / (totals * totals) % plies) }

// Unlike measures how differently two stages of one class play. Who moves and who
// is ahead matter most.
func (s Stage) Unlike(other Stage) int {
	apart := func(a, b int) int { return max(a-b, b-a) }
	own, opp := s.stones()
	otherOwn, otherOpp := other.stones()
	plies := apart(s.InHand(), other.InHand())
	return 6*apart(own-opp, otherOwn-otherOpp) + apart(own+opp, otherOwn+otherOpp) +
		2*plies + 12*(plies%2) + 3*apart(s.ruleSet(), other.ruleSet())
}

func (s Stage) stones() (own, opp int) {
	return int(s/totals%totals) + morris.MinStones, int(s%totals) + morris.MinStones
}

func (s Stage) ruleSet() int { return int(s / (Stages / 4)) }

// A Class is a group of stages that play alike, and so share their rows.
type Class uint8

// The classes. "Against" counts the opponent's stones, and "with" the mover's.
const (
	EarlyPlacing Class = iota
	MiddlePlacing
	LatePlacing
	FullBoard
	ThinBoard
	AgainstFive
	WithFive
	AgainstFour
	WithFour
	AgainstFlyer
	WithFlyer
	SixPlacing
	SixMoving

	// Classes is the number of classes.
	Classes
)

// Variant returns the variant that the stages of c belong to.
func (c Class) Variant() morris.Variant {
	if c >= SixPlacing {
		return morris.Six
	}
	return morris.Nine
}

// Class returns the class that s belongs to.
func (s Stage) Class() Class {
	own, opp := s.stones()
	inHand, set := s.InHand(), s.ruleSet()
	six, flying := set >= 2, set%2 == 0
	switch {
	case six && inHand > 0:
		return SixPlacing
	case six:
		return SixMoving
	case inHand > 7:
		return EarlyPlacing
	case inHand > 3:
		return MiddlePlacing
	case inHand > 0:
		return LatePlacing
	case flying && own == morris.MinStones:
		return WithFlyer
	case flying && opp == morris.MinStones:
		return AgainstFlyer
	}
	return slidingClass(own, opp)
}

func slidingClass(own, opp int) Class {
	switch fewer := min(own, opp); {
	case fewer >= 7:
		return FullBoard
	case fewer == 6:
		return ThinBoard
	case fewer == 5 && opp == fewer:
		return AgainstFive
	case fewer == 5:
		return WithFive
	case opp == fewer:
		return AgainstFour
	}
	return WithFour
}
