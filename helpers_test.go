package morris_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

var (
	standard = morris.DefaultRules()
	noFlying = morris.Rules{Variant: morris.Nine, DrawLimit: morris.DefaultDrawLimit}
	noLimit  = morris.Rules{Variant: morris.Nine, Flying: true}
)

const (
	nineStart = ".../.../.../....../.../.../... w 9 9 0"
	sixStart  = ".../.../..../.../... w 6 6 0"
)

func parse(t *testing.T, rules morris.Rules, text string) morris.Position {
	t.Helper()
	p, err := rules.ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// play makes the moves, which are separated by spaces.
func play(t *testing.T, p morris.Position, moves string) morris.Position {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(text)
		if err != nil {
			t.Fatalf("in %s: %v", p, err)
		}
		p = p.After(m)
	}
	return p
}

// movesFrom returns the legal moves whose text starts with prefix, sorted.
func movesFrom(p morris.Position, prefix string) []string {
	var texts []string
	for _, m := range p.Moves() {
		if strings.HasPrefix(m.String(), prefix) {
			texts = append(texts, m.String())
		}
	}
	slices.Sort(texts)
	return texts
}

func wantError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one that says %q", err, cause)
	}
	wantOneLine(t, err)
}

func wantOneLine(t *testing.T, err error) {
	t.Helper()
	if err != nil && (len(err.Error()) > 200 || strings.ContainsAny(err.Error(), "\n\r\x1b")) {
		t.Errorf("the error %q is not one short line", err)
	}
}
