// Packs writes the built-in packs of tables to a folder.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"

	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/solve"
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
		pack, err := solve.Pack(context.Background(), solve.Options{Rules: rules, Dir: scratch})
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, tablebase.PackName(rules)), pack, 0o644); err != nil {
			return err
		}
	}
	return nil
}
