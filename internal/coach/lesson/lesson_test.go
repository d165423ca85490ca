package lesson_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/lesson"
)

// The page's words describe these solutions, so a change here needs one there.
func TestSolutions(t *testing.T) {
	want := map[string]string{
		"placing/anywhere":     "any",
		"placing/crossing":     "d2",
		"placing/pair":         "d7 b6 f6 d5",
		"mills/close":          "f6xf4 f6xd2",
		"mills/block":          "b2",
		"mills/choose":         "f6xf2 f6xd2",
		"protected/loose":      "f6xf4",
		"protected/allInMills": "f6xg1 f6xd1 f6xa1",
		"sliding/slide":        "any",
		"sliding/close":        "f4-f6xg7 f4-f6xg1 f4-f6xd2 f4-f6xb4 f4-f6xe3",
		"sliding/open":         "d7-d6",
		"sliding/closeAgain":   "d6-d7xg4 d6-d7xa4 d6-d7xd2 d6-d7xc5 d6-d7xd3",
		"blockades/shutIn":     "b4-a4",
		"blockades/win":        "f4-g4",
		"flying/fly":           "g1-f6xg7 g1-f6xa4 g1-f6xd2 g1-f6xe4 g1-f6xc3",
		"flying/block":         "a7-f2 e5-f2 c3-f2",
		"flying/guard":         "g4-g1",
		"twoThreats/fork":      "f6",
		"twoThreats/cashIn":    "f2xb6 f2xd2 f2xc4",
		"twoThreats/corners":   "g7",
		"runningMill/setUp":    "f4-f6",
		"runningMill/run":      "d7-d6xg1 d7-d6xa1 d7-d6xf2 d7-d6xb4 d7-d6xe4 d7-d6xc3",
		"runningMill/runBack":  "d6-d7xa1 d6-d7xf2 d6-d7xb4 d6-d7xe4 d6-d7xd3",
		"twelve/diagonal":      "c5xf4 c5xd2",
		"twelve/block":         "f2",
		"twelve/slide":         "a7-b6xg7 a7-b6xd2 a7-b6xc5 a7-b6xc4",
		"morabaraba/run":       "d7-d6xd1 d7-d6xf2 d7-d6xb2 d7-d6xe3 d7-d6xc3 d7-d6xc4",
		"morabaraba/wait":      "any",
		"morabaraba/three":     "g1-c5xg7 g1-c5xa4 g1-c5xd2 g1-c5xe4",
		"lasker/slide":         "d6-d7 d6-b6 d6-f6 d6-d5 f4-g4 f4-f6 f4-f2 f4-e4",
		"lasker/keep":          "f4-f6xg7 f4-f6xd2 f4-f6xb4",
		"lasker/spare":         "d2",
	}
	tasks := 0
	for _, l := range lesson.All() {
		for n, task := range l.Tasks {
			tasks++
			p := l.Game(n, nil).Position()
			name, solutions := l.Name+"/"+task.Name, task.Solutions(p)
			got := strings.Trim(fmt.Sprint(solutions), "[]")
			if len(solutions) == len(p.Moves()) {
				got = "any"
			}
			if got != want[name] {
				t.Errorf("%s is solved by %q, want %q", name, got, want[name])
			}
		}
	}
	if tasks != len(want) {
		t.Errorf("there are %d tasks, want %d", tasks, len(want))
	}
}

func TestATaskGoesOnFromEveryAnswerToTheOneBefore(t *testing.T) {
	continued := map[string]bool{}
	var walk func(l lesson.Lesson, answers []string)
	walk = func(l lesson.Lesson, answers []string) {
		n := len(answers)
		game, name := l.Game(n, answers), l.Name+"/"+l.Tasks[n].Name
		solutions := l.Tasks[n].Solutions(game.Position())
		if game.Position().Turn() != morris.White || len(solutions) == 0 {
			t.Errorf("after %v, %s is no task for White", answers, name)
		}
		if moves := game.Moves(); len(moves) > 0 {
			continued[name] = true
			if got := moves[len(moves)-2].String(); got != answers[n-1] {
				t.Errorf("%s goes on from %s, and the player chose %s", name, got, answers[n-1])
			}
		}
		for _, m := range solutions {
			if n+1 < len(l.Tasks) {
				walk(l, append(answers[:n:n], m.String()))
			}
		}
	}
	for _, l := range lesson.All() {
		walk(l, nil)
	}
	if !continued["runningMill/runBack"] || len(continued) != 5 {
		t.Errorf("the tasks that go on from another are %v", continued)
	}
}

func TestTheLessonsRunningMillCannotBeStopped(t *testing.T) {
	l := lesson.All()[slices.IndexFunc(lesson.All(), func(l lesson.Lesson) bool { return l.Name == "runningMill" })]
	p := l.Game(0, nil).Position()
	if got := effect.Reason(p, l.Tasks[0].Solutions(p)[0]).Kind; got != effect.RunningMill {
		t.Errorf("against the best defence, it is only %s", got)
	}
}
