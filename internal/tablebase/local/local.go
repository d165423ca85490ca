// Package local finds tables on this machine: in a folder, or built into the
// program.
package local

import (
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

//go:generate go run example.com/morris/tools/packs packs

//go:embed packs/*.mtp
var embedded embed.FS

// Packs holds the tables of six men's morris under the usual draw limit, with
// flying and without, each under its [tablebase.PackName].
var Packs, _ = fs.Sub(embedded, "packs")

// Open returns the tables in dir and those built in. The folder need not exist.
func Open(dir string) *tablebase.Tables { return tablebase.New(tablebase.FirstOf{Dir(dir), builtIn{}}) }

// builtIn is the source of the [Packs]. It reads them when a table is first missing from the folder.
type builtIn struct{}

func (builtIn) ReadAt(name string, p []byte, off int64) (int, error) {
	return builtInPacks().ReadAt(name, p, off)
}

var builtInPacks = sync.OnceValue(func() tablebase.Source { return readPacks(embedded) })

// readPacks reads all the packs that are built in from one folder.
func readPacks(files embed.FS) tablebase.FirstOf {
	names, _ := fs.Glob(files, "*/*.mtp")
	return readNamed(files, names)
}

func readNamed(files embed.FS, names []string) (packs tablebase.FirstOf) {
	for _, name := range names {
		data, _ := files.ReadFile(name)
		pack, err := tablebase.ReadPack(data)
		if err != nil {
			panic(err) // a test reads the same bytes
		}
		packs = append(packs, pack)
	}
	return packs
}

// A Dir is a folder of tables, as a [tablebase.Source].
type Dir string

// ReadAt reads from a file in the folder. It holds no file open, so a table that
// is solved or replaced meanwhile is seen at once.
func (d Dir) ReadAt(name string, p []byte, off int64) (int, error) {
	if d == "" {
		return 0, fs.ErrNotExist
	}
	file, err := os.Open(d.Path(name))
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	return file.ReadAt(p, off)
}

// Path returns the path of the file that has a [tablebase.FileName].
func (d Dir) Path(name string) string { return filepath.Join(string(d), filepath.FromSlash(name)) }

// Pack returns some small tables end to end, for [tablebase.ReadPack].
func (d Dir) Pack(rules morris.Rules, sectors []sector.Sector) (pack []byte, err error) {
	for _, sec := range sectors {
		table, err := os.ReadFile(d.Path(tablebase.FileName(rules, sec, 0)))
		if err != nil {
			return nil, err
		}
		pack = append(pack, table...)
	}
	return pack, nil
}
