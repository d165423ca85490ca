package mine

import (
	"errors"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
)

// ErrNoTables means that the tables do not cover a position.
var ErrNoTables = errors.New("the tables for these rules are missing or incomplete: run morris solve")

// Check tests a puzzle against the tables. At each of the solver's turns the
// line's move must reach the goal and no other may, and no reply may give away
// more than the goal. Every value that it gives a move must be the true one.
func Check(tables *tablebase.Tables, p puzzle.Puzzle) error {
	goal := p.Goal.Value()
	lineValues := [2]tablebase.Value{goal, goal.Opposite()}
	for i, m := range p.Line {
		ranked, err := rank(tables, p.PositionAt(i))
		if err != nil {
			return err
		}
		for _, r := range ranked {
			solver, inLine := i%2 == 0, r.Move == m
			wrongValue := solver && p.Values != nil && p.Question(i/2).ValueOf(r.Move) != r.Value
			wrongMove := inLine && r.Value != lineValues[i%2]
			secondSolution := solver && !inLine && r.Value >= goal
			if wrongValue || wrongMove || secondSolution {
				return fmt.Errorf("puzzle %q: at move %d of its line, %s is a %s", p.Position, i+1, r.Move, r.Value)
			}
		}
	}
	return nil
}

// AddValues checks puzzles, and gives each the value of every move at the solver's turns.
func AddValues(tables *tablebase.Tables, puzzles []puzzle.Puzzle) error {
	for i := range puzzles {
		p := &puzzles[i]
		p.Values = make([]puzzle.Values, p.Turns())
		for turn := range p.Values {
			ranked, err := rank(tables, p.PositionAt(2*turn))
			if err != nil {
				return err
			}
			p.Values[turn] = puzzle.ValuesOf(ranked)
		}
		if err := Check(tables, *p); err != nil {
			return err
		}
	}
	return nil
}

// rank returns the verdict on every move, best first.
func rank(tables *tablebase.Tables, p morris.Position) ([]tablebase.Ranked, error) {
	ranked, err := tables.Rank(p)
	if err == nil && len(ranked) > 0 && !tablebase.AllKnown(ranked) {
		return nil, ErrNoTables
	}
	return ranked, err
}
