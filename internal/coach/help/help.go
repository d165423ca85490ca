// Package help says when a verdict is one on a game that is still being played. It goes
// by the stones, so it does not matter how the player came to the position: by a button, a
// link, or setting it up by hand, turned or mirrored.
package help

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/image"
)

// openingStones is how many stones must have been placed for a position to stand for one
// game. Before that, many games pass through the same few.
const openingStones = 8

func inOpening(p morris.Position) bool {
	return 2*p.Rules().Variant.Stones()-p.Hand(morris.White)-p.Hand(morris.Black) < openingStones
}

// Given reports whether verdicts on a line, up to its last position, help in a game. An
// active game is on the board or is live. For any other, such as one that was left for
// another, only the decision that is due matters, and only past the opening: it would
// otherwise stand in the way of studying openings for ever.
func Given(line, game *morris.Game, active bool) bool {
	due, shown := game.Position(), line.Position()
	isShown := func(p morris.Position) bool { return image.Alike(p, shown) }
	isDue := func(p morris.Position) bool { return image.Alike(p, due) }
	switch {
	case due == game.Rules().Start():
		return false
	case active && (begins(game, line) || !inOpening(shown) && slices.ContainsFunc(positions(game), isShown)):
		return true
	case inOpening(due):
		return active && slices.ContainsFunc(positions(line)[max(0, line.Len()-1):], isDue)
	}
	leadsThere := func(m morris.Move) bool { return isShown(due.After(m)) }
	return slices.ContainsFunc(positions(line), isDue) || slices.ContainsFunc(due.Moves(), leadsThere)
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
