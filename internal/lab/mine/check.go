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

// Check holds a puzzle against the tables. At each of the solver's turns the
// line's move must reach the goal and no other may, and no reply may give away
// more than the goal. Every value that it gives a move must be the true one.
func Check(tables *tablebase.Tables, p puzzle.Puzzle) error {
	goal, reply := p.Goal.Value(), p.Goal.Value().Opposite()
	for i, m := range p.Line {
		ranked, err := rank(tables, p.PositionAt(i))
		if err != nil {
			return err
		}
		for _, r := range ranked {
			solver, played := i%2 == 0, r.Move == m
			misvalued := solver && p.Values != nil && p.Question(i/2).ValueOf(r.Move) != r.Value
			if misvalued || solver && played && r.Value != goal || solver && !played && r.Value >= goal || !solver && played && r.Value != reply {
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
		p.Values = make([]puzzle.Values, p.Steps())
		for step := range p.Values {
			ranked, err := rank(tables, p.PositionAt(2*step))
			if err != nil {
				return err
			}
			p.Values[step] = puzzle.ValuesOf(ranked)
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
	for _, r := range ranked {
		if err == nil && r.Value == tablebase.Unknown {
			return nil, ErrNoTables
		}
	}
	return ranked, err
}
