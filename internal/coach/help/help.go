// Package help decides whether showing verdicts would help a player in a game that is still
// going on. It compares positions, so it does not matter how the player got there: by a
// button, by a link, or by setting the position up, even turned or mirrored.
package help

import (
	"slices"

	"example.com/morris"
)

// openingStones is how many stones must have been placed for a position to stand for one
// game. Before that, many games pass through the same few.
const openingStones = 8

func inOpening(p morris.Position) bool {
	return 2*p.Rules().Variant.Stones()-p.Hand(morris.White)-p.Hand(morris.Black) < openingStones
}

// Given reports whether verdicts on a line, up to its last position, help in a game. An
// active game is on the board or is live. In a game that was put aside, only the position
// where it stopped matters, and only past the opening. Otherwise an abandoned game would
// keep the player from studying its opening.
func Given(line, game *morris.Game, active bool) bool {
	current, shown := game.Position(), line.Position()
	isShown := func(p morris.Position) bool { return alike(p, shown) }
	isCurrent := func(p morris.Position) bool { return alike(p, current) }
	switch {
	case current == game.Rules().Start():
		return false
	case active && (begins(game, line) || !inOpening(shown) && slices.ContainsFunc(positions(game), isShown)):
		return true
	case inOpening(current):
		return active && slices.ContainsFunc(positions(line)[max(0, line.Len()-1):], isCurrent)
	}
	leadsThere := func(m morris.Move) bool { return isShown(current.After(m)) }
	return slices.ContainsFunc(positions(line), isCurrent) || slices.ContainsFunc(current.Moves(), leadsThere)
}

// begins reports whether a game begins with the moves of a line, which has some.
func begins(game, line *morris.Game) bool {
	n := line.Len()
	return n > 0 && n <= game.Len() && game.PositionAt(0) == line.PositionAt(0) && slices.Equal(game.Moves()[:n], line.Moves())
}

func positions(game *morris.Game) []morris.Position {
	all := make([]morris.Position, game.Len()+1)
	for i := range all {
		all[i] = game.PositionAt(i)
	}
	return all
}

// alike reports whether the side to move has the same stones before it in p as in some image
// of q. Colours, quiet counts and rules other than the board do not matter.
func alike(p, q morris.Position) bool {
	a, b := p.Turn(), q.Turn()
	if p.Hand(a) != q.Hand(b) || p.Hand(a.Opponent()) != q.Hand(b.Opponent()) || p.Count(a) != q.Count(b) ||
		!slices.Equal(p.Board().Mills(), q.Board().Mills()) {
		return false
	}
	return slices.ContainsFunc(p.Board().Symmetries(), func(s morris.Symmetry) bool {
		return s.Set(q.Stones(b)) == p.Stones(a) && s.Set(q.Stones(b.Opponent())) == p.Stones(a.Opponent())
	})
}
