package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/endgame"
	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/lab/audit"
	"example.com/morris/internal/lab/mine"
	"example.com/morris/internal/site"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

type checkCmd struct {
	tablesFlag

	Games int    `default:"200" placeholder:"N" help:"How many fresh games to review (default: ${default})."`
	Seed  uint64 `placeholder:"N" help:"Chooses the games. By default they are new at every run."`
}

func (c *checkCmd) Run(ctx context.Context) error {
	const mostGames = 100_000
	if err := inRange("--games", c.Games, 0, mostGames); err != nil {
		return err
	}
	tables := local.Open(c.Tables)
	if err := c.checkBuiltIn(tables); err != nil || c.Games == 0 {
		return err
	}
	options := audit.Options{
		Rules: morris.DefaultRules(), Games: c.Games, Seed: c.Seed, Extracts: local.OpenExtracts(),
		Log: filepath.Join(c.Tables, ".checking"), Program: versionName(),
	}
	bar := progress.New(os.Stderr, "Reviewing", int64(c.Games))
	tally, seed, err := audit.Run(ctx, tables, options, bar)
	if bar.Close(); err != nil {
		return err
	}
	fmt.Printf("All %d facts stated in the reviews of %d games from seed %d, and in the puzzles of their %d flagged moves, agree with the tables.\n",
		tally.Facts, c.Games, seed, tally.Mistakes)
	fmt.Printf("%d of those puzzles rest on estimates. Where there was a better move, they accept %d moves, of which %d are among the %d best.\n",
		tally.Estimated, tally.Accepted, tally.AcceptedRightly, tally.Best)
	return nil
}

// checkBuiltIn checks the extracts, the two courses and the puzzles. It compares
// the extracts byte for byte, which covers the opening explorer and the drills.
func (c *checkCmd) checkBuiltIn(tables *tablebase.Tables) error {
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

	for _, e := range endgame.Course() {
		if err := errors.Join(e.Check(tables), e.CheckShare(tables)); err != nil {
			return err
		}
	}
	fmt.Printf("All %d endgames of the course agree with the tables.\n", len(endgame.Course()))

	if err := checkMiddlegame(tables); err != nil {
		return err
	}

	file, err := site.Puzzles()
	if err != nil {
		return err
	}
	puzzles, err := puzzle.Parse(string(file))
	if err != nil {
		return err
	}
	for _, rules := range tablebase.Large() {
		isOfRules := func(p puzzle.Puzzle) bool { return p.Position.Rules() == rules }
		if !slices.ContainsFunc(puzzles, isOfRules) {
			continue
		}
		if solved, err := tables.Complete(rules); err != nil {
			return err
		} else if !solved {
			fmt.Fprintf(os.Stderr, "note: the puzzles of %v are not checked, since its tables are not in %s\n", rules, c.Tables)
			puzzles = slices.DeleteFunc(puzzles, isOfRules)
		}
	}
	return checkPuzzles(tables, puzzles)
}

// checkMiddlegame checks each chapter's diagram and line, and the idea and the values of each of its puzzles.
func checkMiddlegame(tables *tablebase.Tables) error {
	checked := 0
	for _, c := range middlegame.Course() {
		if err := errors.Join(c.CheckDiagram(), c.CheckDiagramValues(tables)); err != nil {
			return err
		}
		file, err := site.ChapterPuzzles(c.File())
		if err != nil {
			return err
		}
		puzzles, err := puzzle.Parse(string(file))
		if err != nil {
			return fmt.Errorf("%s: %w", c.File(), err)
		}
		for _, p := range puzzles {
			if err := errors.Join(c.Check(p), mine.Check(tables, p)); err != nil {
				return err
			}
		}
		checked += len(puzzles)
	}
	fmt.Printf("All %d chapters of the middle game and their %d puzzles agree with the tables.\n", len(middlegame.Course()), checked)
	return nil
}
