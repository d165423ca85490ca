package curriculum

import (
	"slices"
	"strings"
	"testing"

	"example.com/morris/internal/coach/drill"
	"example.com/morris/internal/engine"
)

const (
	allLessons = "placing mills protected sliding blockades flying twoThreats runningMill"
	fourSolved = "chapter.space.a chapter.space.b chapter.space.c chapter.space.d"
)

func TestAPlayersPlace(t *testing.T) {
	for _, test := range []struct {
		finished     string
		beaten, held engine.Level
		want         string
	}{
		{"", 0, 0, "placing"},
		{"placing protected", 0, 0, "mills"},
		{allLessons, 0, engine.Hard, "easy"},
		{"", engine.Easy, 0, "twoThreats"},
		{allLessons, 3, 0, "avoid"},
		{allLessons + " drill.avoid drill.spring", engine.Easy, 0, "medium"},
		{"", engine.Medium, 0, "space"},
		{fourSolved + " chapter.lockMill.e", engine.Medium, 0, "space"},
		{fourSolved + " chapter.space.e", engine.Medium, 0, "lastStones"},
		{"drill.fork", 9, 9, "duel"},
		{"", 0, engine.Master, ""},
	} {
		l := Learner{strings.Fields(test.finished), test.beaten, test.held}
		if got, ok := l.Place(); got.Name != test.want || ok != (test.want != "") {
			t.Errorf("%+v is at %q, want %q", l, got.Name, test.want)
		}
	}
}

func TestAStepLeadsOnToTheNextThatIsNotFinished(t *testing.T) {
	l := Learner{Finished: []string{"mills", "drill.avoid"}, Beaten: engine.Easy}
	for after, want := range map[string]string{
		"placing": "protected", "runningMill": "spring", "stoneDown": "hard", "finish": "master", "master": "twoThreats", "unknown": "twoThreats",
	} {
		if got, _ := l.After(after); got.Name != want {
			t.Errorf("after %s comes %q, want %s", after, got.Name, want)
		}
	}
	if got, ok := (Learner{Held: engine.Master}).After("finish"); ok {
		t.Errorf("after the end comes %s", got.Name)
	}
}

func TestTheExplorerIsDoneByItsDrills(t *testing.T) {
	explorer := Step{Kind: Explorer}
	if (Learner{Finished: []string{"drill.avoid"}}).Done(explorer) || !(Learner{Finished: []string{"drill.avoid", "drill.spring"}}).Done(explorer) {
		t.Error("it does not take just both drills")
	}
}

func TestEveryDrillIsOnThePathAndNoNameIsUsedTwice(t *testing.T) {
	var names []string
	for _, s := range allSteps() {
		if slices.Contains(names, s.Name) {
			t.Errorf("two steps are called %s", s.Name)
		}
		names = append(names, s.Name)
	}
	for _, d := range drill.All() {
		if !slices.Contains(names, d.Name) {
			t.Errorf("the drill %s is not on the path", d.Name)
		}
	}
}
