package main

import (
	"context"
	"os"

	"example.com/morris"
	"example.com/morris/internal/engine/uci"
)

type perftCmd struct {
	Depth    int     `arg:"" help:"The number of moves in each sequence."`
	Position *string `placeholder:"P" help:"Where to count from (default: the start). Its board gives the variant."`
	ruleFlags
}

func (c *perftCmd) Run(ctx context.Context, rules morris.Rules) error {
	if c.Position == nil {
		return uci.Perft(ctx, os.Stdout, rules.Start(), c.Depth)
	}
	p, err := rules.ParsePosition(*c.Position)
	if err != nil {
		return err
	}
	return uci.Perft(ctx, os.Stdout, p, c.Depth)
}
