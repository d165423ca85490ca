package main

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/solve"
	"example.com/morris/internal/terminal/progress"
)

type solveCmd struct {
	solvedFlags

	MaxStones int  `placeholder:"N" help:"Solve only the moving phase, with up to N stones on the board."`
	Threads   int  `placeholder:"N" help:"The number of threads (default: one for each core)."`
	Portable  bool `help:"Use no vector instructions. The tables are the same."`
	Force     bool `help:"Start even if memory or disk looks too small."`
}

func (c *solveCmd) Run(ctx context.Context, rules morris.Rules) error {
	options := solve.Options{
		Rules: rules, Dir: c.Tables, MaxStones: c.MaxStones,
		Threads: c.Threads, Portable: c.Portable, Force: c.Force,
	}
	if err := options.Validate(); err != nil {
		return err
	}
	// The heap has few pointers, so collecting it often costs little, and saves half a gigabyte.
	debug.SetGCPercent(20)
	start := time.Now()
	bar := progress.New(os.Stderr, "Solving", options.Effort())
	err := solve.Run(ctx, options, bar)
	bar.Close()
	if err != nil {
		return err
	}

	headers, err := c.headers(rules)
	if err != nil {
		return err
	}
	var size int64
	for _, h := range headers {
		size += h.Size
	}
	fmt.Printf("%d tables, %s, in %s (%s)\n", len(headers), solve.Size(size), c.folder(rules), time.Since(start).Round(100*time.Millisecond))
	verdict, err := tablebase.New(local.Dir(c.Tables)).Probe(rules.Start())
	if verdict.Value != tablebase.Unknown {
		fmt.Printf("The value of %s, for White: %s\n", rules, verdict)
	}
	return err
}
