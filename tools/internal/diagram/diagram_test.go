package diagram

import (
	"strings"
	"testing"
)

const (
	placing = "WW./.../..B/..B.W./W../BBB/... w 4 4 0"
	sliding = "WWW/W.W/.../B...../B.B/B../..B w 0 0 0"
)

func TestTrueClaimsAreMarked(t *testing.T) {
	for _, c := range []struct {
		position, claim, shape string
		count                  int
	}{
		{placing, "", "black", 5},
		{placing, "close g7 = c4 e5", "takeable", 2},
		{placing, "close g7", "halo", 3},
		{placing, "threaten g4 = g7 e4", "threat", 2},
		{placing, "crossings = b4 d2 d6 f4", "dot", 4},
		{sliding, "reach b6 = b4 d6", "dot", 2},
		{"WW./.../.../W...../B.B/.B./... w 0 0 0", "danger = d3", "threat", 1},
		{sliding, "run d7-d6", "arrow", 1},
	} {
		svg, err := Draw(c.position, c.claim)
		if got := strings.Count(string(svg), `<use href="#`+c.shape+`"`); err != nil || got != c.count {
			t.Errorf("%q: got %d of %s (%v), want %d", c.claim, got, c.shape, err, c.count)
		}
	}
}

func TestFalseClaimsAreRefused(t *testing.T) {
	for _, c := range []struct{ position, claim, cause string }{
		{"WW. w 0 0 0", "", "bad position"},
		{placing, "close g7 = c4 e5 d2", `the rules give "e5 c4"`},
		{placing, "close a1", "closes no mill"},
		{placing, "run g7", "leaves no mill"},
		{placing, "threaten a7", "occupied"},
		{sliding, "danger = d3", `the rules give ""`}, // No black stone can slide there.
		{sliding, "reach b6 = *", "the rules give"},
		{sliding, "open b6-b4", "does not open a mill safely"},
		{"WWW/.../.../B...W./B.B/B../... w 0 0 0", "blockade", "no blockade"},
		{".../WWW/.../B...../B.B/B../..W w 0 0 0", "win", "unknown claim"},
		{".B./WWW/.../....../B.B/B../..W w 0 0 0", "open d6-d5", "does not open a mill safely"},
	} {
		if _, err := Draw(c.position, c.claim); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: got %v, want %q", c.claim, err, c.cause)
		}
	}
}
