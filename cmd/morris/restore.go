package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"example.com/morris/internal/live"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/terminal/progress"
)

type restoreCmd struct {
	File string `arg:"" help:"What morris backup wrote. It takes the place of all games, which are first copied into the data folder."`
	storeFlags
}

func (c *restoreCmd) Run(ctx context.Context) error {
	backup, err := store.OpenBackup(c.File)
	if err != nil {
		return err
	}
	backend, err := c.backend(stderrLog())
	if err != nil {
		return err
	}
	games, err := backend.Open(ctx)
	if err != nil {
		return err
	}
	defer games.Close()
	if keys, _, err := games.Size(ctx); err != nil {
		return err
	} else if keys > 1 { // One is the heartbeat.
		if err := c.keepReplaced(ctx, backend); err != nil {
			return fmt.Errorf("nothing is restored, since the present games cannot be kept: %w", err)
		}
	}
	bar := progress.New(os.Stderr, "Restoring", int64(backup.Len()))
	err = live.Restore(ctx, backup, games, func() { bar.Add(1) })
	if bar.Close(); err != nil {
		return err
	}
	fmt.Printf("Games restored: %d\n", live.GamesIn(backup))
	return nil
}

func (c *restoreCmd) keepReplaced(ctx context.Context, backend store.Backend) error {
	if err := os.MkdirAll(c.folder(), 0o700); err != nil {
		return err
	}
	path := filepath.Join(c.folder(), time.Now().UTC().Format("replaced-2006-01-02T150405.000.backup"))
	replaced, err := store.WriteBackup(ctx, backend, path)
	if err == nil {
		fmt.Printf("Games from before the restore, kept in %s: %d\n", path, live.GamesIn(replaced))
	}
	return err
}
