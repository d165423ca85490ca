package tablebase

import "example.com/morris"

// Which sides have a barred slide.
type bars uint8

const (
	moverBarred bars = 1 << iota
	otherBarred
)

// barsOf is not inlined, since its copies would add to the page's download.
//
//go:noinline
func barsOf(p *morris.Position) (b bars) {
	if p.Barred(p.Turn()).From != morris.NoPoint {
		b = moverBarred
	}
	if p.Barred(p.Turn().Opponent()).From != morris.NoPoint {
		b |= otherBarred
	}
	return b
}

func withoutBars(p morris.Position) morris.Position {
	setup := p.Setup()
	setup.Barred = [2]morris.Move{}
	p, _ = p.Rules().Position(setup) // It was valid with them.
	return p
}

// A bounded is a position whose value is wanted only between two bounds. A search moves them
// together, and a value beyond one counts as that bound.
type bounded struct {
	morris.Position
	low, high Value
}

// raise takes in a value that the position is worth at least.
func (b *bounded) raise(v Value) {
	if v == Unknown || b.low == Unknown {
		b.low, b.high = Unknown, Unknown
	} else {
		b.low = min(max(b.low, v), b.high)
	}
}

// The kinds of move, in the order in which a search tries them. Those of the first all lead to one
// row of a table, and those of the last to more searches.
const (
	quietMove = iota
	plainCapture
	barringCapture
)

// setBarredValues sets the values, but not the plies, of some positions with barred slides.
func (t *Tables) setBarredValues(positions []morris.Position, wanted []int, verdicts []Verdict) error {
	all := make([]bounded, len(wanted))
	for i, at := range wanted {
		all[i] = bounded{positions[at], Loss, Win}
	}
	err := t.settle(all)
	for i, at := range wanted {
		verdicts[at].Value = all[i].low
	}
	return err
}

// settle brings the lower bound of each position to its value.
//
// A bar never helps the side that it binds. So the stored value of the same stones bounds a
// position's, and most searches end at once, or with the first moves that they try.
func (t *Tables) settle(all []bounded) error {
	if len(all) == 0 {
		return nil
	}
	plain := make([]morris.Position, len(all))
	for i := range all {
		if plain[i] = all[i].Position; !plain[i].Over() {
			plain[i] = withoutBars(plain[i])
		}
	}
	stored, err := t.ProbeAll(plain)
	for i, v := range stored {
		b := &all[i]
		bars := barsOf(&b.Position)
		if b.Over() {
			bars = 0
		}
		if bars&moverBarred == 0 || v.Value == Unknown {
			b.raise(v.Value)
		}
		if bars&otherBarred == 0 {
			b.high = max(b.low, min(b.high, v.Value))
		}
	}
	for kind := quietMove; kind <= barringCapture && err == nil; kind++ {
		// Where both sides go on capturing, the tree is vast unless a good move spares the rest.
		first, count := 0, morris.MaxMoves
		if kind == barringCapture {
			count = 1
		}
		for more := true; more && err == nil; first, count = first+count, 2*count {
			more, err = t.tryMoves(all, kind, first, count)
		}
	}
	return err
}

// tryMoves raises each lower bound by so many moves of one kind, from the first, and reports
// whether any are left.
func (t *Tables) tryMoves(all []bounded, kind, first, count int) (more bool, err error) {
	var (
		next    []bounded
		parents []*bounded
		moves   []morris.Move
	)
	for i := range all {
		b, seen := &all[i], 0
		if b.low == b.high {
			continue
		}
		moves = b.AppendMoves(moves[:0])
		bars := barsOf(&b.Position)
		for _, m := range moves {
			after, itsKind := b.After(m), quietMove
			barsAfter := barsOf(&after)
			if barsAfter&otherBarred != 0 {
				itsKind = barringCapture
			} else if m.Take != morris.NoPoint {
				itsKind = plainCapture
			}
			// A move that lifts the other side's bar is counted in the stored value already.
			if itsKind != kind || (bars|barsAfter)&moverBarred == 0 {
				continue
			}
			if seen++; seen > first+count {
				more = true
			} else if seen > first {
				next, parents = append(next, bounded{after, b.high.Opposite(), b.low.Opposite()}), append(parents, b)
			}
		}
	}
	err = t.settle(next)
	for i, b := range parents {
		b.raise(next[i].low.Opposite())
	}
	return more, err
}
