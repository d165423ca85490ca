package lesson_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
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
		"runningMill/run":      "d7-d6xg1 d7-d6xa1 d7-d6xd2 d7-d6xb4 d7-d6xe4 d7-d6xc3",
		"runningMill/runBack":  "d6-d7xg1 d6-d7xa1 d6-d7xb4 d6-d7xe4 d6-d7xd3",
	}
	tasks := 0
	for _, l := range lesson.All() {
		for _, task := range l.Tasks {
			tasks++
			name, solutions := l.Name+"/"+task.Name, task.Solutions()
			got := strings.Trim(fmt.Sprint(solutions), "[]")
			if len(solutions) == len(task.Position.Moves()) {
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

func TestAReplyLeadsToTheNextTask(t *testing.T) {
	for _, l := range lesson.All() {
		for i, task := range l.Tasks {
			if task.Position.Turn() != morris.White || slices.Contains(task.Solutions(), morris.Move{}) {
				t.Errorf("%s/%s is not a task for White", l.Name, task.Name)
			}
			if task.Reply == (morris.Move{}) {
				continue
			}
			for _, m := range task.Solutions() {
				next, err := task.Position.After(m).Play(task.Reply)
				if err != nil || next != l.Tasks[i+1].Position {
					t.Errorf("%s/%s: %s %s leads to %s, with error %v", l.Name, task.Name, m, task.Reply, next, err)
				}
			}
		}
	}
}
