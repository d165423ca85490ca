package site

import (
	"bytes"
	"net/http"
	"strings"
	"testing"
)

func TestDamagedDataInTheProgramIsNeverGivenOut(t *testing.T) {
	s := testSiteWithData(t)
	checked := 0
	for name, read := range s.embedded {
		if !strings.HasPrefix(name, tablesPrefix) {
			continue
		}
		checked++
		sound, err := read()
		if err != nil {
			t.Fatal(err)
		}
		damaged := bytes.Clone(sound.content)
		damaged[len(damaged)-2] ^= 1
		s.add(name, func() ([]byte, error) { return damaged, nil })
		if got := get(s, "/"+name).Code; got != http.StatusInternalServerError {
			t.Errorf("%s is served with status %d", name, got)
		}
		dir := t.TempDir()
		_, err = s.Export(t.Context(), dir, func(_, _ int64) {})
		if err == nil || !strings.Contains(err.Error(), name+" is damaged") || len(readTree(t, dir)) > 0 {
			t.Errorf("%s: got %v, want a refusal that names it, and nothing written", name, err)
		}
		s.embedded[name] = read
	}
	if checked < 20 {
		t.Errorf("found only %d files of data", checked)
	}
}
