package coach

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/tablebase"
)

// MaxMoves is the longest game that is reviewed. One of nine men's under the usual
// draw limit cannot reach 700, nor one of Lasker morris 1,800.
const MaxMoves = 2000

// A round searches some of a game's positions. The first round searches all of them, and
// the later ones go deeper where a grade is still uncertain.
type round struct {
	nodes   uint64
	percent int
}

// rounds spend 60,000 nodes a move. docs/measurements.md gives their accuracy.
func rounds() []round { return []round{{10_000, 100}, {50_000, 40}, {200_000, 15}} }

// A Review grades a game a little at a time, so that its caller can show the results
// as they come and stop at any time.
type Review struct {
	coach       *Coach
	game        *morris.Game
	moves       []morris.Move
	evaluations []evaluation // of each position

	rounds []round // those not yet begun
	queue  []int   // the positions left in this round
	nodes  uint64  // for each of them

	spent, total uint64 // nodes

	explanations map[int]*Explanation // by move, found once the rounds are over

	// The search for only-moves comes last.
	only       map[int]bool
	unchecked  []int // the moves still to look at
	checked    int
	candidates []int // those that a quick look did not rule out
}

// An evaluation is what is known of one position.
type evaluation struct {
	position morris.Position // under the rules that known is for
	known    tablebase.Verdict
	line     engine.Line  // without a move until the position is searched
	estimate distribution // from the line's score
}

func (e evaluation) exact() bool { return e.known.Value != tablebase.Unknown }

func (e evaluation) pending() bool { return !e.exact() && e.line.Move == morris.Move{} }

// Reviewable says why g cannot be reviewed, or returns nil.
func Reviewable(g *morris.Game) error {
	if g.Len() > MaxMoves {
		return fault.New("longGame", "the game has %d moves, and a review takes at most %d", g.Len(), MaxMoves)
	}
	return nil
}

// Review starts to review g, which must not change meanwhile. It reads the
// tables; the searching is left to [Review.Advance].
func (c *Coach) Review(g *morris.Game) (*Review, error) {
	if err := Reviewable(g); err != nil {
		return nil, err
	}
	c.Game = g
	r := &Review{coach: c, game: g, moves: g.Moves(), rounds: rounds()}
	r.explanations, r.only = map[int]*Explanation{}, map[int]bool{}
	positions := make([]morris.Position, g.Len()+1)
	for i := range positions {
		positions[i] = g.PositionAt(i)
	}
	for i, verdict := range c.probe(positions...) {
		r.evaluations = append(r.evaluations, evaluation{position: positions[i], known: verdict})
	}
	c.useUsualLimit(g, r.evaluations)
	for _, round := range r.rounds {
		r.total += round.nodes * uint64(round.share(len(r.unknown())))
	}
	c.Engine.Reset(0) // A game gets the same review every time.
	return r, nil
}

func (r round) share(positions int) int { return (positions*r.percent + 99) / 100 }

// Advance does a little more of the work, and reports whether there was any left.
func (r *Review) Advance() bool {
	for len(r.queue) == 0 && len(r.rounds) > 0 {
		r.begin(r.rounds[0])
		r.rounds = r.rounds[1:]
	}
	if len(r.queue) == 0 {
		return r.explainNext() || r.checkNextOnlyMove()
	}
	p, e := r.game.PositionAt(r.queue[0]), &r.evaluations[r.queue[0]]
	e.line = r.coach.search(p, r.nodes, nil)
	e.estimate = r.coach.distributionOf(p, e.line.Score)
	r.queue, r.spent = r.queue[1:], r.spent+r.nodes
	return true
}

// Finish does all the work that is left.
func (r *Review) Finish() {
	for more := true; more; {
		more = r.Advance()
	}
}

// Graded reports whether the grades are final. What is left then is to explain them.
func (r *Review) Graded() bool { return r.spent == r.total }

// Progress returns the share of the work that is done, from 0 to 1.
func (r *Review) Progress() float64 {
	const grading = 0.8
	if !r.Graded() {
		return grading * float64(r.spent) / float64(r.total)
	}
	all, left := r.checked+len(r.unchecked), len(r.unchecked)
	for _, g := range r.Moves() {
		if g.Grade != OK {
			all++
		}
		if g.Grade != OK && g.Why == nil {
			left++
		}
	}
	return 1 - (1-grading)*float64(left)/float64(max(all, 1))
}

// begin queues a round's positions, last first: what the engine remembers of a
// later position lets it see further from an earlier one.
func (r *Review) begin(round round) {
	uncertainty := make([]float64, len(r.evaluations))
	for i, t := range r.transitions() {
		variance := t.lowered() * (1 - t.lowered())
		uncertainty[i] += variance
		uncertainty[i+1] += variance
	}
	queue := r.unknown()
	slices.SortStableFunc(queue, func(a, b int) int { return cmp.Compare(uncertainty[b], uncertainty[a]) })
	r.queue, r.nodes = queue[:round.share(len(queue))], round.nodes
	slices.Sort(r.queue)
	slices.Reverse(r.queue)
}

// unknown lists the positions that have no exact verdict.
func (r *Review) unknown() (positions []int) {
	for i, e := range r.evaluations {
		if !e.exact() {
			positions = append(positions, i)
		}
	}
	return positions
}

// The odds that a move changes the result, in general and where the search would
// have played it too. They were fitted with [placingWeight].
const (
	errorOdds       = 0.4
	agreedErrorOdds = 0.02
)

func (e evaluation) evidence() distribution {
	switch {
	case e.exact():
		return certain(e.known.Value)
	case e.pending():
		return distribution{1, 1, 1}
	}
	return e.estimate.withFloor()
}

func (r *Review) transitions() []transition {
	var buffer [morris.MaxMoves]morris.Move
	observations := make([]observation, len(r.moves))
	for i, m := range r.moves {
		observations[i] = observation{r.evaluations[i+1].evidence(), errorOdds}
		if r.evaluations[i].line.Move == m {
			observations[i].errorOdds = agreedErrorOdds
		}
		if len(r.game.PositionAt(i).AppendMoves(buffer[:0])) == 1 {
			observations[i].errorOdds = 0
		}
	}
	return forwardBackward(r.evaluations[0].evidence(), observations)
}
