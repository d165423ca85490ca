package opening

import (
	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/pattern"
)

// A Shape describes a placement, in words that are true of all its images.
type Shape struct {
	Spot Spot
	Aim  Aim
}

// A Spot is a kind of point.
type Spot string

// The spots. The middle ring's corners lie between two crossings, and so are not like the others.
const (
	Crossing     Spot = "crossing"
	Side         Spot = "side"
	MiddleCorner Spot = "middleCorner"
	Corner       Spot = "corner"
)

// Values lists the spots.
func (Spot) Values() []Spot { return []Spot{Crossing, Side, MiddleCorner, Corner} }

// An Aim is how a stone stands to the others.
type Aim string

// The aims, of which a move has the first that is true.
const (
	Mill     Aim = "mill"
	Fork     Aim = "fork"
	Block    Aim = "block"
	Threat   Aim = "threat"
	Opposite Aim = "opposite" // a stone of its own side, across the same ring
	Contact  Aim = "contact"  // next to an opposing stone
	Apart    Aim = "apart"
	First    Aim = "first" // on an empty board
)

// Values lists the aims.
func (Aim) Values() []Aim { return []Aim{Mill, Fork, Block, Threat, Opposite, Contact, Apart, First} }

// ShapeOf describes a legal placement.
func ShapeOf(p morris.Position, m morris.Move) Shape {
	return Shape{spotOf(p.Board(), m.To), aimOf(p, m)}
}

func spotOf(board *morris.Board, point morris.Point) Spot {
	switch around := board.Neighbours(point.Set()); {
	case pattern.Crossing(board, point):
		return Crossing
	case around.Len() == 3:
		return Side
	case pattern.Crossing(board, around.First()):
		return MiddleCorner
	default:
		return Corner
	}
}

func aimOf(p morris.Position, m morris.Move) Aim {
	const halfTurn morris.Symmetry = 2
	switch {
	case m.Take != morris.NoPoint:
		return Mill
	case effect.Has(effect.TwoThreats, p, m):
		return Fork
	case effect.Has(effect.BlocksMill, p, m):
		return Block
	case effect.Has(effect.Threatens, p, m):
		return Threat
	case p.Stones(p.Turn()).Has(halfTurn.Point(m.To)):
		return Opposite
	case p.Board().Neighbours(m.To.Set())&p.Stones(p.Turn().Opponent()) != 0:
		return Contact
	case p.Empty() == p.Board().Points():
		return First
	default:
		return Apart
	}
}
