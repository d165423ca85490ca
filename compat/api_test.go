package compat

import (
	"cmp"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"
)

const library = "example.com/morris"

// A loader asks the go command for a package, which works under -trimpath too.
type loader struct{}

func (loader) Import(path string) (*types.Package, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, path)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		return nil, cmp.Or(err, errors.New(path+" does not compile"))
	}
	return loaded[0].Types, nil
}

// describe type-checks a description of the library: declarations without bodies.
func describe(t *testing.T, source string) *types.Package {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "api.txt", source, 0)
	must(t, err)
	config := types.Config{Importer: loader{}, IgnoreFuncBodies: true}
	described, err := config.Check(library, files, []*ast.File{file}, nil)
	must(t, err)
	return described
}

func incompatible(released, current *types.Package) string {
	var found []string
	for _, change := range apidiff.Changes(released, current).Changes {
		if !change.Compatible {
			found = append(found, change.Message)
		}
	}
	return strings.Join(found, "\n")
}

func TestLibraryKeepsItsAPI(t *testing.T) {
	t.Parallel()
	current, err := loader{}.Import(library)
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
