package session

import (
	"slices"
	"strings"

	"example.com/morris"
)

// copyMark stands in the ID of a finished game's copy, between that game's ID and the copy's name.
const copyMark = ".practice-"

// Apply has a player act in the game in progress. A result stands once it is reached: an
// Undo after the end shelves the game as it is, and goes on in a copy that is practice. The
// name, which is one word, tells that copy from any other.
func (sh *Shelf) Apply(who morris.Color, a Action, name string) Refusal {
	if k := sh.current; a.Verb == Undo && k.Over() && k.May(who, Undo) == Accepted && sh.Original() == k {
		sh.replaced, sh.current = k, &Kept{Session: k.Clone(), ID: k.ID + copyMark + name, Side: k.Side, Practice: true}
	}
	return sh.current.Apply(who, a)
}

// Original returns the finished game of which the one in progress is a copy, while that is
// on the shelf, and otherwise the game in progress. A rematch is a game like this one.
func (sh *Shelf) Original() *Kept {
	if sh.replaced != nil && strings.HasPrefix(sh.current.ID, sh.replaced.ID+copyMark) {
		return sh.replaced
	}
	return sh.current
}

// WorthKeeping reports whether anything would be lost with one of the shelf's games: something
// that a person did, or did and took back, or the position that they chose to play from. A
// copy that has no move of its own yet holds nothing.
func (sh *Shelf) WorthKeeping(k *Kept) bool {
	if original := sh.Original(); k != original && k == sh.current {
		_, taking := k.Pending()
		return taking || !slices.Equal(k.Line().Moves(), original.game.Moves())
	}
	return k.begun() || len(k.undone) > 0 || k.Practice
}
