package engine

import "example.com/morris"

// A barredSlide is [morris.Position.Barred] as sets, and the zero one is none. It depends
// on earlier moves, which a board does not hold, so the search keeps it in its frames.
type barredSlide struct{ from, to morris.Set }

func (s barredSlide) hash() uint64 { return uint64(s.from|s.to<<32) * goldenRatio }

// loadBarred gives the first two plies the barred slides of the root.
func (e *Engine) loadBarred(p morris.Position) {
	for ply := range e.stack {
		e.stack[ply].barred = barredSlide{}
	}
	for ply, c := range [...]morris.Color{p.Turn(), p.Turn().Opponent()} {
		e.stack[ply].barred = barredSlide{bit(p.Barred(c).From), bit(p.Barred(c).To)}
	}
	e.stack[0].board = boardOf(p)
}

// updateBarred notes the slide that the move to b bars for the next ply. It reports
// whether the mover is blocked because its own only slide is barred.
func (e *Engine) updateBarred(b board, ply int) (blocked bool) {
	f, before := &e.stack[ply], e.stack[ply-1].board
	f.board, e.stack[ply+1].barred = b, barredSlide{}
	if vacated := before.own &^ b.opp; before.opp != b.own && vacated&e.rules.lines.InMills(before.own) != 0 {
		e.stack[ply+1].barred = barredSlide{b.opp &^ before.own, vacated}
	}
	return f.barred.from != 0 && len(e.generate(b, ply, false)) == 0
}
