package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/lab/mine"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

type puzzlesCmd struct {
	Mine  mineCmd         `cmd:"" help:"Find puzzles in the computer's games and print a puzzle file. Interrupted, it goes on where it stopped."`
	Check checkPuzzlesCmd `cmd:"" help:"Check every move of a puzzle file against the tables."`
}

type mineCmd struct {
	ruleFlags
	tablesFlag

	Count int    `default:"600" placeholder:"N" help:"How many puzzles; a multiple of 10 (default: ${default})."`
	Seed  uint64 `default:"1" placeholder:"N" help:"Chooses the games (default: ${default})."`
}

func (c *mineCmd) Run(ctx context.Context) error {
	const most = 50_000
	rules, err := c.rules()
	if err != nil {
		return err
	}
	if c.Count <= 0 || c.Count > most || c.Count%mine.Shelves != 0 {
		return fmt.Errorf("--count is %d: want a multiple of %d up to %d, for five grades in two phases", c.Count, mine.Shelves, most)
	}
	bar := progress.New(os.Stderr, "Mining", int64(c.Count))
	options := mine.Options{Rules: rules, PerShelf: c.Count / mine.Shelves, Seed: c.Seed, Journals: c.Tables}
	puzzles, err := mine.Mine(ctx, local.Open(c.Tables), options, bar)
	bar.Close()
	if err != nil {
		return err
	}
	_, err = fmt.Print(puzzle.Format(puzzles))
	return err
}

type checkPuzzlesCmd struct {
	tablesFlag

	File *os.File `arg:"" help:"The puzzle file, or - for standard input."`
}

func (c *checkPuzzlesCmd) Run() error {
	defer c.File.Close()
	text, err := io.ReadAll(io.LimitReader(c.File, puzzle.MaxSize+1))
	if err != nil {
		return err
	}
	puzzles, err := puzzle.Parse(string(text))
	if err != nil {
		return err
	}
	tables := local.Open(c.Tables)
	for _, p := range puzzles {
		if err := mine.Check(tables, p); err != nil {
			return err
		}
	}
	_, err = fmt.Printf("All %d puzzles agree with the tables.\n", len(puzzles))
	return err
}
