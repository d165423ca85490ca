package tactics

import "example.com/morris"

// A Win is a line of play that ends with a capture by the side that begins it. One with no
// moves means that none was found.
type Win struct {
	Start morris.Position
	Moves []morris.Move
}

// ForcedWin returns the quickest capture that the side to move can force, beginning with an
// allowed move, against the longest defence.
func ForcedWin(p morris.Position, allowed func(morris.Move) bool) Win {
	win := Win{Start: p}
	for {
		attacks := QuickestAttacks(p, allowed)
		if len(attacks) == 0 {
			return Win{Start: win.Start}
		}
		win.Moves = append(win.Moves, attacks[0])
		if Captures(p, attacks[0]) {
			return win
		}
		p = p.After(attacks[0])
		defence := LongestDefences(p)[0]
		win.Moves, p, allowed = append(win.Moves, defence), p.After(defence), AnyMove
	}
}

// PositionAt returns the position after the first n moves.
func (w Win) PositionAt(n int) morris.Position {
	p := w.Start
	for _, m := range w.Moves[:n] {
		p = p.After(m)
	}
	return p
}

// End returns the position after the last move.
func (w Win) End() morris.Position { return w.PositionAt(len(w.Moves)) }

// FirstCapture returns the index of the winner's first capture. The line must have moves.
func (w Win) FirstCapture() (i int) {
	for i+2 < len(w.Moves) && !Captures(w.PositionAt(i), w.Moves[i]) {
		i += 2
	}
	return i
}

// Distance counts the winner's moves up to and including its first capture, and reports
// whether the first of them forces a capture that soon against every defence.
func (w Win) Distance() (moves int, forced bool) {
	moves = w.FirstCapture()/2 + 1
	return moves, moves <= horizon(w.Start) && moveForces(w.Start, w.Moves[0], moves)
}

// PositionsAlong returns p, and the position after each move of a line.
func PositionsAlong(p morris.Position, line []morris.Move) []morris.Position {
	positions := []morris.Position{p}
	for i, m := range line {
		positions = append(positions, positions[i].After(m))
	}
	return positions
}
