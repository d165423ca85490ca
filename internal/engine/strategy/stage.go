package strategy

import (
	"fmt"

	"example.com/morris"
)

// A Stage is the counts of stones in a position where the strategy has just
// moved, and the opponent is to move.
type Stage struct {
	Ours, Theirs uint8 // on the board
	InHand       uint8 // of both sides together; if it is odd, the opponent has one more
}

func stageOf(p morris.Position) Stage {
	them, us := p.Turn(), p.Turn().Opponent()
	return Stage{uint8(p.Stones(us).Len()), uint8(p.Stones(them).Len()), uint8(p.Hand(us) + p.Hand(them))}
}

// String joins the counts with dashes.
func (s Stage) String() string { return fmt.Sprintf("%d-%d-%d", s.Ours, s.Theirs, s.InHand) }

// Won reports whether the opponent has too few stones to play on.
func (s Stage) Won() bool { return s.Theirs+(s.InHand+1)/2 < morris.MinStones }

// Progress says how far a game has come at this stage, and no move lowers it. It counts the
// stones that were placed, and from the last placement on also those that were taken.
func (s Stage) Progress(v morris.Variant) int {
	all := 2 * v.Stones()
	if s.InHand > 0 {
		return all - int(s.InHand)
	}
	return 2*all - int(s.Ours+s.Theirs)
}
