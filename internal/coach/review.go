package coach

import (
	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/tablebase"
)

// MaxMoves is the longest game that is reviewed. One of nine men's under the usual
// draw limit cannot reach 700, nor one of Lasker morris 1,800.
const MaxMoves = 2000

// A Review grades a game a little at a time, so that its caller can show the results
// as they come and stop at any time.
type Review struct {
	calibration
	coach       *Coach
	game        *morris.Game
	moves       []morris.Move
	evaluations []evaluation // of each position

	spent, total uint64 // nodes
	graded       bool

	explanations map[int]*Explanation // by move, found once the grades are final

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
	judgement
	nodes  uint64 // of the search that gave it, or 0 before the first
	forced bool   // it has only one move
}

func (e evaluation) exact() bool { return e.known.Value != tablebase.Unknown }

func (e evaluation) pending() bool { return !e.exact() && e.nodes == 0 }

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
	r := &Review{calibration: c.calibration(g.Rules()), coach: c, game: g, moves: g.Moves()}
	r.explanations, r.only = map[int]*Explanation{}, map[int]bool{}
	positions := make([]morris.Position, g.Len()+1)
	for i := range positions {
		positions[i] = g.PositionAt(i)
	}
	for i, verdict := range c.probe(positions...) {
		r.evaluations = append(r.evaluations, evaluation{position: positions[i], known: verdict})
	}
	c.useUsualLimit(g, r.evaluations)
	for i := range r.evaluations {
		e := &r.evaluations[i]
		if e.forced = len(positions[i].Moves()) == 1; e.pending() {
			r.total += r.nodesPerPosition
		}
	}
	r.graded, r.total = r.total == 0, max(r.total, shortGame*r.nodesPerPosition)
	c.Engine.Reset(0) // A game gets the same review every time.
	return r, nil
}

// Advance does a little more of the work, and reports whether there was any left.
func (r *Review) Advance() bool {
	if r.graded {
		return r.explainNext() || r.checkNextOnlyMove()
	}
	i, nodes := r.nextSearch()
	if r.graded = nodes == 0; r.graded {
		return true
	}
	e := &r.evaluations[i]
	e.judgement, e.nodes, r.spent = r.coach.judge(r.game.PositionAt(i), nodes, nil), nodes, r.spent+nodes
	return true
}

// Finish does all the work that is left.
func (r *Review) Finish() {
	for more := true; more; {
		more = r.Advance()
	}
}

// Graded reports whether the grades are final. What is left then is to explain them.
func (r *Review) Graded() bool { return r.graded }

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
