package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// An Option is a legal move with its worth to the side that makes it.
type Option struct {
	Advice
	Verdict Verdict

	// Distance is set for a move that wins.
	Distance Distance

	// Trap is set for the best moves if they draw, once [Coach.AddTraps] has weighed their replies.
	Trap Trap
}

// A Distance counts a winner's moves, the first included, to the next mill or blockade.
// An estimated one is that of a single line, which another defence may outlast.
type Distance struct {
	Moves     int // 0 where it is not known
	Certainty Certainty
}

func optionOf(p morris.Position, a Advice, v Verdict) Option {
	o := Option{Advice: a, Verdict: v, Distance: Distance{0, Estimated}, Trap: Trap{Certainty: Estimated}}
	// While Lasker morris has stones in hand, the tables may count only to a placement.
	if v.Proved() == tablebase.Win && v.Plies > 0 && (a.Move.Take != morris.NoPoint || p.Hand(morris.White)+p.Hand(morris.Black) == 0) {
		o.Distance = Distance{(v.Plies + 1) / 2, Exact}
	}
	return o
}

// Analyse returns every legal move, best first. The verdicts are all exact, or
// all estimated from a search of so many nodes. Of exact moves, only the best
// has a line longer than itself, and only if it has no effect.
func (c *Coach) Analyse(p morris.Position, nodes uint64) []Option {
	options := c.options(p, nodes)
	if len(options) == 0 || !options[0].Verdict.proved {
		return options
	}
	line := c.exactLine(p, 1)
	if len(line) == 0 {
		return options // The tables have failed.
	}
	if !hasEffect(p, line[0]) {
		line = append(line, c.exactLine(p.After(line[0]), longestLine-1)...)
	}
	i := slices.IndexFunc(options, func(o Option) bool { return o.Move == line[0] })
	options[i].Advice = Advise(p, line)
	options[0], options[i] = options[i], options[0]
	return options
}

// options is Analyse with no choice among the best exact moves.
func (c *Coach) options(p morris.Position, nodes uint64) (options []Option) {
	for _, r := range c.rank(p) {
		options = append(options, optionOf(p, Advise(p, []morris.Move{r.Move}), exact(r.Verdict)))
	}
	if len(options) > 0 {
		return options
	}
	for _, line := range c.Engine.Analyse(p, engine.Limits{Nodes: nodes, Game: c.leadingTo(p)}) {
		options = append(options, optionOf(p, Advise(p, line.PV), estimated(c.distributionOf(p, line.Score))))
	}
	return options
}

// AcceptsDraw reports whether the computer, playing side, sees no winning
// chances in p. It plays on in a drawn position while it has stones in hand, or
// while a search likes the position, because the opponent may go wrong.
func (c *Coach) AcceptsDraw(p morris.Position, side morris.Color) bool {
	const (
		nodes    = 100_000
		hopeless = 0.15 // the most chance of a win that is not worth playing for
	)
	if p.Over() {
		return false
	}
	searched := c.distributionOf(p, c.search(p, nodes, nil).Score)
	known := searched
	if v := c.probe(p)[0]; v.Value != tablebase.Unknown {
		known = certain(v.Value)
	}
	if p.Turn() != side {
		searched, known = searched.flipped(), known.flipped()
	}
	switch known.likeliest() {
	case tablebase.Win:
		return false
	case tablebase.Loss:
		return true
	default:
		return p.Hand(side) == 0 && searched[win] <= hopeless
	}
}
