package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"example.com/morris"
	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/lab/mine"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

type puzzlesCmd struct {
	Mine    mineCmd         `cmd:"" help:"Find puzzles in the computer's games and print a puzzle file. Interrupted, it goes on where it stopped."`
	Chapter chapterCmd      `cmd:"" help:"Find puzzles for a chapter of the middle game's course, and print a puzzle file. Interrupted, it goes on where it stopped."`
	Values  valuesCmd       `cmd:"" help:"Print a puzzle file again, with the value of every wrong move."`
	Check   checkPuzzlesCmd `cmd:"" help:"Check every move of a puzzle file against the tables."`
}

type mineCmd struct {
	ruleFlags
	tablesFlag

	Count int    `default:"600" placeholder:"N" help:"How many puzzles; a multiple of 10 (default: ${default})."`
	Seed  uint64 `default:"1" placeholder:"N" help:"Chooses the games (default: ${default})."`

	AddTo    *os.File `placeholder:"FILE" help:"Print this file's puzzles first, and add longer ones and those of its rare themes."`
	PerTheme int      `default:"50" placeholder:"N" help:"With --add-to, the fewest puzzles of every theme (default: ${default})."`
}

func (c *mineCmd) Run(ctx context.Context, rules morris.Rules) (err error) {
	const most = 50_000
	if c.Count <= 0 || c.Count > most || c.Count%mine.Buckets != 0 {
		return fmt.Errorf("--count is %d: want a multiple of %d up to %d, for five grades in two phases", c.Count, mine.Buckets, most)
	}
	if err := inRange("--per-theme", c.PerTheme, 0, most); err != nil {
		return err
	}
	options := mine.Options{Rules: rules, Count: c.Count, Seed: c.Seed, PerTheme: c.PerTheme, Journals: c.Tables}
	if c.AddTo != nil {
		if options.Base, err = readPuzzles(c.AddTo); err != nil {
			return err
		}
	}
	bar := progress.New(os.Stderr, "Mining", int64(c.Count))
	puzzles, err := mine.Mine(ctx, local.Open(c.Tables), options, bar)
	bar.Close()
	if err != nil {
		return err
	}
	_, err = fmt.Print(puzzle.Format(puzzles))
	return err
}

type chapterCmd struct {
	tablesFlag

	Name  string `arg:"" help:"The chapter, such as lockMill."`
	Count int    `default:"72" placeholder:"N" help:"How many puzzles (default: ${default})."`
	Seed  uint64 `default:"1" placeholder:"N" help:"Chooses the games (default: ${default})."`
}

func (c *chapterCmd) Run(ctx context.Context) error {
	const most = 5000
	if err := inRange("--count", c.Count, 1, most); err != nil {
		return err
	}
	chapter, err := middlegame.Named(c.Name)
	if err != nil {
		return err
	}
	options := mine.Options{Rules: morris.DefaultRules(), Count: c.Count, Seed: c.Seed, Journals: c.Tables}
	bar := progress.New(os.Stderr, "Mining", int64(c.Count))
	puzzles, err := mine.Chapter(ctx, local.Open(c.Tables), chapter, options, bar)
	if bar.Close(); err != nil {
		return err
	}
	_, err = fmt.Print(puzzle.Format(puzzles))
	return err
}

type puzzleFile struct {
	tablesFlag

	File *os.File `arg:"" help:"The puzzle file, or - for standard input."`
}

type valuesCmd struct{ puzzleFile }

func (c *valuesCmd) Run() error {
	puzzles, err := readPuzzles(c.File)
	if err != nil {
		return err
	}
	if err := mine.AddValues(local.Open(c.Tables), puzzles); err != nil {
		return err
	}
	_, err = fmt.Print(puzzle.Format(puzzles))
	return err
}

type checkPuzzlesCmd struct{ puzzleFile }

func (c *checkPuzzlesCmd) Run() error {
	puzzles, err := readPuzzles(c.File)
	if err != nil {
		return err
	}
	return checkPuzzles(local.Open(c.Tables), puzzles)
}

func checkPuzzles(tables *tablebase.Tables, puzzles []puzzle.Puzzle) error {
	for _, p := range puzzles {
		if err := mine.Check(tables, p); err != nil {
			return err
		}
	}
	_, err := fmt.Printf("All %d puzzles agree with the tables.\n", len(puzzles))
	return err
}

func readPuzzles(file *os.File) ([]puzzle.Puzzle, error) {
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, puzzle.MaxSize+1))
	if err != nil {
		return nil, err
	}
	return puzzle.Parse(string(text))
}
