package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"example.com/morris/internal/site"
	"example.com/morris/internal/terminal/progress"
)

type exportCmd struct {
	Dir string `arg:"" help:"The folder to write; it is made if need be."`
	tablesFlag
}

func (c *exportCmd) Run(ctx context.Context) error {
	if c.Dir == "" {
		return errors.New("the folder's name is empty")
	}
	game, err := site.New(c.Tables)
	if err != nil {
		return err
	}
	const steps = 1000
	bar := progress.New(os.Stderr, "Exporting", steps)
	size, err := game.Export(ctx, c.Dir, func(done, total int64) { bar.Set(steps * done / max(total, 1)) })
	bar.Close()
	if err != nil {
		return err
	}
	fmt.Printf("Exported %.1f MB to %s\n", float64(size)/1e6, c.Dir)
	return nil
}
