package morris

import "example.com/morris/internal/fault"

// A step is a slide or flight, less any capture. The zero step is none.
type step struct{ from, to Point }

// Barred returns the slide that c may not make on its next move, or the zero Move.
// Only [Morabaraba] has one: the way back of a stone that has just left one mill to
// close another, as long as going back would close the first again.
func (p Position) Barred(c Color) Move {
	barred := p.otherBar
	if c == p.turn {
		barred = p.moverBar
	}
	return Move{From: barred.from, To: barred.to}
}

// barsAfter returns the barred steps of the mover and the other side in next, which
// is the position after m. One that no longer matters is dropped, so that positions
// with the same future are equal.
func (p Position) barsAfter(m Move, next *Position) (mover, other step) {
	if p.otherBar.closesMill(p.Board(), next.mover, next.other) {
		mover = p.otherBar
	}
	if m.Take != NoPoint && p.Board().InMills(p.mover).Has(m.From) {
		other = step{m.To, m.From}
	}
	return mover, other
}

// closesMill reports whether s is a slide that closes a mill of own.
func (s step) closesMill(b *Board, own, opposing Set) bool {
	return own.Has(s.from) && (b.Neighbours(s.from.Set()) & b.Closers(own&^s.from.Set()) &^ (own | opposing)).Has(s.to)
}

func (s Setup) validateBars(v Variant) error {
	for c, m := range s.Barred {
		sliding := v == Morabaraba && s.Hand == [2]int{} && m.Take == NoPoint
		if m != (Move{}) && (!sliding || !(step{m.From, m.To}).closesMill(v.Board(), s.Stones[c], s.Stones[1-c])) {
			return fault.New("notBarred", "%s cannot be barred: only in Morabaraba is a slide barred, and only one that closes a mill", m.String())
		}
	}
	return nil
}

// parseBars reads the barred slides that may follow a position, at most one of each side.
func (s *Setup) parseBars(v Variant, fields []string) error {
	for _, field := range fields {
		m, err := v.ParseMove(field)
		c := White
		if s.Stones[Black].Has(m.From) {
			c = Black
		}
		if err != nil || s.Barred[c] != (Move{}) {
			return fault.New("barredField", "after the quiet count comes %s: want nothing, or a barred slide of each side, like d6-d5", quote(field))
		}
		s.Barred[c] = m
	}
	return nil
}
