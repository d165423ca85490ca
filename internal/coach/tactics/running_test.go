package tactics_test

import (
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

func TestARunningMillMustRunAgainstEveryDefence(t *testing.T) {
	for _, c := range []struct {
		name, position string
		runs           bool
	}{
		{"nothing stops it", "WWW/W.W/.../..BB../B../B.B/B.. b 0 0 0", true},
		{"Black closes a mill first, and takes one of its stones", "WWW/W.W/.../...B.B/B../.B./BB. b 0 0 0", false},
		{"Black soon flies into the gap", "WWW/W.W/.../....../B.B/.../BB. b 0 0 0", false},
	} {
		p, err := morris.DefaultRules().ParsePosition(c.position)
		if err != nil {
			t.Fatal(err)
		}
		if pattern.RunningMill(p, morris.White) == 0 {
			t.Errorf("%s: the shape is not there", c.name)
		}
		if got := tactics.RunningMill(p, morris.White, tactics.FullRun); (got != 0) != c.runs {
			t.Errorf("%s: got the mills %q", c.name, got)
		}
	}
}
