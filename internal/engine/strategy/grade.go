package strategy

import (
	"math"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
)

// A Grade says how much the strategy likes the position after one of its moves.
type Grade int16

const (
	// Banned is the grade of a position that the strategy must keep out of.
	Banned Grade = -math.MaxInt16

	// Won is the grade of a position in which the opponent has lost.
	Won Grade = math.MaxInt16

	// Unit is one unit of the network's output.
	Unit Grade = 256

	// An estimate is cut off here, well short of Banned and Won.
	farthest = 100 * Unit
)

// A Policy says which moves besides the best are options.
type Policy struct {
	// Free is the grade from which every move is an option.
	Free Grade

	// Slack is how far a move may fall short of the best, as long as it has at least
	// Floor, and the best has less than Sure.
	Slack, Floor, Sure Grade
}

// Bar returns the least grade of an option, given the best grade of any move.
func (p Policy) Bar(best Grade) Grade {
	if p.Floor < best && best < p.Sure {
		best = Grade(max(int(best)-int(p.Slack), int(p.Floor)))
	}
	return min(best, p.Free)
}

// A Judge grades the positions of one stage. It is safe for concurrent use.
type Judge struct {
	// Policy holds for the positions whose quiet moves lead to the stage.
	Policy

	network network.Total
	slides  bool // the opponent can neither place nor fly
	points  morris.Set
	bans    Filter
}

// NewJudge returns the judge that a plan describes.
func NewJudge(rules morris.Rules, layer *network.Layer, plan *Plan) *Judge {
	flies := rules.Flying && plan.Theirs == morris.MinStones
	return &Judge{
		Policy: plan.Policy, network: layer.Total(&plan.Bias, &plan.Weights), bans: plan.Bans,
		slides: plan.InHand == 0 && !flies, points: rules.Variant.Points(),
	}
}

// Estimate returns the grade that a position has unless it is banned. The network
// gives the same for all images of a board.
func (j *Judge) Estimate(ours, theirs morris.Set) Grade {
	if j.slides && theirs.Neighbours()&j.points&^(ours|theirs) == 0 {
		return Won
	}
	var units network.Units
	estimate := j.network.Of(theirs, ours, &units) / (network.Unit / int32(Unit))
	return Grade(min(max(estimate, -int32(farthest)), int32(farthest)))
}

// Grade returns a position's grade.
func (j *Judge) Grade(ours, theirs morris.Set) Grade {
	estimate := j.Estimate(ours, theirs)
	if depth := j.bans.depths[Band(estimate)]; depth > 0 && j.bans.has(KeyOf(ours, theirs), depth) {
		return Banned
	}
	return estimate
}
