package local

import (
	"embed"
	"fmt"
	"sync"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// Extracts holds the pack of each of [tablebase.Extracts], under its name.
//
//go:embed extracts/*.mtp
var Extracts embed.FS

// OpenExtracts returns the tables of all the extracts.
var OpenExtracts = sync.OnceValue(func() *tablebase.Tables { return tablebase.OfExtracts(readPacks(Extracts)...) })

// OpenSomeExtracts returns the tables of those with some names.
func OpenSomeExtracts(names ...string) *tablebase.Tables {
	return tablebase.OfExtracts(readNamed(Extracts, names)...)
}

// Extract returns an extract's pack, from the full tables in the folder.
func (d Dir) Extract(e tablebase.Extract) ([]byte, error) {
	pack, err := d.Pack(morris.DefaultRules(), e.Sectors)
	if err != nil {
		return nil, fmt.Errorf("%w: morris solve builds the tables", err)
	}
	return pack, nil
}
