package middlegame

import (
	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// A move is a legal move with the positions on either side of it.
type move struct {
	morris.Move
	before, after morris.Position
	us, them      morris.Color
}

func moveOf(p morris.Position, m morris.Move) move {
	return move{m, p, p.After(m), p.Turn(), p.Turn().Opponent()}
}

func movesOf(p morris.Position) (moves []move) {
	for _, m := range p.Moves() {
		moves = append(moves, moveOf(p, m))
	}
	return moves
}

func (m move) takes() bool { return m.Take != morris.NoPoint }

func (m move) threatens() bool { return effect.Has(effect.Threatens, m.before, m.Move) }

// lines reports whether the stone arrives in a line with one more of its side and an empty point.
func (m move) lines() bool {
	return pattern.MillsAt(m.after, m.us, gaps(m.after, m.us)).Has(m.To)
}

// opens reports whether the stone leaves a mill.
func (m move) opens() bool { return mills(m.before, m.us).Has(m.From) }

// costsStone reports whether the opponent can then force a capture or a blockade within a few moves.
func (m move) costsStone() bool { return tactics.MovesToCapture(m.after, m.them) > 0 }

// leads reports whether the move scores clearly more than every other.
func (m move) leads(score func(move) int) bool {
	own := score(m)
	for _, other := range m.before.Moves() {
		if other != m.Move && score(moveOf(m.before, other)) > own-clearLead {
			return false
		}
	}
	return true
}

// mills returns the stones of c's that stand in mills.
func mills(p morris.Position, c morris.Color) morris.Set { return p.Board().InMills(p.Stones(c)) }

// gaps returns the empty points of the lines in which c has two stones.
func gaps(p morris.Position, c morris.Color) morris.Set {
	return p.Board().Closers(p.Stones(c)) & p.Empty()
}

// beside returns the stones of c's that stand next to one of the points.
func beside(p morris.Position, c morris.Color, points morris.Set) morris.Set {
	return p.Stones(c) & p.Board().Neighbours(points)
}

// locked reports whether c has a mill, and can open none safely.
func locked(p morris.Position, c morris.Color) bool {
	all := mills(p, c)
	return all != 0 && pattern.Locked(p, c, all)
}

func when(condition bool, points morris.Set) morris.Set {
	if condition {
		return points
	}
	return 0
}
