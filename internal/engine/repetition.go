package engine

import (
	"slices"

	"example.com/morris"
)

// Two rules depend on earlier moves, which a board does not hold: repetition, and
// Morabaraba's barred slide.

// past holds the keys of the boards whose next occurrence draws the game: first those
// with the root's side to move, and then the others.
type past [2][]uint64

func (keys *past) load(p morris.Position, game *morris.Game) {
	keys[0], keys[1] = keys[0][:0], keys[1][:0]
	if game == nil || !p.Rules().Repetition {
		return
	}
	var once past
	for back := range min(p.Quiet(), game.Len()) + 1 {
		key, side := boardOf(game.PositionAt(game.Len()-back)).key(), back&1
		if slices.Contains(once[side], key) {
			keys[side] = append(keys[side], key)
		}
		once[side] = append(once[side], key)
	}
}

func (keys *past) matters() bool { return len(keys[0])+len(keys[1]) > 0 }

func (keys *past) draws(key uint64, ply int, quiet int32) bool {
	return len(keys[ply&1]) > 0 && int(quiet) > ply && slices.Contains(keys[ply&1], key)
}

// A bar is a slide that may not close a mill. The zero bar is none.
type bar struct{ from, to morris.Set }

func (b bar) hash() uint64 { return uint64(b.from|b.to<<32) * golden }

// startBars gives the first two plies the bars of the root.
func (e *Engine) startBars(p morris.Position) {
	for ply := range e.stack {
		e.stack[ply].bar = bar{}
	}
	for ply, c := range [...]morris.Color{p.Turn(), p.Turn().Opponent()} {
		e.stack[ply].bar = bar{bit(p.Barred(c).From), bit(p.Barred(c).To)}
	}
	e.stack[0].board = boardOf(p)
}

// barredAll reports whether the mover's only slide is barred. It also notes the bar that
// the move to b sets for the next ply.
func (e *Engine) barredAll(b board, ply int) bool {
	f, before := &e.stack[ply], e.stack[ply-1].board
	f.board, e.stack[ply+1].bar = b, bar{}
	if left := before.own &^ b.opp; before.opp != b.own && left&e.rules.lines.InMills(before.own) != 0 {
		e.stack[ply+1].bar = bar{b.opp &^ before.own, left}
	}
	return f.bar.from != 0 && len(e.generate(b, ply, false)) == 0
}
