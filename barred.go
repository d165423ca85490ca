package morris

import "example.com/morris/internal/fault"

// A slide is a move of a stone along a link, without any capture. The zero slide is none.
type slide struct{ from, to Point }

// Barred returns the slide that c may not make on its next move, or the zero Move.
// Only [Morabaraba] bars slides. There a stone that has just left one mill to close
// another may not go straight back, if that would close the first again.
func (p Position) Barred(c Color) Move {
	barred := p.otherBarred
	if c == p.turn {
		barred = p.moverBarred
	}
	return Move{From: barred.from, To: barred.to}
}

// barredAfter returns the barred slides of the mover and the other side in next, which
// is the position after m. One that no longer matters is dropped, so that positions
// with the same future are equal.
func (p Position) barredAfter(m Move, next *Position) (mover, other slide) {
	if p.otherBarred.closesMill(p.Board(), next.mover, next.other) {
		mover = p.otherBarred
	}
	if m.Take != NoPoint && p.Board().InMills(p.mover).Has(m.From) {
		other = slide{m.To, m.From}
	}
	return mover, other
}

// closesMill reports whether s is a slide that closes a mill of own.
func (s slide) closesMill(b *Board, own, opposing Set) bool {
	return own.Has(s.from) && (b.Neighbours(s.from.Set()) & b.Closers(own&^s.from.Set()) &^ (own | opposing)).Has(s.to)
}

func (s Setup) validateBarred(v Variant) error {
	for c, m := range s.Barred {
		sliding := v == Morabaraba && s.Hand == [2]int{} && m.Take == NoPoint
		if m != (Move{}) && (!sliding || !(slide{m.From, m.To}).closesMill(v.Board(), s.Stones[c], s.Stones[1-c])) {
			return fault.New("notBarred", "%s cannot be barred: only in Morabaraba is a slide barred, and only one that closes a mill", m.String())
		}
	}
	return nil
}

// parseBarred reads the barred slides that may follow a position, at most one of each side.
func (s *Setup) parseBarred(v Variant, fields []string) error {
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
