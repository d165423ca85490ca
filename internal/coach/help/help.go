// Package help decides whether showing verdicts would help a player in a game that is still
// going on. It compares positions, so it does not matter how the player got there: by a
// button, by a link, or by setting the position up, even turned or mirrored.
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
// active game is on the board or is live. In a game that was put aside, only the position
// where it stopped matters, and only past the opening. Otherwise an abandoned game would
// keep the player from studying its opening.
func Given(line, game *morris.Game, active bool) bool {
	current, shown := game.Position(), line.Position()
	isShown := func(p morris.Position) bool { return image.Alike(p, shown) }
	isCurrent := func(p morris.Position) bool { return image.Alike(p, current) }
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
