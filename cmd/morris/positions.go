package main

import (
	"context"
	"fmt"
	"os"

	"example.com/morris"
	"example.com/morris/internal/engine/uci"
	"example.com/morris/internal/lab/grade"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

type positionsCmd struct {
	Kind  string `arg:"" enum:"openings,critical,endgames" help:"Drawn openings, critical positions or won endgames: one of ${enum}."`
	Count int    `default:"100" placeholder:"N" help:"How many (default: ${default})."`
	Seed  uint32 `default:"1" placeholder:"N" help:"Decides which (default: ${default})."`
	ruleFlags
	tablesFlag
}

func (c *positionsCmd) Run(ctx context.Context, rules morris.Rules) (err error) {
	if err := inRange("--count", c.Count, 1, 100_000); err != nil {
		return err
	}
	picker := grade.NewPicker(rules, local.Open(c.Tables), uint64(c.Seed))
	bar := progress.New(os.Stderr, "Picking", int64(c.Count))
	defer bar.Close()
	var list []byte
	for n := range c.Count {
		var game *morris.Game
		switch c.Kind {
		case "openings":
			game, err = picker.Opening(ctx)
		case "critical":
			game, err = picker.Critical(ctx, n%2 == 0)
		default:
			game, err = picker.Endgame(ctx, n)
		}
		if err != nil {
			return err
		}
		list = fmt.Appendln(list, uci.FormatGame(game))
		bar.Add(1)
	}
	bar.Close()
	_, err = os.Stdout.Write(list)
	return err
}
