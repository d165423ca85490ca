package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"iter"
	"os"
	"runtime/debug"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

type replayCmd struct {
	recordFile

	JSON bool `help:"Print one line of JSON for each game."`
}

// recordFile names a file of games. Its rule flags are for what the games' tags
// leave open.
type recordFile struct {
	ruleFlags

	File string `arg:"" help:"The record, or - for standard input."`
}

// replayedGame is a line of replay --json.
type replayedGame struct {
	Variant  string   `json:"variant"`
	Flying   bool     `json:"flying"`
	Start    string   `json:"start"`
	Moves    []string `json:"moves"`
	Position string   `json:"position"`
	Result   string   `json:"result"`
}

// replayMemory makes the collector work harder only for a game with millions of
// moves or remarks, whose garbage would otherwise double its memory.
const replayMemory = 200 << 20

func (c *replayCmd) Run() error {
	debug.SetMemoryLimit(min(replayMemory, debug.SetMemoryLimit(-1)))
	records, err := c.read()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	for i, r := range records {
		if c.JSON {
			if err := json.NewEncoder(out).Encode(replayed(r)); err != nil {
				return err
			}
			continue
		}
		if i > 0 {
			fmt.Fprintln(out)
		}
		fmt.Fprint(out, r)
	}
	return out.Flush()
}

func replayed(r record.Record) replayedGame {
	start := r.Game.PositionAt(0)
	return replayedGame{
		Variant:  start.Rules().Variant.String(),
		Flying:   start.Rules().Flying,
		Start:    start.String(),
		Moves:    moveNames(r.Game.Moves()),
		Position: r.Game.Position().String(),
		Result:   r.Result().String(),
	}
}

func moveNames(moves []morris.Move) []string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	return names
}

// read checks every game in the file. It then yields them one at a time, each after
// printing the importer's notes on it.
func (f recordFile) read() (iter.Seq2[int, record.Record], error) {
	rules, err := f.rules()
	if err != nil {
		return nil, err
	}
	in := os.Stdin
	if f.File != "-" {
		if in, err = os.Open(f.File); err != nil {
			return nil, err
		}
		defer in.Close()
	}
	games, count, err := importer.Read(in, rules)
	if err != nil {
		return nil, err
	}
	return func(yield func(int, record.Record) bool) {
		i := 0
		for r := range games {
			for _, note := range r.Notes {
				if count > 1 {
					note = fmt.Errorf("game %d: %w", i+1, note)
				}
				fmt.Fprintln(os.Stderr, "note:", note)
			}
			if !yield(i, r) {
				return
			}
			i++
		}
	}, nil
}
