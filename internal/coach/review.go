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

// A round searches some of a game's positions: the first all of them, and the
// later ones, more deeply, those on which a grade still hangs.
type round struct {
	nodes   uint64
	percent int
}

// rounds spend 60,000 nodes a move. docs/measurements.md gives their accuracy.
func rounds() []round { return []round{{10_000, 100}, {50_000, 40}, {200_000, 15}} }

// A Review grades a game in small steps, so that its caller can show the results
// as they come and stop at any time.
type Review struct {
	coach   *Coach
	game    *morris.Game
	moves   []morris.Move
	studies []study // of each position

	rounds []round // those not yet begun
	queue  []int   // the positions left in this round
	nodes  uint64  // for each of them

	spent, total uint64 // nodes

	// These are by move, and found once the rounds are over.
	explanations map[int]*Explanation
	only         map[int]bool
	untutored    []int
	tutored      int
	candidates   []int // for only-moves
}

// A study is what is known of one position.
type study struct {
	position morris.Position // under the rules that known is for
	known    tablebase.Verdict
	line     engine.Line // without a move until the position is searched
	guess    belief      // from the line's score
}

func (s study) exact() bool { return s.known.Value != tablebase.Unknown }

// Reviewable says why g cannot be reviewed, or returns nil.
func Reviewable(g *morris.Game) error {
	if g.Len() > MaxMoves {
		return fault.New("longGame", "the game has %d moves, and a review takes at most %d", g.Len(), MaxMoves)
	}
	return nil
}

// Review starts to review g, which must not change meanwhile. It reads the
// tables; the searching is left to [Review.Step].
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
		r.studies = append(r.studies, study{position: positions[i], known: verdict})
	}
	c.borrow(g, r.studies)
	for _, round := range r.rounds {
		r.total += round.nodes * uint64(round.share(len(r.unknown())))
	}
	c.Engine.Reset(0) // A game gets the same review every time.
	return r, nil
}

func (r round) share(positions int) int { return (positions*r.percent + 99) / 100 }

// Step does a little more of the work, and reports whether there was any left.
func (r *Review) Step() bool {
	for len(r.queue) == 0 && len(r.rounds) > 0 {
		r.begin(r.rounds[0])
		r.rounds = r.rounds[1:]
	}
	if len(r.queue) == 0 {
		return r.explainNext() || r.tutorNext()
	}
	p, s := r.game.PositionAt(r.queue[0]), &r.studies[r.queue[0]]
	s.line = r.coach.search(p, r.nodes, nil)
	s.guess = r.coach.believe(p, s.line.Score)
	r.queue, r.spent = r.queue[1:], r.spent+r.nodes
	return true
}

// Finish does all the steps that are left.
func (r *Review) Finish() {
	for more := true; more; {
		more = r.Step()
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
	all, left := r.tutored+len(r.untutored), len(r.untutored)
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
	doubts := make([]float64, len(r.studies))
	for i, c := range r.changes() {
		doubt := c.lowered() * (1 - c.lowered())
		doubts[i] += doubt
		doubts[i+1] += doubt
	}
	queue := r.unknown()
	slices.SortStableFunc(queue, func(a, b int) int { return cmp.Compare(doubts[b], doubts[a]) })
	r.queue, r.nodes = queue[:round.share(len(queue))], round.nodes
	slices.Sort(r.queue)
	slices.Reverse(r.queue)
}

// unknown lists the positions that have no exact verdict.
func (r *Review) unknown() (positions []int) {
	for i, s := range r.studies {
		if !s.exact() {
			positions = append(positions, i)
		}
	}
	return positions
}

// The odds that a move changes the result, and those for one that the search
// would have played too. They were fitted with [placingWeight].
const (
	slipOdds       = 0.4
	agreedSlipOdds = 0.02
)

func (s study) evidence() belief {
	switch {
	case s.exact():
		return certain(s.known.Value)
	case s.line.Move == morris.Move{}:
		return belief{1, 1, 1}
	}
	return s.guess.doubted()
}

func (r *Review) changes() []change {
	links := make([]link, len(r.moves))
	for i, m := range r.moves {
		links[i] = link{r.studies[i+1].evidence(), slipOdds}
		if r.studies[i].line.Move == m {
			links[i].slip = agreedSlipOdds
		}
		if r.forced(i) {
			links[i].slip = 0
		}
	}
	return hindsight(r.studies[0].evidence(), links)
}

func (r *Review) forced(i int) bool {
	var buffer [morris.MaxMoves]morris.Move
	return len(r.game.PositionAt(i).AppendMoves(buffer[:0])) == 1
}
