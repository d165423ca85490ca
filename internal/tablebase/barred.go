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

// A bounded is an unfinished position with a barred slide, and what is known of its value.
type bounded struct {
	*morris.Position
	bars      bars
	verdict   *Verdict
	low, high Value
}

// The kinds of move, in the order in which a search tries them. Those of the first all lead to one
// row of a table, and those of the last to more searches.
const (
	quietMove = iota
	plainCapture
	barringCapture
)

// setBarredValues sets the values, but not the plies, of some positions with barred slides.
//
// A bar never helps the side that it binds. So the stored value of the same stones bounds a
// position's, and most searches end at once, or with the first moves that they try.
func (t *Tables) setBarredValues(positions []morris.Position, wanted []int, verdicts []Verdict) error {
	if len(wanted) == 0 {
		return nil
	}
	plain := make([]morris.Position, len(wanted))
	for i, at := range wanted {
		plain[i] = withoutBars(positions[at])
	}
	stored, err := t.ProbeAll(plain)
	var open []bounded
	for i, v := range stored {
		b := bounded{&positions[wanted[i]], barsOf(&positions[wanted[i]]), &verdicts[wanted[i]], Loss, Win}
		if b.bars == otherBarred {
			b.low = v.Value
		}
		if b.bars == moverBarred {
			b.high = v.Value
		}
		if v.Value != Unknown {
			open = append(open, b)
		}
	}
	for kind := quietMove; kind <= barringCapture && err == nil; kind++ {
		err = t.tryMoves(open, kind)
	}
	for _, b := range open {
		b.verdict.Value = b.low
	}
	return err
}

// tryMoves raises each lower bound to the value of the best move of one kind.
func (t *Tables) tryMoves(open []bounded, kind int) error {
	var (
		next    []morris.Position
		parents []*bounded
		moves   []morris.Move
	)
	for i := range open {
		b := &open[i]
		if b.low == b.high {
			continue
		}
		moves = b.AppendMoves(moves[:0])
		for _, m := range moves {
			after, itsKind := b.After(m), quietMove
			barsAfter := barsOf(&after)
			if barsAfter&otherBarred != 0 {
				itsKind = barringCapture
			} else if m.Take != morris.NoPoint {
				itsKind = plainCapture
			}
			// A move that lifts the other side's bar is counted in the stored value already.
			if itsKind == kind && (b.bars|barsAfter)&moverBarred != 0 {
				next, parents = append(next, after), append(parents, b)
			}
		}
	}
	verdicts, err := t.probe(next, func(int) bool { return false })
	for i, v := range verdicts {
		if b := parents[i]; v.Value == Unknown {
			b.low, b.high = Unknown, Unknown
		} else if b.low != Unknown {
			b.low = max(b.low, v.Value.Opposite())
		}
	}
	return err
}
