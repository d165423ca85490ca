package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"example.com/morris"
	"example.com/morris/internal/terminal/progress"
)

type exportCmd struct {
	Dir     string `arg:"" help:"The folder to write; it is made if need be."`
	Compact bool   `help:"Take the large tables of only one rule set, and only those that a move of search cannot recover: under 950 MB in all."`
	Live    string `placeholder:"URL" help:"Play live games through the morris serve at this address, which needs --origin for this site."`
	urlFlag
	solvedFlags
}

func (c *exportCmd) Run(ctx context.Context, rules morris.Rules) error {
	if c.Dir == "" {
		return errors.New("the folder's name is empty")
	}
	if !c.Compact && rules != morris.DefaultRules() {
		return errors.New("the flags for the rules go with --compact")
	}
	game, err := c.site(c.Tables)
	if err != nil {
		return err
	}
	if c.Live != "" {
		if err := game.UseLiveServer(c.Live); err != nil {
			return fmt.Errorf("--live: %w", err)
		}
	}
	const whole = 1000
	bar := progress.New(os.Stderr, "Exporting", whole)
	report := func(done, total int64) { bar.Set(whole * done / max(total, 1)) }
	var size int64
	if c.Compact {
		size, err = game.ExportCompact(ctx, c.Dir, rules, report)
	} else {
		size, err = game.Export(ctx, c.Dir, report)
	}
	bar.Close()
	if err != nil {
		return err
	}
	fmt.Printf("Exported %.1f MB to %s\n", float64(size)/1e6, c.Dir)
	return nil
}
