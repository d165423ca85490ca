package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"example.com/morris/internal/coach/endgame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/site"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

type checkCmd struct{ tablesFlag }

// Run compares the extracts byte for byte, which covers every value and trap of the
// opening explorer, and every verdict of a drill.
func (c *checkCmd) Run() error {
	for _, e := range tablebase.Extracts() {
		want, err := local.Dir(c.Tables).Extract(e)
		if err != nil {
			return err
		}
		if got, _ := local.Extracts.ReadFile(e.Name); !bytes.Equal(got, want) {
			return fmt.Errorf("the built-in %s differs from the tables in %s", e.Name, c.Tables)
		}
	}
	fmt.Printf("All %d extracts, of the opening and the endgames, equal the tables.\n", len(tablebase.Extracts()))

	tables := local.Open(c.Tables)
	for _, e := range endgame.Course() {
		if err := errors.Join(e.Check(tables), e.CheckShare(tables)); err != nil {
			return err
		}
	}
	fmt.Printf("All %d endgames of the course agree with the tables.\n", len(endgame.Course()))

	file, err := site.Puzzles()
	if err != nil {
		return err
	}
	puzzles, err := puzzle.Parse(string(file))
	if err != nil {
		return err
	}
	for _, rules := range slices.Concat(network.Twelve.RuleSets(), network.Lasker.RuleSets()) {
		if solved, err := tables.Complete(rules); err != nil {
			return err
		} else if !solved {
			fmt.Fprintf(os.Stderr, "note: the puzzles of %v are not checked, since its tables are not in %s\n", rules, c.Tables)
			puzzles = slices.DeleteFunc(puzzles, func(p puzzle.Puzzle) bool { return p.Position.Rules() == rules })
		}
	}
	return checkPuzzles(tables, puzzles)
}
