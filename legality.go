package morris

import (
	"fmt"

	"example.com/morris/internal/fault"
)

// The reasons for which [Position.Play] refuses a move. Test for one with
// [errors.Is].
var (
	ErrGameOver    = fault.New("gameOver", "the game is over")
	ErrOffBoard    = fault.New("offBoard", "that point is not on this board")
	ErrMustPlace   = fault.New("mustPlace", "every stone in hand must be placed before one can move")
	ErrHandEmpty   = fault.New("handEmpty", "there is no stone left to place")
	ErrNotOwnStone = fault.New("notOwnStone", "the side to move has no stone on the starting point")
	ErrOccupied    = fault.New("occupied", "that point is occupied")
	ErrNotLinked   = fault.New("notLinked", "a stone slides only along a line to the next point")
	ErrBarred      = fault.New("barred", "a stone that has gone from one mill to another cannot close the first again at once")
	ErrMustTake    = fault.New("mustTake", "it closes a mill, so it must take a stone")
	ErrNoMill      = fault.New("noMill", "it closes no mill, so it takes no stone")
	ErrNotOpposing = fault.New("notOpposing", "there is no opposing stone to take on that point")
	ErrProtected   = fault.New("protected", "that stone is in a mill, and others are not")
)

// Play returns the position after m. If m is illegal it returns p and an error
// that names the move and wraps the reason.
func (p Position) Play(m Move) (Position, error) {
	err := p.checkFromAndTo(m)
	if err == nil {
		err = p.checkTake(m)
	}
	if err != nil {
		return p, illegal(m, err)
	}
	return p.After(m), nil
}

func illegal(m Move, reason error) error { return fmt.Errorf("illegal move %s: %w", m, reason) }

// ParseMove reads a move and checks that it is legal in p.
func (p Position) ParseMove(text string) (Move, error) {
	m, err := p.rules.Variant.ParseMove(text)
	if err != nil {
		return Move{}, err
	}
	if _, err := p.Play(m); err != nil {
		return Move{}, err
	}
	return m, nil
}

func (p Position) checkFromAndTo(m Move) error {
	placement := m.From == NoPoint
	switch {
	case p.Over():
		return ErrGameOver
	case !p.Board().Points().Has(m.To):
		return ErrOffBoard
	case !placement && !p.Slides(p.turn):
		return ErrMustPlace
	case placement && p.moverHand == 0:
		return ErrHandEmpty
	case !placement && !p.mover.Has(m.From):
		return ErrNotOwnStone
	case !p.Empty().Has(m.To):
		return ErrOccupied
	case !placement && (slide{m.From, m.To}) == p.moverBarred:
		return ErrBarred
	case !placement && !p.Targets(p.turn, m.From).Has(m.To):
		return ErrNotLinked
	}
	return nil
}

func (p Position) checkTake(m Move) error {
	mill := p.Board().Closers(p.mover &^ m.From.Set()).Has(m.To)
	switch {
	case m.Take == NoPoint && mill && p.other != 0:
		return ErrMustTake
	case m.Take == NoPoint:
		return nil
	case !mill:
		return ErrNoMill
	case !p.other.Has(m.Take):
		return ErrNotOpposing
	case !p.Takeable().Has(m.Take):
		return ErrProtected
	}
	return nil
}
