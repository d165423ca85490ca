package proof

import "slices"

// An expander makes all the opponent's moves, or all that the strategy may choose, from the
// open positions of a frontier. It works on one row at a time, which no other goroutine
// touches, and moves without a capture stay in that row.
type expander struct {
	generator
	frontier *frontier

	movers     []mask
	remainders []remainder
	captures   []uint64 // the slot after each
	slots      []uint64 // after the quiet moves, if they are ours
	graders    [2]batchGrader
}

// A remainder is the other side's stones after one of them is taken.
type remainder struct {
	left    mask
	mapping mapping
}

func newExpander(f *frontier) *expander {
	return &expander{
		generator: generator{layout: f.next[0].layout, sector: f.sector},
		frontier:  f,
		graders:   [2]batchGrader{{gradeCache: f.caches[0]}, {gradeCache: f.caches[1]}},
	}
}

// A defeatError is a position in which the strategy is blocked, or the opponent can leave
// it with two stones.
type defeatError state

func (defeatError) Error() string { return "the strategy can lose" }

// batch is how many positions go through each short loop together, so that their cache
// misses overlap.
const batch = 256

func (e *expander) expandRow(row int) error {
	open, next := e.frontier.open, e.frontier.next
	e.movers = open.appendColumns(e.movers[:0], row, open.row(row))
	if len(e.movers) == 0 {
		return nil
	}
	clear(open.row(row))
	e.setRow(row)
	reached := next[0].row(row)
	e.remainders = e.remainders[:0]
	for rest := e.takeable; rest != 0 && next[1] != nil; rest &= rest - 1 {
		left := e.other ^ rest.lowest()
		e.remainders = append(e.remainders, remainder{left, next[1].mapToRow(left)})
	}
	for movers := range slices.Chunk(e.movers, batch) {
		e.generate(movers)
		if i := e.firstDefeat(); i >= 0 {
			return defeatError{e.sector, position{movers[i], e.other}}
		}
		e.listCaptures()
		if e.Ours {
			e.keepOptions()
		}
		for _, column := range e.quiet {
			reached.add(column)
		}
		if next[1] != nil {
			next[1].addAll(e.captures)
		}
	}
	return nil
}

// firstDefeat returns the index of the batch's first position that is a [defeatError], or -1.
func (e *expander) firstDefeat() int {
	var start listEnds
	for i, end := range e.ends {
		if e.Ours && end == start || !e.Ours && e.frontier.next[1] == nil && end.mills > 0 {
			return i
		}
		start = end
	}
	return -1
}

// listCaptures lists each mill's captures in turn, unless they end the game.
func (e *expander) listCaptures() {
	e.captures = e.captures[:0]
	if next := e.frontier.next[1]; next != nil {
		for _, moved := range e.mills {
			for _, r := range e.remainders {
				e.captures = append(e.captures, next.slot(r.mapping, moved))
			}
		}
	}
}
