package compat

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

const library = "example.com/morris"

// removedOnPurpose is what a release had, and the changelog tells its users to replace.
// Each has a method of the same name on Board.
var removedOnPurpose = []string{
	"Set.Closers", "Set.InMills", "Set.Neighbours", "Set.Takeable", // wrong on a board with diagonals
	"Variant.Mills", "Variant.Points", "Variant.Ranks",
}

// loadPackages asks the go command for the library, and for the one package that its API mentions.
var loadPackages = sync.OnceValues(func() ([]*packages.Package, error) {
	return packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, library, "iter")
})

type sourceImporter struct{}

func (sourceImporter) Import(path string) (*types.Package, error) {
	loaded, err := loadPackages()
	for _, p := range loaded {
		if p.PkgPath == path && len(p.Errors) == 0 {
			return p.Types, nil
		}
	}
	return nil, errors.Join(err, errors.New(path+" was not loaded, or does not compile"))
}

// describe type-checks a description of the library: declarations without bodies.
func describe(t *testing.T, source string) *types.Package {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "api.txt", source, 0)
	must(t, err)
	config := types.Config{Importer: sourceImporter{}, IgnoreFuncBodies: true}
	described, err := config.Check(library, files, []*ast.File{file}, nil)
	must(t, err)
	return described
}

func incompatible(released, current *types.Package) string {
	var found []string
	for _, change := range apidiff.Changes(released, current).Changes {
		name, removed := strings.CutSuffix(change.Message, ": removed")
		if !change.Compatible && (!removed || !slices.Contains(removedOnPurpose, name)) {
			found = append(found, change.Message)
		}
	}
	return strings.Join(found, "\n")
}

func TestLibraryKeepsItsAPI(t *testing.T) {
	t.Parallel()
	current, err := sourceImporter{}.Import(library)
	must(t, err)
	for _, path := range fixtures(t, "api.txt") {
		if found := incompatible(describe(t, read(t, path)), current); found != "" {
			t.Errorf("programs written against %s break:\n%s", path, found)
		}
	}
}

func TestAPICheckTellsBreaksFromAdditions(t *testing.T) {
	t.Parallel()
	source := read(t, "testdata/v1/api.txt")
	released := describe(t, source)
	for _, c := range []struct{ name, from, to, want string }{
		{"a lost function", "func WinFor(", "func winFor(", "WinFor: removed"},
		{"a lost method", "(Set) Has(", "(Set) has(", "Set.Has: removed"},
		{"a method removed on purpose", "(Set) InMills(", "(Set) inMills(", ""},
		{"the same method changed", "(Set) InMills() Set", "(Set) InMills() int", "Set.InMills: changed"},
		{"another signature", "Perft(depth int) uint64", "Perft(depth int) int", "Perft: changed"},
		{"another value", "MaxMoves = 256", "MaxMoves = 255", "MaxMoves: value changed"},
		{"a slice in a position", "type Position struct {", "type Position struct { history []Move;", "Position: old is comparable, new is not"},
		{"a map in the rules", "type Rules struct {", "type Rules struct { More map[string]int;", "Rules: old is comparable, new is not"},
		{"a new function", "func WinFor(", "func LossFor(c Color) Result\nfunc WinFor(", ""},
		{"a new field", "type Rules struct {", "type Rules struct { Diagonals bool;", ""},
	} {
		if !strings.Contains(source, c.from) {
			t.Fatalf("%s: the description has no %q", c.name, c.from)
		}
		got := incompatible(released, describe(t, strings.Replace(source, c.from, c.to, 1)))
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: found %q, want %q", c.name, got, c.want)
		}
	}
}
