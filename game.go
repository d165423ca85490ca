package morris

import "slices"

// A Game is a starting position and the legal moves played from it. Make one
// with [NewGame].
type Game struct {
	positions []Position // one more than moves
	moves     []Move
}

// NewGame returns a game that starts from start.
func NewGame(start Position) *Game { return &Game{positions: []Position{start}} }

// Len returns the number of moves played.
func (g *Game) Len() int { return len(g.moves) }

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Move { return append([]Move(nil), g.moves...) }

// Position returns the current position.
func (g *Game) Position() Position { return g.positions[len(g.moves)] }

// PositionAt returns the position after the first n moves. It panics unless n
// is between 0 and [Game.Len].
func (g *Game) PositionAt(n int) Position { return g.positions[n] }

// Rules returns the rule set that the game is played under.
func (g *Game) Rules() Rules { return g.positions[0].rules }

// Until returns a copy of the game as it was after the first n moves. It panics
// unless n is between 0 and [Game.Len].
func (g *Game) Until(n int) *Game {
	return &Game{positions: slices.Clone(g.positions[: n+1 : len(g.positions)]), moves: slices.Clone(g.moves[:n])}
}

// Outcome says whether the game is over, and how. Prefer it to [Position.Outcome],
// which cannot see a draw by repetition.
func (g *Game) Outcome() Outcome {
	const draws = 3
	outcome := g.Position().Outcome()
	if outcome.Ending == NotEnded && g.Rules().Repetition && g.Occurrences() >= draws {
		return Outcome{Draw, Repeated}
	}
	return outcome
}

// Occurrences returns how often the current stones, hands and side to move have
// occurred in the game, this time included.
func (g *Game) Occurrences() (n int) {
	// No position comes back after a placement or a capture, so the hands are equal.
	p := g.Position()
	for i := g.Len(); i >= max(0, g.Len()-p.Quiet()); i -= 2 {
		if earlier := &g.positions[i]; earlier.mover == p.mover && earlier.other == p.other {
			n++
		}
	}
	return n
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.Outcome().Ending != NotEnded }

// Play makes a move. An illegal one changes nothing, and gives the error of
// [Position.Play].
func (g *Game) Play(m Move) error {
	if g.Over() {
		return illegal(m, ErrGameOver)
	}
	next, err := g.Position().Play(m)
	if err != nil {
		return err
	}
	g.positions, g.moves = append(g.positions, next), append(g.moves, m)
	return nil
}

// Undo takes back the last move and returns it, or reports that there is none.
func (g *Game) Undo() (m Move, ok bool) {
	n := len(g.moves)
	if n == 0 {
		return Move{}, false
	}
	m = g.moves[n-1]
	g.positions, g.moves = g.positions[:n], g.moves[:n-1]
	return m, true
}
