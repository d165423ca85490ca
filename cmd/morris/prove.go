package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"example.com/morris"
	"example.com/morris/internal/disk"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/lab/proof"
	"example.com/morris/internal/record"
	"example.com/morris/internal/terminal/progress"
)

type proveCmd struct {
	File string `arg:"" optional:"" help:"A file that morris strategy wrote (default: Unbeatable's, which is in this program)."`
	Work string `default:"${proofs}" placeholder:"DIR" help:"Where a stopped proof resumes from (default: ${default})."`
}

func (c *proveCmd) Run(ctx context.Context) error {
	file, err := c.read()
	if err != nil {
		return err
	}
	s, err := strategy.Parse(file)
	if err != nil {
		return err
	}
	if err := proof.Check(s); err != nil {
		return err
	}
	dir, err := c.folder(file)
	if err != nil {
		return err
	}
	unlock, err := disk.Lock(ctx, dir+".lock")
	if err != nil {
		return err
	}
	defer unlock()

	start := time.Now()
	bar := progress.New(os.Stderr, "Proving", proof.Effort(s))
	counts, err := proof.Run(ctx, s, dir, bar)
	bar.Close()
	if loss, ok := errors.AsType[*proof.LossError](err); ok {
		var names [2]string
		names[loss.Side], names[loss.Side.Opponent()] = "The strategy", "Its opponent"
		fmt.Print(record.Record{Game: loss.Game, Tags: []record.Tag{{Name: "White", Value: names[morris.White]}, {Name: "Black", Value: names[morris.Black]}}})
	}
	if err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "This run took", time.Since(start).Round(time.Second))
	fmt.Printf("Proved: the strategy cannot lose, as White or as Black, in %v.\n", s.Rules)
	fmt.Printf("Positions: %d with it to move, %d with its opponent to move.\n", counts.Ours, counts.Theirs)
	fmt.Printf("File: %d bytes, SHA-256 %x\n", len(file), sha256.Sum256(file))
	return nil
}

func (c *proveCmd) read() ([]byte, error) {
	if c.File == "" {
		return trained.StrategyBytes(), nil
	}
	file, err := os.Open(c.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, strategy.MaxSize+1))
}

// folder returns the work folder. It is named by a hash of the strategy and of this
// executable, so that no proof resumes from the work of another.
func (c *proveCmd) folder(file []byte) (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	return filepath.Join(c.Work, fmt.Sprintf("%.8x", sha256.Sum256(append(program, file...)))), os.MkdirAll(c.Work, 0o755)
}
