package engine

import (
	"math"
	"math/rand/v2"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
)

// MaxDepth is the deepest that a search goes.
const MaxDepth = 64

// Limits bound a search. It ends at the first limit reached, but never before
// it has looked one move ahead. A zero field sets no limit.
//
// Every level has a depth or node limit of its own. Depth, Nodes and Time can only
// shorten that, except at Master, where any of them replaces it.
type Limits struct {
	Depth int
	Nodes uint64
	Time  time.Duration

	// Stop is polled about every thousand nodes, and ends the search by
	// returning true.
	Stop func() bool

	// Only restricts the choice to those legal moves for which it returns true.
	// To choose just the stone to take, accept the moves with the same From and To.
	Only func(morris.Move) bool

	// Game, if not nil, is the game that ends at the position. Where repetition
	// draws, the search then knows which positions have occurred.
	Game *morris.Game

	// ValueOnly tells a win from a draw with far fewer nodes, but may not find the way to it. The
	// score then says only how likely a win is. It has no effect unless [Engine.Trained] is true.
	ValueOnly bool

	// Progress is called after each completed depth.
	Progress func(Result)
}

// A Line is a move with its score for the side that makes it.
type Line struct {
	Move  morris.Move
	Score Score
	PV    []morris.Move // the expected play, beginning with Move
}

// A Result is the outcome of a search. Its Move is the zero Move only if there
// was none to choose from.
type Result struct {
	Line
	Depth int
	Nodes uint64
	Time  time.Duration
}

// An Engine searches one position at a time, and remembers its work from one
// search to the next. It takes about 4 MB, so keep one rather than making many.
type Engine struct {
	hash        hashTable
	history     [2]history
	stack       [maxPly + 2]frame
	roots       []rootMove
	random      rand.PCG
	library     Library
	repetitions repetitions

	ruleSet  morris.Rules // the rules under which the hash table was filled
	rules    rules
	settings settings
	selectivity

	// The parts of the knowledge that the level may use, or nil.
	network   *network.Network
	stages    network.Numbering
	tables    *exact.RuleSet
	untrained bool  // the network was not trained on these rules
	maxStones int32 // the most that a side has in the network's games

	limits   Limits
	started  time.Time
	depth    int // the deepest completed iteration
	nodes    uint64
	nextPoll uint64
	stopped  bool
}

// New returns an engine whose choices among similar moves follow from seed.
func New(seed uint64) *Engine {
	e := new(Engine)
	e.random.Seed(seed, seed)
	return e
}

// Reset makes e behave as New(seed) would, except that it keeps its library.
func (e *Engine) Reset(seed uint64) {
	e.clearMemory()
	e.random.Seed(seed, seed)
}

func (e *Engine) clearMemory() {
	clear(e.hash.pairs[:])
	e.hash.generation = 0
	e.history = [2]history{}
	for i := range e.stack {
		e.stack[i].killer = morris.Move{}
	}
}

// Play chooses a move as the given level would.
func (e *Engine) Play(p morris.Position, level Level, limits Limits) Result {
	e.begin(p, level, limits)
	if len(e.roots) == 0 {
		return Result{}
	}
	e.consultBook(boardOf(p))
	e.deepen(boardOf(p), false)
	return e.result()
}

// Analyse scores every legal move at full strength, and returns them best first.
// The limits are for all of them together, and default to Master's effort.
func (e *Engine) Analyse(p morris.Position, limits Limits) []Line {
	e.begin(p, Master, limits)
	if len(e.roots) == 0 {
		return nil
	}
	e.deepen(boardOf(p), true)
	lines := make([]Line, len(e.roots))
	for i := range lines {
		lines[i] = e.roots[i].report()
	}
	return lines
}

// begin sets up a search of p.
func (e *Engine) begin(p morris.Position, level Level, limits Limits) {
	r, s, before := p.Rules(), level.settings(), e.network
	e.network, e.tables, e.untrained = nil, nil, !network.Trusts(r)
	if s.usesKnowledge {
		if k := e.Knows(r.Variant); k != nil {
			e.network, e.stages, e.tables, e.maxStones = k.network, network.NumberingOf(r), k.tables[r], int32(k.family.Stones())
		}
	}
	limits.ValueOnly = limits.ValueOnly && e.network != nil && !e.untrained
	e.started, e.selectivity = time.Now(), selectivityOf(limits.ValueOnly)
	e.repetitions.load(p, limits.Game)
	if e.nodes > 0 && (r != e.ruleSet || s != e.settings || e.network != before || limits.ValueOnly != e.limits.ValueOnly || e.repetitions.any()) {
		e.clearMemory()
	}
	e.ruleSet, e.rules, e.settings = r, rulesOf(r), s
	if hand := p.Hand(p.Turn()); hand > 0 && hand <= r.Variant.Stones()-exact.BookPlies/2 {
		s.nodes = max(s.nodes, s.placingNodes)
	}
	if level >= Master && (limits.Depth > 0 || limits.Nodes > 0 || limits.Time > 0) {
		s.nodes = 0
	}
	if e.randomN(100) < s.carelessPercent {
		s.depth = 1
	}
	limits.Depth = tightest(MaxDepth, s.depth, limits.Depth)
	limits.Nodes = tightest(math.MaxUint64, s.nodes, limits.Nodes)
	e.limits, e.depth, e.nodes, e.nextPoll, e.stopped = limits, 0, 0, 0, false
	e.hash.generation++
	e.loadBarred(p)
	e.listRoots(p)
}

// tightest returns the least of the limits that are set.
func tightest[T int | uint64](most T, limits ...T) T {
	for _, limit := range limits {
		if limit > 0 {
			most = min(most, limit)
		}
	}
	return most
}

// randomN returns a random number from 0 to n-1.
func (e *Engine) randomN(n int) int { return int(e.random.Uint64() >> 32 * uint64(n) >> 32) }

// poll stops the search if it has reached a limit.
func (e *Engine) poll() {
	const interval = 1024
	l := &e.limits
	e.nextPoll = min(e.nodes+interval, l.Nodes)
	if e.depth > 0 && !e.stopped {
		e.stopped = e.nodes >= l.Nodes || l.Time > 0 && time.Since(e.started) >= l.Time || l.Stop != nil && l.Stop()
	}
}

func (e *Engine) result() Result {
	return Result{e.roots[0].report(), e.depth, e.nodes, time.Since(e.started)}
}
