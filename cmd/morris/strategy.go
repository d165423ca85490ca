package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"example.com/morris/internal/disk"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/lab/builder"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

type strategyCmd struct {
	File string `arg:"" help:"Where to write the strategy."`
	Work string `placeholder:"DIR" help:"Where a stopped run resumes from (default: strategy, in the folder of tables)."`
	boardFlags
	tablesFlag
}

func (c *strategyCmd) Run(ctx context.Context) error {
	rules, err := ruleFlags{boardFlags: c.boardFlags, DrawLimit: 0}.ProvideRules()
	if err != nil {
		return err
	}
	if err := strategy.Supports(rules); err != nil {
		return err
	}
	if err := hasFolder(c.File); err != nil {
		return err
	}
	options := builder.Options{Rules: rules, Tables: local.Open(c.Tables), Work: cmp.Or(c.Work, filepath.Join(c.Tables, "strategy"))}
	bar := progress.New(os.Stderr, "Building", options.Effort())
	file, err := builder.Run(ctx, options, bar)
	bar.Close()
	if err != nil {
		return err
	}
	if err := disk.Write(c.File, bytes.NewReader(file)); err != nil {
		return err
	}
	fmt.Printf("Wrote %d bytes. It is not proved until morris prove has passed on it.\n", len(file))
	return nil
}
