package main

import (
	"context"
	"fmt"

	"example.com/morris/internal/live"
	"example.com/morris/internal/live/store"
)

type backupCmd struct {
	File string `arg:"" help:"The file to write. An earlier backup there is replaced."`
	storeFlags
}

func (c *backupCmd) Run(ctx context.Context) error {
	backend, err := c.backend(stderrLog())
	if err != nil {
		return err
	}
	backup, err := store.WriteBackup(ctx, backend, c.File)
	if err == nil {
		fmt.Printf("Games in %s: %d\n", c.File, live.GamesIn(backup))
	}
	return err
}
