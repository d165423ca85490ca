package proof

import "slices"

// A player makes all the opponent's moves, or all that the strategy may choose,
// from the open positions of a front. It has a row to itself, and the quiet moves stay in it.
type player struct {
	generator
	front *front

	movers   []mask
	takings  []taking
	captures []uint64 // the slot after each
	slots    []uint64 // after the quiet moves, if they are ours
	graders  [2]grader
}

// A taking is what is left of the waiter's stones without one victim.
type taking struct {
	left mask
	home home
}

func newPlayer(f *front) *player {
	return &player{generator: generator{layout: f.next[0].layout, node: f.node}, front: f, graders: [2]grader{{judge: f.judges[0]}, {judge: f.judges[1]}}}
}

// A defeatError is a position in which the strategy is blocked, or the opponent can take
// its last stone but two.
type defeatError place

func (defeatError) Error() string { return "the strategy can lose" }

// batch is how many positions go through each short loop together, so that their
// misses of the cache overlap.
const batch = 256

func (pl *player) playRow(row int) error {
	open, next := pl.front.open, pl.front.next
	pl.movers = open.appendColumns(pl.movers[:0], row, open.row(row))
	if len(pl.movers) == 0 {
		return nil
	}
	clear(open.row(row))
	pl.face(row)
	reached := next[0].row(row)
	pl.takings = pl.takings[:0]
	for rest := pl.victims; rest != 0 && next[1] != nil; rest &= rest - 1 {
		left := pl.waiter ^ rest.lowest()
		pl.takings = append(pl.takings, taking{left, next[1].home(left)})
	}
	for movers := range slices.Chunk(pl.movers, batch) {
		pl.generate(movers)
		if i := pl.firstDefeat(); i >= 0 {
			return defeatError{pl.node, position{movers[i], pl.waiter}}
		}
		if pl.listCaptures(); pl.Ours {
			pl.keepOptions()
		}
		for _, column := range pl.quiet {
			reached.add(column)
		}
		if next[1] != nil {
			next[1].addAll(pl.captures)
		}
	}
	return nil
}

// firstDefeat returns the first position of the batch that is one, or -1.
func (pl *player) firstDefeat() int {
	var start end
	for i, end := range pl.ends {
		if pl.Ours && end == start || !pl.Ours && pl.front.next[1] == nil && end.mills > 0 {
			return i
		}
		start = end
	}
	return -1
}

// listCaptures lists each mill's captures in turn, unless they end the game.
func (pl *player) listCaptures() {
	pl.captures = pl.captures[:0]
	if next := pl.front.next[1]; next != nil {
		for _, moved := range pl.mills {
			for _, t := range pl.takings {
				pl.captures = append(pl.captures, next.slot(t.home, moved))
			}
		}
	}
}
