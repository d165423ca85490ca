package record_test

import (
	"os"
	"strings"
	"testing"

	"example.com/morris/internal/record"
)

func parse(t *testing.T, text string) record.Record {
	t.Helper()
	r, err := record.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return r
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var versions = map[string]string{
	"version-1.txt": "six-nofly-30",
	"version-2.txt": "lasker-fly-40-takefrommills-repetition",
	"version-3.txt": "nine-fly-50-repetition",
}

func TestEveryVersionIsReadAndWritten(t *testing.T) {
	for name, rules := range versions {
		text := fixture(t, name)
		if r := parse(t, text); r.Game.Rules().Name() != rules || r.String() != text {
			t.Errorf("%s is read as %s and written as\n%s", name, r.Game.Rules().Name(), r)
		}
	}
}

func TestAnythingElseIsRefused(t *testing.T) {
	for _, text := range []string{
		"", "1. d6", "1. d6 * f4", "1. d6 d6 *", "1. d6 oops *", "1.. d6 *", "! 1. d6 *", "1. d6 {never *", "1. d6 ) *",
		"1. d6 (1. d2 *", "1. d6 () *", "1. d6 (d2) *", "1. d6 (2. d2) *", "1. d6 f4 (1. d2) *", "1. d6 (1. d2 d2) *", "1. d6 (1... f4) (1. d2) *",
		"1. d6 " + strings.Repeat("(1. d2 ", record.MaxNesting+1) + strings.Repeat(")", record.MaxNesting+1) + " *",
		`[White "A] *`, `[MorrisFormat "4"] *`, `[Position "WWW w"] *`,
	} {
		if r, err := record.Parse(text); err == nil {
			t.Errorf("%.40q is read as\n%s", text, r)
		}
	}
}

// Whatever is read can be written, and reads back as the same record.
func FuzzParse(f *testing.F) {
	for name := range versions {
		f.Add(fixture(f, name))
	}
	f.Add("1. d6! +- ({or} 1. d2 $2 f4 (1... b4)) 1... f4 (2. a1) 0-1")
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := record.Parse(text); err == nil && parse(t, r.String()).String() != r.String() {
			t.Errorf("%q does not read back from\n%s", text, r)
		}
	})
}
