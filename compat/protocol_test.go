package compat

import (
	"regexp"
	"strings"
	"testing"
)

var choice = regexp.MustCompile(` var \S+`)

// optionFacts splits the answer to uci into its lines and each option's choices, so
// that a further choice is an addition.
func optionFacts(answer string) (facts []string) {
	for _, line := range lines(answer) {
		bare := choice.ReplaceAllString(line, "")
		facts = append(facts, bare)
		for _, value := range choice.FindAllString(line, -1) {
			facts = append(facts, bare+value)
		}
	}
	return facts
}

// uci.txtar is the release's answer to uci under each command line. The script
// protocol.txtar holds the other commands.
func TestEngineKeepsItsOptions(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "uci.txtar") {
		for line, answer := range sections(t, path) {
			got := run(t, t.TempDir(), "uci\n", strings.Fields(line)[1:]...).stdout
			for _, fact := range missing(optionFacts(answer), optionFacts(got)) {
				t.Errorf("%s no longer says: %s", line, fact)
			}
			if !strings.HasSuffix(got, "\nuciok\n") {
				t.Errorf("%s does not end with uciok:\n%s", line, got)
			}
		}
	}
}

func TestEnginePlaysAtEveryLevel(t *testing.T) {
	t.Parallel()
	levels := strings.Fields("easy medium hard master 1 2 3 4 5 6 7 8 9 10 unbeatable perfect perfect-random novice")
	var script strings.Builder
	for _, level := range levels {
		script.WriteString("setoption name Level value " + level + "\ngo nodes 200\n")
	}
	got := run(t, t.TempDir(), script.String(), "engine", "--variant", "six").stdout
	moves := regexp.MustCompile(`(?m)^bestmove [a-e][1-5]$`).FindAllString(got, -1)
	if len(moves) != len(levels) || strings.Contains(got, "error") {
		t.Errorf("want a move for each of %v:\n%s", levels, got)
	}
}

func TestEngineRepeatsItselfWithASeed(t *testing.T) {
	t.Parallel()
	moves := func(seed string) string {
		script := "setoption name Level value easy\nsetoption name Seed value " + seed + strings.Repeat("\ngo", 8)
		got := run(t, t.TempDir(), script, "engine").stdout
		return strings.Join(regexp.MustCompile(`bestmove \S+`).FindAllString(got, -1), ", ")
	}
	if first, again, other := moves("7"), moves("7"), moves("8"); first != again || first == other {
		t.Errorf("seed 7 gives %q, then %q, and seed 8 %q", first, again, other)
	}
}
