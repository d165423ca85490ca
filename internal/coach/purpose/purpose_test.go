package purpose_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/purpose"
)

func TestEveryPurposeHasAnExample(t *testing.T) {
	examples := map[purpose.Purpose]struct{ position, move string }{
		purpose.StopsFork:     {".../.W./.../.W..B./.../.../... b 7 8 0", "b6"},
		purpose.PreparesFork:  {".../.W./.../....B./.../.../... w 8 8 0", "b4"},
		purpose.TakesCrossing: {"W.W/W../.../.....W/B.B/.../B.B w 0 0 0", "b6-d6"},
		purpose.TakesRoom:     {".../.W./.../....../.../.../... b 8 9 0", "d7"},
		purpose.GainsRoom:     {"W../.../W.W/.....W/.../B.B/B.B w 0 0 0", "a7-d7"},
		purpose.FreeLines:     {".../.../.../....../.../.../... w 9 9 0", "a7"},
		purpose.SpoilsLine:    {"W../.../.../....../.../.../... b 8 9 0", "g7"},
		purpose.Waits:         {".W./.../W.W/.....W/B.B/B.B/... w 0 0 0", "d7-a7"},
		purpose.None:          {"W../B../W.W/.WB.../.../B../..B w 0 0 0", "b4-a4"},
	}
	for _, want := range purpose.None.Values() {
		e := examples[want]
		p, err := morris.DefaultRules().ParsePosition(e.position)
		if err != nil {
			t.Fatalf("%q: %v", want, err)
		}
		m, err := p.ParseMove(e.move)
		if got := purpose.Of(p, m); err != nil || got != want {
			t.Errorf("%s in %s: got %q with error %v, want %q", m, p, got, err, want)
		}
	}
}
