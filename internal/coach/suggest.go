package coach

import (
	"slices"

	"example.com/morris"
)

// mostSuggested is as many moves as a player cares to compare.
const mostSuggested = 3

// A Choice is a move, with all those that lead to an image of the same position.
type Choice struct {
	Option
	Twins []morris.Move // the others
}

// Choices returns the different moves of p among those allowed, best first. The nodes are
// those of [Coach.Analyse].
func (c *Coach) Choices(p morris.Position, nodes uint64, allowed func(morris.Move) bool) []Choice {
	options, twins := c.differentOptions(p, nodes, allowed)
	return withTwins(options, twins)
}

// Suggest divides [Coach.Choices] into up to three that a good player would recommend, in the
// order of [Coach.AddTraps], and the rest. A move that is worse than the best is never suggested,
// and a step only once, unless nothing but its capture is left to choose.
func (c *Coach) Suggest(p morris.Position, nodes uint64, allowed func(morris.Move) bool) (suggested, rest []Choice) {
	options, twins := c.differentOptions(p, nodes, allowed)
	if len(options) == 0 {
		return nil, nil
	}
	best := countBest(options)
	c.AddTraps(p, options)
	oneStep := !slices.ContainsFunc(options, func(o Option) bool { return !sameStep(o.Move, options[0].Move) })
	for i, choice := range withTwins(options, twins) {
		repeats := slices.ContainsFunc(suggested, func(s Choice) bool { return sameStep(s.Move, choice.Move) })
		if i < best && len(suggested) < mostSuggested && (oneStep || !repeats) {
			suggested = append(suggested, choice)
		} else {
			rest = append(rest, choice)
		}
	}
	return suggested, rest
}

// differentOptions keeps the first of the moves that are images of each other, and lists the
// others under it.
func (c *Coach) differentOptions(p morris.Position, nodes uint64, allowed func(morris.Move) bool) (options []Option, twins map[morris.Move][]morris.Move) {
	c.Engine.Reset(0)
	twins = map[morris.Move][]morris.Move{}
	symmetries := p.Board().Symmetries()
	if p.Rules().Repetition && p.Quiet() > 0 {
		symmetries = symmetries[:1] // One image may have been seen before, and another not.
	}
	first := map[morris.Position]morris.Move{} // by every image of the position that it leads to
	for _, o := range c.options(p, nodes) {
		if !allowed(o.Move) {
			continue
		}
		next := p.After(o.Move)
		if m, seen := first[next]; seen {
			twins[m] = append(twins[m], o.Move)
			continue
		}
		options = append(options, o)
		for _, s := range symmetries {
			if s.Position(p) == p {
				first[s.Position(next)] = o.Move
			}
		}
	}
	return options, twins
}

func withTwins(options []Option, twins map[morris.Move][]morris.Move) (choices []Choice) {
	for _, o := range options {
		choices = append(choices, Choice{o, twins[o.Move]})
	}
	return choices
}
