package middlegame

import (
	"fmt"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/tablebase"
)

// A Diagram is a position that shows a chapter's idea, with a line to play out.
type Diagram struct {
	Goal     puzzle.Goal
	position string

	// line begins with the right move or else with the natural mistake, and goes on with best play.
	// It ends with a capture or a blockade: by the player after the right move, and by the opponent
	// after the mistake.
	line string
}

// Position returns the diagram's position.
func (d Diagram) Position() morris.Position { return d.Game().PositionAt(0) }

// Game returns the diagram's line, played out.
func (d Diagram) Game() *morris.Game {
	p, err := morris.DefaultRules().ParsePosition(d.position)
	if err != nil {
		panic(err) // A test reads the same text.
	}
	game := morris.NewGame(p)
	for name := range strings.FieldsSeq(d.line) {
		m, err := game.Position().ParseMove(name)
		if err != nil {
			panic(err)
		}
		_ = game.Play(m) // It has just been found legal.
	}
	return game
}

// Key returns the right move in the chapter's diagram.
func (c Chapter) Key() Answer {
	answer, _ := c.Answer(c.Diagram.Position()) // CheckDiagram refuses a diagram without one.
	return answer
}

// CheckDiagram tests what the diagram claims, as far as that needs no tables.
func (c Chapter) CheckDiagram() error {
	game := c.Diagram.Game()
	p, moves, last := game.PositionAt(0), game.Moves(), game.Len()-1
	key, ok := c.Answer(p)
	if !ok || !c.Allows(c.Diagram.Goal) {
		return fmt.Errorf("%s: the diagram does not show the idea", c.Name)
	}
	reason := c.Reasons[slices.IndexFunc(c.Reasons, func(r Reason) bool { return r.Name == key.Reason })]
	right, playerMovesLast := moves[0] == key.Move, last%2 == 0
	if !right && !reason.tempts(moveOf(p, moves[0])) {
		return fmt.Errorf("%s: %s is neither the right move nor the natural mistake", c.Name, moves[0])
	}
	if right != playerMovesLast || !tactics.Captures(game.PositionAt(last), moves[last]) {
		return fmt.Errorf("%s: the diagram's line does not end with the right side's capture", c.Name)
	}
	return nil
}

// CheckDiagramValues tests against the full tables that the key alone reaches the diagram's goal,
// and that no later move of the line gives anything away.
func (c Chapter) CheckDiagramValues(tables *tablebase.Tables) error {
	game := c.Diagram.Game()
	for i, m := range game.Moves() {
		ranked, err := tables.Rank(game.PositionAt(i))
		if err != nil {
			return err
		} else if !tablebase.AllKnown(ranked) {
			return fmt.Errorf("%s: the tables do not hold %s", c.Name, game.PositionAt(i))
		}
		best := ranked[0]
		if i == 0 && (best.Move != c.Key().Move || best.Value != c.Diagram.Goal.Value() || ranked[1].Value == best.Value) {
			return fmt.Errorf("%s: %s is not the only move to %s", c.Name, c.Key().Move, c.Diagram.Goal)
		}
		if i > 0 && !slices.Contains(ranked, tablebase.Ranked{Move: m, Verdict: best.Verdict}) {
			return fmt.Errorf("%s: %s is not best play", c.Name, m)
		}
	}
	return nil
}
