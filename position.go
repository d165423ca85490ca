package morris

import (
	"errors"
	"fmt"

	"example.com/morris/internal/fault"
)

// MaxQuiet is the largest quiet count that a [Setup] may have.
const MaxQuiet = 1_000_000_000

// A Position is the state of a game between two moves, under a rule set.
// Positions are values: they compare with == and no method changes one.
type Position struct {
	mover, other             Set
	rules                    Rules
	quiet                    int32
	moverHand, otherHand     uint8
	moverBarred, otherBarred slide
	turn                     Color
}

// A Setup is the raw material of a position, not yet checked. Its arrays are
// indexed by [Color].
type Setup struct {
	Stones [2]Set
	Hand   [2]int
	Turn   Color
	Quiet  int
	Barred [2]Move // as [Position.Barred] gives them
}

// Position checks a setup and returns it as a position under r. The position
// need not be reachable from the start.
func (r Rules) Position(s Setup) (Position, error) {
	if err := r.Validate(); err != nil {
		return Position{}, err
	}
	if err := s.validate(r.Variant); err != nil {
		return Position{}, fmt.Errorf("bad position: %w", err)
	}
	mover, other := s.Turn, s.Turn.Opponent()
	return Position{
		mover: s.Stones[mover], moverHand: uint8(s.Hand[mover]),
		other: s.Stones[other], otherHand: uint8(s.Hand[other]),
		moverBarred: slide{s.Barred[mover].From, s.Barred[mover].To},
		otherBarred: slide{s.Barred[other].From, s.Barred[other].To},
		rules:       r, quiet: int32(s.Quiet), turn: s.Turn,
	}, nil
}

func (s Setup) validate(v Variant) error {
	var total [2]int
	for c, hand := range s.Hand {
		if hand < 0 || hand > v.Stones() {
			return fault.New("handSize", "%s has %d stones in hand: want 0 to %d", Color(c), hand, v.Stones())
		}
		if total[c] = s.Stones[c].Len() + hand; total[c] > v.Stones() {
			return fault.New("tooManyStones", "%s has %d stones, but %s gives %d", Color(c), total[c], v.inSentence(), v.Stones())
		}
	}
	// Where every stone is placed before any moves, the hands show whose turn it is.
	placing := s.Hand != [2]int{} && !v.SlidesEarly()
	switch {
	case s.Turn != White && s.Turn != Black:
		return errors.New("the side to move is neither white nor black")
	case (s.Stones[White]|s.Stones[Black])&^v.Board().Points() != 0:
		return fmt.Errorf("a stone is off the board of %s", v.inSentence())
	case s.Stones[White]&s.Stones[Black] != 0:
		return fmt.Errorf("both sides have a stone on %s", s.Stones[White]&s.Stones[Black])
	case max(total[White], total[Black]) < MinStones:
		return fault.New("tooFewStones", "both sides have fewer than three stones")
	case s.Turn == White && placing && s.Hand[White] != s.Hand[Black]:
		return fault.New("whiteHand", "with white to move, the hands must be equal")
	case s.Turn == Black && placing && s.Hand[Black] != s.Hand[White]+1:
		return fault.New("blackHand", "with black to move, black must hold one stone more than white, unless both hands are empty")
	case s.Quiet < 0 || s.Quiet > MaxQuiet:
		return fault.New("quietRange", "quiet count %d is out of range: want 0 to %d", s.Quiet, MaxQuiet)
	case s.Quiet > 0 && placing:
		return fault.New("quietInHand", "the quiet count must be 0 while there are stones in hand")
	}
	return s.validateBarred(v)
}

// Setup returns the position's parts, for [Rules.Position] to put together
// again after a change.
func (p Position) Setup() Setup {
	return Setup{
		Stones: [2]Set{p.Stones(White), p.Stones(Black)},
		Hand:   [2]int{p.Hand(White), p.Hand(Black)},
		Turn:   p.turn,
		Quiet:  p.Quiet(),
		Barred: [2]Move{p.Barred(White), p.Barred(Black)},
	}
}

// Rules returns the rule set that the position is played under.
func (p Position) Rules() Rules { return p.rules }

// Board returns the board that the position is played on.
func (p Position) Board() *Board { return p.rules.Variant.Board() }

// Turn returns the side to move.
func (p Position) Turn() Color { return p.turn }

// Quiet returns the quiet count: the slides and flights in a row, by both
// sides, that closed no mill.
func (p Position) Quiet() int { return int(p.quiet) }

// Stones returns the points where c has a stone.
func (p Position) Stones(c Color) Set {
	if c == p.turn {
		return p.mover
	}
	return p.other
}

// Hand returns the number of stones that c has yet to place.
func (p Position) Hand(c Color) int {
	if c == p.turn {
		return int(p.moverHand)
	}
	return int(p.otherHand)
}

// Count returns the number of stones that c has left, hand included.
func (p Position) Count(c Color) int { return p.Stones(c).Len() + p.Hand(c) }

// Empty returns the points without a stone.
func (p Position) Empty() Set { return p.Board().Points() &^ (p.mover | p.other) }

// Slides reports whether c may move the stones that it has placed.
func (p Position) Slides(c Color) bool { return p.Hand(c) == 0 || p.rules.Variant.SlidesEarly() }

// Flies reports whether c may move a stone to any empty point.
func (p Position) Flies(c Color) bool {
	return p.rules.Flying && p.Slides(c) && p.Count(c) == MinStones
}
