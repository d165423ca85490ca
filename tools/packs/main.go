// Packs writes the built-in packs of tables to a folder.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve"
	"example.com/morris/internal/terminal/progress"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: packs DIR")
	}
	if err := writePacks(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func writePacks(dir string) error {
	scratch, err := os.MkdirTemp("", "morris-pack")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	for _, rules := range tablebase.Packed() {
		if err := solve.Run(context.Background(), solve.Options{Rules: rules, Dir: scratch}, progress.Silent{}); err != nil {
			return err
		}
		pack, err := local.Dir(scratch).Pack(rules, sector.All(rules.Variant))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, tablebase.PackName(rules)), pack, 0o644); err != nil {
			return err
		}
	}
	return nil
}
