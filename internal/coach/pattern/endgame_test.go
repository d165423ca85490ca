package pattern_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

func TestAnEndgameBeginsAtFourStonesOnceThePlacingIsOver(t *testing.T) {
	for text, want := range map[string]bool{
		"WW./W.W/W../....../B../B.B/BB. w 0 0 0": false,
		"WW./W.W/.../....../B../B.B/BB. w 0 0 0": true,
		"WW./W.W/W../....../.../B.B/BB. w 0 0 0": true,
		"WW./W../.../....../B../B.B/B.. w 1 1 0": false,
	} {
		p, err := morris.DefaultRules().ParsePosition(text)
		if got := pattern.IsEndgame(p); err != nil || got != want {
			t.Errorf("%s: got %t with error %v", text, got, err)
		}
	}
}
