package proof

import (
	"math"
	"slices"
	"sync/atomic"

	"example.com/morris/internal/engine/strategy"
)

// A gradeCache remembers the grades of a sector's slots. It may be used on several goroutines at once.
type gradeCache struct {
	*strategy.Grader
	words []uint32 // two grades each, with the sign bit flipped so that 0 is none
}

// ungraded is what the cache gives for a slot that has no grade yet. It is below [strategy.Banned].
const ungraded strategy.Grade = math.MinInt16

func (c *gradeCache) load(slot uint64) strategy.Grade {
	return strategy.Grade(atomic.LoadUint32(&c.words[slot/2])>>(slot%2*16)) ^ ungraded
}

func (c *gradeCache) store(slot uint64, grade strategy.Grade) {
	atomic.OrUint32(&c.words[slot/2], uint32(uint16(grade^ungraded))<<(slot%2*16))
}

// A batchGrader grades many slots at once through a cache. Each goroutine has its own.
type batchGrader struct {
	*gradeCache
	grades []strategy.Grade // of the last slots that it was given

	recent  [1 << 12]uint64 // the slots last graded, plus one, so that a batch seldom grades one twice
	unknown []int
	asked   []uint64
	boards  []strategy.Stones
}

// grade puts the grades of some slots in g.grades. For a slot that is not in the cache, it
// calls board with the slot's index in the list.
func (g *batchGrader) grade(slots []uint64, board func(int) strategy.Stones) {
	unknown, n := slices.Grow(g.unknown[:0], len(slots))[:len(slots)], 0
	for i, slot := range slots {
		unknown[n] = i
		n += oneIf(g.load(slot) == ungraded)
	}
	g.unknown, g.asked, g.boards = unknown[:n], g.asked[:0], g.boards[:0]
	for _, i := range g.unknown {
		if last := &g.recent[slots[i]%uint64(len(g.recent))]; *last != slots[i]+1 {
			*last, g.asked, g.boards = slots[i]+1, append(g.asked, slots[i]), append(g.boards, board(i))
		}
	}
	for i, grade := range g.AppendGrades(g.grades[:0], g.boards...) {
		g.store(g.asked[i], grade)
	}
	grades := slices.Grow(g.grades[:0], len(slots))[:len(slots)]
	for i, slot := range slots {
		grades[i] = g.load(slot)
	}
	g.grades = grades
}

// keepOptions drops the moves of a batch that the strategy may not choose.
func (e *expander) keepOptions() {
	e.gradeAll()
	var start listEnds
	quiet, captures := e.quiet[:0], e.captures[:0]
	perMill, policy := len(e.remainders), e.frontier.caches[0].Policy
	for _, end := range e.ends {
		var wins []strategy.Grade // of the captures that end the game, which lead to no slot
		if perMill == 0 && end.mills > start.mills {
			wins = []strategy.Grade{strategy.Won}
		}
		first, last := perMill*start.mills, perMill*end.mills
		quietGrades, captureGrades := e.graders[0].grades[start.quiet:end.quiet], e.graders[1].grades[first:last]
		threshold := policy.Threshold(quietGrades, captureGrades, wins)
		quiet = strategy.AppendOptions(quiet, e.quiet[start.quiet:end.quiet], quietGrades, threshold)
		if last > first {
			captures = strategy.AppendOptions(captures, e.captures[first:last], captureGrades, threshold)
		}
		start = end
	}
	e.quiet, e.captures = quiet, captures
}

// oneIf returns 1 for true and 0 for false, and compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (e *expander) gradeAll() {
	e.slots = slices.Grow(e.slots[:0], len(e.quiet))[:len(e.quiet)]
	first, slots := uint64(e.mapping.row)*e.width, e.slots
	for i, column := range e.quiet {
		slots[i] = first + uint64(column)
	}
	e.graders[0].grade(slots, func(i int) strategy.Stones {
		return strategy.Stones{Ours: e.set(e.stonesIn(e.quiet[i])), Theirs: e.set(e.other)}
	})
	if perMill := len(e.remainders); perMill > 0 {
		e.graders[1].grade(e.captures, func(i int) strategy.Stones {
			return strategy.Stones{Ours: e.set(e.mills[i/perMill]), Theirs: e.set(e.remainders[i%perMill].left)}
		})
	}
}
