package session

import (
	"slices"
	"strings"

	"example.com/morris"
)

// practiceInfix joins a finished game's ID and a name to make the ID of its practice copy.
const practiceInfix = ".practice-"

// Apply carries out an action in the game in progress. A result is final, so an Undo after
// the end leaves the game as it is, and replaces it with a copy that is practice. The
// name, which is one word, tells that copy from any other.
func (recent *RecentGames) Apply(who morris.Color, a Action, name string) Refusal {
	if saved := recent.current; a.Verb == Undo && saved.Over() && saved.May(who, Undo) == Accepted && recent.Original() == saved {
		recent.replaced, recent.current = saved, &SavedGame{Session: saved.Clone(), ID: saved.ID + practiceInfix + name, Side: saved.Side, Practice: true}
	}
	return recent.current.Apply(who, a)
}

// Original returns the finished game of which the one in progress is a copy, if that is
// still the replaced game. Otherwise it returns the game in progress. A rematch has its settings.
func (recent *RecentGames) Original() *SavedGame {
	if recent.replaced != nil && strings.HasPrefix(recent.current.ID, recent.replaced.ID+practiceInfix) {
		return recent.replaced
	}
	return recent.current
}

// WorthKeeping reports whether anything would be lost with one of the games: something
// that a person did, or did and took back, or the position that they chose to play from. A
// copy that has no move of its own yet holds nothing.
func (recent *RecentGames) WorthKeeping(saved *SavedGame) bool {
	if original := recent.Original(); saved != original && saved == recent.current {
		_, taking := saved.Pending()
		return taking || !slices.Equal(saved.Line().Moves(), original.game.Moves())
	}
	return saved.begun() || len(saved.undone) > 0 || saved.Practice
}
