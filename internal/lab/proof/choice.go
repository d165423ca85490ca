package proof

import (
	"math"
	"slices"
	"sync/atomic"

	"example.com/morris/internal/engine/strategy"
)

// A judge remembers the grades of a node's slots. It may be used on several goroutines at once.
type judge struct {
	*strategy.Judge
	marks []uint32 // two grades each, with the sign bit flipped so that 0 is none
}

// ungraded is what a judge recalls of a slot at first. It is below [strategy.Banned].
const ungraded strategy.Grade = math.MinInt16

func (j *judge) recall(slot uint64) strategy.Grade {
	return strategy.Grade(atomic.LoadUint32(&j.marks[slot/2])>>(slot%2*16)) ^ ungraded
}

func (j *judge) remember(slot uint64, grade strategy.Grade) {
	atomic.OrUint32(&j.marks[slot/2], uint32(uint16(grade^ungraded))<<(slot%2*16))
}

// A grader is one goroutine's way to a judge.
type grader struct {
	*judge
	grades []strategy.Grade // of the last slots that it was given

	lately  [1 << 12]uint64 // slots that it has asked about, plus one, so that a batch seldom asks twice
	unknown []int
	asked   []uint64
	boards  []strategy.Board
}

// grade finds the grades of some slots. Of those that are new to the judge it asks for
// the boards, by their places in the list.
func (g *grader) grade(slots []uint64, board func(int) strategy.Board) {
	unknown, n := slices.Grow(g.unknown[:0], len(slots))[:len(slots)], 0
	for i, slot := range slots {
		unknown[n] = i
		n += oneIf(g.recall(slot) == ungraded)
	}
	g.unknown, g.asked, g.boards = unknown[:n], g.asked[:0], g.boards[:0]
	for _, i := range g.unknown {
		if last := &g.lately[slots[i]%uint64(len(g.lately))]; *last != slots[i]+1 {
			*last, g.asked, g.boards = slots[i]+1, append(g.asked, slots[i]), append(g.boards, board(i))
		}
	}
	for i, grade := range g.AppendGrades(g.grades[:0], g.boards...) {
		g.remember(g.asked[i], grade)
	}
	grades := slices.Grow(g.grades[:0], len(slots))[:len(slots)]
	for i, slot := range slots {
		grades[i] = g.recall(slot)
	}
	g.grades = grades
}

// keepOptions drops the moves of a batch that the strategy may not choose.
func (pl *player) keepOptions() {
	pl.gradeAll()
	var start end
	quiet, captures := pl.quiet[:0], pl.captures[:0]
	each, policy := len(pl.takings), pl.front.judges[0].Policy
	for _, end := range pl.ends {
		var wins []strategy.Grade // of the captures that end the game, which lead to no slot
		if each == 0 && end.mills > start.mills {
			wins = []strategy.Grade{strategy.Won}
		}
		first, last := each*start.mills, each*end.mills
		quietGrades, captureGrades := pl.graders[0].grades[start.quiet:end.quiet], pl.graders[1].grades[first:last]
		bar := policy.Bar(quietGrades, captureGrades, wins)
		quiet = strategy.AppendOptions(quiet, pl.quiet[start.quiet:end.quiet], quietGrades, bar)
		if last > first {
			captures = strategy.AppendOptions(captures, pl.captures[first:last], captureGrades, bar)
		}
		start = end
	}
	pl.quiet, pl.captures = quiet, captures
}

// oneIf compiles to no branch.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (pl *player) gradeAll() {
	pl.slots = slices.Grow(pl.slots[:0], len(pl.quiet))[:len(pl.quiet)]
	first, slots := uint64(pl.home.row)*pl.width, pl.slots
	for i, column := range pl.quiet {
		slots[i] = first + uint64(column)
	}
	pl.graders[0].grade(slots, func(i int) strategy.Board {
		return strategy.Board{Ours: pl.set(pl.stonesIn(pl.quiet[i])), Theirs: pl.set(pl.waiter)}
	})
	if each := len(pl.takings); each > 0 {
		pl.graders[1].grade(pl.captures, func(i int) strategy.Board {
			return strategy.Board{Ours: pl.set(pl.mills[i/each]), Theirs: pl.set(pl.takings[i%each].left)}
		})
	}
}
