package network

import "example.com/morris"

// A Stage is the number that a [Family] gives to some [Counts]. Each stage has a
// [Head] of its own. Some cannot arise.
type Stage uint16

// Counts are a rule set with the stones that the mover and the opponent have left,
// and how many of those are yet to be placed.
type Counts struct {
	Rules            morris.Rules
	Own, Opp         int
	OwnHand, OppHand int
}

// InHand returns the number of stones in both hands together.
func (c Counts) InHand() int { return c.OwnHand + c.OppHand }

// A Numbering finds the stages of one rule set.
type Numbering struct {
	first                    Stage
	totals, ownHand, oppHand int32 // how far one stone more moves the stage
}

// NumberingOf returns the numbering of the stages that r is judged by.
func NumberingOf(r morris.Rules) Numbering {
	f := FamilyOf(r.Variant)
	totals := int32(f.totals())
	n := Numbering{Stage(f.nearest(r) * f.perRuleSet()), totals, totals * totals, totals * totals}
	if f.independentHands() {
		n.ownHand *= int32(f.Stones() + 1)
	}
	return n
}

// First returns the rule set's lowest stage.
func (n *Numbering) First() Stage { return n.first }

// Stage returns the stage of the given [Counts].
func (n *Numbering) Stage(own, opp, ownHand, oppHand int) Stage {
	return n.first + Stage(int32(ownHand)*n.ownHand+int32(oppHand)*n.oppHand+int32(own-morris.MinStones)*n.totals+int32(opp-morris.MinStones))
}

// Of returns the stage of a position in which both sides have at least three stones.
func (n *Numbering) Of(p morris.Position) Stage {
	mover, other := p.Turn(), p.Turn().Opponent()
	return n.Stage(p.Count(mover), p.Count(other), p.Hand(mover), p.Hand(other))
}

// Stages returns the number of the family's stages.
func (f *Family) Stages() int { return len(f.ruleSets) * f.perRuleSet() }

// totals is how many different numbers of stones a side can have.
func (f *Family) totals() int { return f.Stones() - morris.MinStones + 1 }

// independentHands reports whether the hands can differ by any amount, as in Lasker morris.
// Otherwise both follow from their sum.
func (f *Family) independentHands() bool { return f.ruleSets[0].Variant.SlidesEarly() }

func (f *Family) perRuleSet() int {
	hands := 2*f.Stones() + 1
	if f.independentHands() {
		hands = (f.Stones() + 1) * (f.Stones() + 1)
	}
	return hands * f.totals() * f.totals()
}

// Counts returns what a stage stands for.
func (f *Family) Counts(s Stage) Counts {
	totals, rest := f.totals(), int(s)%f.perRuleSet()
	hands := rest / (totals * totals)
	c := Counts{f.ruleSets[int(s)/f.perRuleSet()], rest/totals%totals + morris.MinStones, rest%totals + morris.MinStones, (hands + 1) / 2, hands / 2}
	if f.independentHands() {
		c.OwnHand, c.OppHand = hands/(f.Stones()+1), hands%(f.Stones()+1)
	}
	return c
}

// Class returns the class that a stage belongs to.
func (f *Family) Class(s Stage) Class { return f.classOf(f.Counts(s)) }

// Dissimilarity measures how differently two stages of one class play. Who moves and who
// is ahead matter most.
func (f *Family) Dissimilarity(s, other Stage) int {
	apart := func(a, b int) int { return max(a-b, b-a) }
	a, b := f.Counts(s), f.Counts(other)
	plies := apart(a.InHand(), b.InHand())
	hands := 2*plies + 12*(plies%2)
	if f.independentHands() {
		spare := apart(min(a.OwnHand, 1), min(b.OwnHand, 1)) + apart(min(a.OppHand, 1), min(b.OppHand, 1))
		hands = 3*(apart(a.OwnHand, b.OwnHand)+apart(a.OppHand, b.OppHand)) + 6*spare
	}
	return 6*apart(a.Own-a.Opp, b.Own-b.Opp) + apart(a.Own+a.Opp, b.Own+b.Opp) + hands +
		3*apart(int(s)/f.perRuleSet(), int(other)/f.perRuleSet())
}
