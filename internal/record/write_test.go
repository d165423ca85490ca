package record_test

import (
	"os"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

func parse(t *testing.T, text string) record.Record {
	t.Helper()
	records, err := importer.Parse([]byte(text), morris.DefaultRules())
	if err != nil || len(records) != 1 {
		t.Fatalf("%q: got %d games and error %v, want one game", text, len(records), err)
	}
	return records[0]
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
