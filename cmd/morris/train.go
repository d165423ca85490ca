package main

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path/filepath"

	"example.com/morris"
	"example.com/morris/internal/disk"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/lab/train"
)

type trainCmd struct {
	File    string `arg:"" help:"Where to write the engine's knowledge."`
	Work    string `placeholder:"DIR" help:"Where to keep up to 1.3 GB of samples, for a stopped run to resume from (default: training, in the folder of tables)."`
	Variant string `default:"nine" placeholder:"NAME" help:"The game: nine, which brings six with it, twelve or lasker (default: ${default})."`
	tablesFlag
}

func (c *trainCmd) Run(ctx context.Context) error {
	variant, err := morris.ParseVariant(c.Variant)
	if err != nil {
		return err
	}
	if err := hasFolder(c.File); err != nil {
		return err
	}
	var file bytes.Buffer
	trainer := train.Trainer{Family: network.FamilyOf(variant), Dir: c.Tables, Work: cmp.Or(c.Work, filepath.Join(c.Tables, "training")), Log: os.Stderr}
	if err := trainer.Run(ctx, &file); err != nil {
		return err
	}
	return disk.Write(c.File, &file)
}
