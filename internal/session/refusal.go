package session

import (
	"errors"

	"example.com/morris"
)

// A Refusal says why a session did not do what a player tried.
type Refusal string

// The refusals.
const (
	Accepted    Refusal = ""
	GameOver    Refusal = "gameOver"
	NotYourTurn Refusal = "notYourTurn"
	NotAllowed  Refusal = "notAllowed" // not for this seat, or there is nothing to do it to
	OffBoard    Refusal = "offBoard"
	Occupied    Refusal = "occupied"
	MustPlace   Refusal = "mustPlace"   // a stone may not move while others are in hand
	PickFirst   Refusal = "pickFirst"   // the hand is empty, and no stone was chosen
	NotYours    Refusal = "notYours"    // the stone to move is the opponent's
	Stuck       Refusal = "stuck"       // the stone has no free neighbour
	NotLinked   Refusal = "notLinked"   // the point is not the next along a line
	Barred      Refusal = "barred"      // Morabaraba forbids going straight back into the mill
	MustTake    Refusal = "mustTake"    // a capture is due
	NoMill      Refusal = "noMill"      // no capture is due
	NotOpposing Refusal = "notOpposing" // the point to take holds no opposing stone
	Protected   Refusal = "protected"   // the stone to take is in a mill
)

// Values lists the refusals.
func (Refusal) Values() []Refusal {
	return []Refusal{
		Accepted, GameOver, NotYourTurn, NotAllowed, OffBoard, Occupied, MustPlace, PickFirst,
		NotYours, Stuck, NotLinked, Barred, MustTake, NoMill, NotOpposing, Protected,
	}
}

// refusalFor turns the rules' error for m into the refusal that best tells a player what to do.
func refusalFor(err error, p morris.Position, m morris.Move) Refusal {
	switch {
	case err == nil:
		return Accepted
	case errors.Is(err, morris.ErrHandEmpty):
		return refusalForTouch(p, m.To)
	case errors.Is(err, morris.ErrNotOwnStone):
		return refusalForTouch(p, m.From)
	case errors.Is(err, morris.ErrOccupied) && m.From == morris.NoPoint && p.Slides(p.Turn()) && refusalForTouch(p, m.To) == Stuck:
		return Stuck
	case errors.Is(err, morris.ErrOccupied):
		return Occupied
	case errors.Is(err, morris.ErrMustPlace):
		return MustPlace
	case errors.Is(err, morris.ErrNotLinked):
		return NotLinked
	case errors.Is(err, morris.ErrNotOpposing), errors.Is(err, morris.ErrMustTake):
		return NotOpposing
	case errors.Is(err, morris.ErrBarred):
		return Barred
	case errors.Is(err, morris.ErrNoMill):
		return NoMill
	case errors.Is(err, morris.ErrProtected):
		return Protected
	default:
		return OffBoard
	}
}

// refusalForTouch says why touching a point, where stones may slide, moves nothing.
func refusalForTouch(p morris.Position, point morris.Point) Refusal {
	switch {
	case p.Stones(p.Turn().Opponent()).Has(point):
		return NotYours
	case p.Barred(p.Turn()).From == point && targetsByStone(p)[point] == 0:
		return Barred
	case p.Stones(p.Turn()).Has(point) && targetsByStone(p)[point] == 0:
		return Stuck
	default:
		return PickFirst
	}
}
