// Extracts copies the built-in extracts out of the tables that morris solve wrote.
// Run it in the repository's root:
//
//	go run ./tools/extracts TABLES
package main

import (
	"log"
	"os"
	"path/filepath"

	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: extracts TABLES")
	}
	for _, e := range tablebase.Extracts() {
		pack, err := local.Dir(os.Args[1]).Extract(e)
		if err == nil {
			err = os.WriteFile(filepath.Join("internal/tablebase/local", e.Name), pack, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
