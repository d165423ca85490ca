// Package lesson holds the short lessons that teach the game on the board.
//
// A lesson is a few tasks for White. The words that go with them are the page's,
// found by the names of the lesson and the task, so that they can be translated.
package lesson

import (
	"slices"
	"strings"

	"example.com/morris"
)

// A Lesson teaches one idea in about a minute.
type Lesson struct {
	Name    string
	Variant morris.Variant
	Tasks   []Task
}

// A Task asks for one move. It has a position of its own, or else goes on from the
// player's answer to the task before.
type Task struct {
	Name     string
	position string

	// replies are Black's to that answer. The first that is legal is played, since
	// the answer may have taken any stone.
	replies string

	solvedBy func(morris.Position, morris.Move) bool
}

// Solutions returns every move that does in p what the task asks.
func (t Task) Solutions(p morris.Position) []morris.Move {
	return slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return !t.solvedBy(p, m) })
}

// Game returns the game in which task n is asked, counting from 0. answers are the
// player's to the tasks so far, by name. A solution stands in for one that is
// missing or wrong.
func (l Lesson) Game(n int, answers []string) *morris.Game {
	task := l.Tasks[n]
	if task.position != "" {
		rules := morris.DefaultRules()
		rules.Variant = l.Variant
		return morris.NewGame(must(rules.ParsePosition(task.position)))
	}
	game := l.Game(n-1, answers)
	solutions := l.Tasks[n-1].Solutions(game.Position())
	given := slices.IndexFunc(solutions, func(m morris.Move) bool { return n <= len(answers) && m.String() == answers[n-1] })
	_ = game.Play(solutions[max(given, 0)]) // A solution is legal.
	for reply := range strings.FieldsSeq(task.replies) {
		if game.Play(must(game.Rules().Variant.ParseMove(reply))) == nil {
			break
		}
	}
	return game
}

// must panics on a task that breaks the rules, which the tests rule out.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
