package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/verify"
	"example.com/morris/internal/terminal/progress"
)

type verifyCmd struct {
	solvedFlags

	All    bool   `help:"Check every position of large sectors too. Interrupted, it goes on where it stopped."`
	Sample int    `default:"8192" placeholder:"N" help:"Positions to check in each large sector (default: ${default})."`
	Seed   uint64 `placeholder:"N" help:"Chooses the sample."`
}

func (c *verifyCmd) Run(ctx context.Context, rules morris.Rules) error {
	if c.Sample < 0 {
		return fmt.Errorf("the sample cannot be %d positions", c.Sample)
	}
	headers, err := c.headers(rules)
	if err != nil {
		return err
	}
	verifier := &verify.Verifier{Tables: tablebase.New(local.Dir(c.Tables)), Sample: c.Sample, Seed: c.Seed}
	if c.All {
		verifier.Sample, verifier.Journal = verify.All, filepath.Join(c.folder(rules), ".verified")
	}
	bar := progress.New(os.Stderr, "Verifying", verifier.Effort(headers...))
	summary, err := verifier.Run(ctx, headers, bar)
	bar.Close()
	if err != nil {
		return err
	}
	fmt.Printf("ok: %d of the %d tables of %s\n", len(headers), len(sector.All(rules.Variant)), rules)
	fmt.Printf("Every checksum holds, and %d positions agree with their moves (%d tables whole, %d sampled).\n",
		summary.Positions, summary.Whole, len(headers)-summary.Whole)
	return nil
}
