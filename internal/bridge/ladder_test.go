package bridge

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func ladderAfter(t *testing.T, games ...string) ladderProgress {
	t.Helper()
	results, err := parseResults(strings.Join(games, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	ladder, _ := ladderOf(results)
	return ladder
}

func TestOnlyUnaidedResultsCountOnTheLadder(t *testing.T) {
	got := ladderAfter(t,
		"easy nine black black", "2 nine black white deleted", "3 nine black draw", "4 nine black black helped",
		"medium nine black black practice", "hard six black black", "unbeatable nine black draw", "perfect nine black white",
	)
	var passed, held []opponent
	for _, level := range got.Levels {
		if level.Passed {
			passed = append(passed, level.Opponent)
		} else if level.Held {
			held = append(held, level.Opponent)
		}
	}
	for i, want := range []string{"1 0 0", "0 0 0", "0 1 0", "1 0 0", "0 0 0"} {
		if r := got.Levels[i]; fmt.Sprint(r.Won, r.Drawn, r.Lost) != want {
			t.Errorf("the results are %v, want %s", r, want)
		}
	}
	if !slices.Equal(passed, []opponent{"easy", "hard", "unbeatable"}) || !slices.Equal(held, []opponent{"3"}) {
		t.Errorf("passed are %v, and only held %v", passed, held)
	}
	if want := []int{560, 431, 527}; !slices.Equal(got.Ratings, want) || got.Fitting != "2" {
		t.Errorf("the ratings are %v, want %v, and %s fits", got.Ratings, want, got.Fitting)
	}
}

func TestTheLastGameSaysWhatItDid(t *testing.T) {
	const first = "easy nine white white"
	for _, c := range []struct {
		games []string
		want  string
	}{
		{[]string{first}, "rated passed 2"},
		{[]string{first, first}, "rated +78 2"},
		{[]string{first, "hard nine white black"}, "rated +0 2"},
		{[]string{first, "2 nine white black"}, "rated -129 easy"},
		{[]string{first, "2 nine white draw"}, "rated +8"},
		{[]string{first, "2 nine white white helped"}, "3"},
		{[]string{first, "2 six white white"}, "passed 3"},
		{[]string{first, "2 nine white white practice"}, ""},
	} {
		var words []string
		last := ladderAfter(t, c.games...).Last
		if last.Rated {
			words = append(words, "rated")
		}
		if last.Change != nil {
			words = append(words, fmt.Sprintf("%+d", *last.Change))
		}
		if last.Passed {
			words = append(words, "passed")
		}
		if last.Next != nil {
			words = append(words, string(*last.Next))
		}
		if got := strings.Join(words, " "); got != c.want {
			t.Errorf("after %q: got %q, want %q", c.games, got, c.want)
		}
	}
}

func FuzzParseResults(f *testing.F) {
	f.Add("easy nine black black\nhard six white draw helped deleted\n")
	f.Fuzz(func(t *testing.T, text string) {
		if results, err := parseResults(text); err == nil {
			if ladder, _ := ladderOf(results); len(ladder.Ratings) > ratingsShown {
				t.Errorf("%d ratings", len(ladder.Ratings))
			}
		}
	})
}
