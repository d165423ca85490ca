package morris_test

import (
	"testing"

	"example.com/morris"
)

func TestARuleSetHasOneName(t *testing.T) {
	if got := noFlying.Name(); got != "nine-nofly-50" {
		t.Errorf("got %s", got)
	}
	for _, name := range []string{"", "nine", "nine-fly", "Nine-fly-50", "nine-fly-050", "nine-fly-+50", "nine-walk-50", "ten-fly-50", "nine-fly-50-", "Variant(7)-fly-50"} {
		_, err := morris.ParseRules(name)
		wantError(t, err, "want a name like nine-fly-50")
	}
	for _, name := range []string{"nine-fly--1", "nine-fly-10001"} {
		_, err := morris.ParseRules(name)
		wantError(t, err, "out of range")
	}
}

func TestABadOptionIsNamed(t *testing.T) {
	for option, want := range map[[2]string]string{
		{"Variant", "ten"}:  `unknown variant "ten": want nine, six, twelve, morabaraba or lasker`,
		{"flying", "maybe"}: "want true or false",
		{"DRAWLIMIT", "x"}:  "want a whole number",
		{"DrawLimit", "-1"}: "out of range",
		{"Clock", "5"}:      `no option "Clock"`,
	} {
		_, err := standard.With(option[0], option[1])
		wantError(t, err, want)
	}
}

func FuzzParseRules(f *testing.F) {
	f.Add("six-nofly-0")
	f.Fuzz(func(t *testing.T, name string) {
		rules, err := morris.ParseRules(name)
		if wantOneLine(t, err); err == nil && (rules.Name() != name || rules.Validate() != nil) {
			t.Errorf("%q is read as %v", name, rules)
		}
	})
}
