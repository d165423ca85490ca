package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"

	"example.com/morris/internal/background"
)

// startSolve solves what the tables of nine men's lack, if that is asked for. It runs morris solve
// as a process of its own, so that the solve's threads and memory never hold up a live game.
func (c *serveCmd) startSolve(ctx context.Context) (stop func()) {
	if !c.Solve {
		return func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	var solving sync.WaitGroup
	solving.Go(func() {
		program, err := os.Executable()
		if err == nil {
			cmd := exec.CommandContext(ctx, program, "solve", "--tables="+c.Tables)
			// Through a pipe it writes whole lines, which can stand among those of the log.
			lines := struct{ io.Writer }{os.Stderr}
			cmd.Stdout, cmd.Stderr = lines, lines
			err = background.Run(cmd)
		}
		if err != nil && ctx.Err() == nil {
			fmt.Fprintf(os.Stderr, "note: the solve has stopped (%v). The game is served all the same, and the next start goes on with the solve.\n", err)
		}
	})
	return func() {
		cancel()
		solving.Wait()
	}
}
