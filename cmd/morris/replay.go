package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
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

func (c *replayCmd) Run(rules morris.Rules) error {
	debug.SetMemoryLimit(min(replayMemory, debug.SetMemoryLimit(-1)))
	out := bufio.NewWriter(os.Stdout)
	err := c.forEachGame(rules, func(i int, r record.Record) error {
		if c.JSON {
			return json.NewEncoder(out).Encode(replayed(r))
		}
		if i > 0 {
			fmt.Fprintln(out)
		}
		_, err := fmt.Fprint(out, r)
		return err
	})
	return cmp.Or(err, out.Flush())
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

// forEachGame checks every game in the file. It then visits them one at a time, each after
// printing the importer's notes on it.
func (f recordFile) forEachGame(rules morris.Rules, visit func(i int, r record.Record) error) (err error) {
	in := os.Stdin
	if f.File != "-" {
		if in, err = os.Open(f.File); err != nil {
			return err
		}
		defer in.Close()
	}
	games, count, err := importer.Read(in, rules)
	if err != nil {
		return err
	}
	i := 0
	for r := range games {
		for _, note := range r.Notes {
			if count > 1 {
				note = fmt.Errorf("game %d: %w", i+1, note)
			}
			fmt.Fprintln(os.Stderr, "note:", note)
		}
		if err := visit(i, r); err != nil {
			return err
		}
		i++
	}
	return nil
}
