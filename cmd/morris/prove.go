package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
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
	Files []string `arg:"" name:"file" optional:"" help:"Files that morris strategy wrote (default: all of Unbeatable's, which are in this program)."`
	Work  string   `default:"${proofs}" placeholder:"DIR" help:"Where a stopped proof resumes from (default: ${default})."`
}

// A claim is a strategy that is yet to be proved.
type claim struct {
	*strategy.Strategy
	file []byte
	dir  string // its work folder
}

// reportPath is where the report of a proof that has passed is kept, until the others have too.
func (c claim) reportPath() string { return c.dir + ".passed" }

func (c *proveCmd) Run(ctx context.Context) error {
	claims, err := c.claims()
	if err != nil {
		return err
	}
	start := time.Now()
	for _, claim := range claims {
		report, err := claim.prove(ctx)
		if err != nil {
			return err
		}
		fmt.Print(report)
	}
	fmt.Fprintln(os.Stderr, "This run took", time.Since(start).Round(time.Second))
	for _, claim := range claims {
		err = errors.Join(err, os.RemoveAll(claim.reportPath()))
	}
	return err
}

// claims checks every file before the first proof begins. Each work folder is named by a hash of
// the strategy and of this executable, so that no proof resumes from the work of another.
func (c *proveCmd) claims() (claims []claim, err error) {
	files, err := c.read()
	if err != nil {
		return nil, err
	}
	path, err := os.Executable()
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		s, err := strategy.Parse(file)
		if err != nil {
			return nil, err
		}
		if err := proof.Check(s); err != nil {
			return nil, err
		}
		claims = append(claims, claim{s, file, filepath.Join(c.Work, fmt.Sprintf("%.8x", sha256.Sum256(append(program, file...))))})
	}
	return claims, os.MkdirAll(c.Work, 0o755)
}

func (c *proveCmd) read() (files [][]byte, err error) {
	if len(c.Files) == 0 {
		for _, shipped := range trained.Strategies() {
			files = append(files, shipped.File)
		}
	}
	for _, path := range c.Files {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(io.LimitReader(file, strategy.MaxSize+1))
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		files = append(files, data)
	}
	return files, nil
}

// prove returns the report of a proof that passes. Otherwise it prints a lost game, if it has found one.
func (c claim) prove(ctx context.Context) (string, error) {
	unlock, err := disk.Lock(ctx, c.dir+".lock")
	if err != nil {
		return "", err
	}
	defer unlock()
	if report, err := os.ReadFile(c.reportPath()); !errors.Is(err, fs.ErrNotExist) {
		return string(report), err
	}

	bar := progress.New(os.Stderr, "Proving", proof.Effort(c.Strategy))
	counts, err := proof.Run(ctx, c.Strategy, c.dir, bar)
	bar.Close()
	if loss, ok := errors.AsType[*proof.LossError](err); ok {
		var names [2]string
		names[loss.Side], names[loss.Side.Opponent()] = "The strategy", "Its opponent"
		fmt.Print(record.Record{Game: loss.Game, Tags: []record.Tag{{Name: "White", Value: names[morris.White]}, {Name: "Black", Value: names[morris.Black]}}})
	}
	if err != nil {
		return "", err
	}
	report := fmt.Sprintf("Proved: the strategy cannot lose, as White or as Black, in %v.\n", c.Rules) +
		fmt.Sprintf("Positions: %d with it to move, %d with its opponent to move.\n", counts.Ours, counts.Theirs) +
		fmt.Sprintf("File: %d bytes, SHA-256 %x\n", len(c.file), sha256.Sum256(c.file))
	return report, disk.Write(c.reportPath(), strings.NewReader(report))
}
