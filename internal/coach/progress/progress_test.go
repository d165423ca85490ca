package progress

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/curriculum"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/puzzle"
)

// gamesOf takes a word for each game, the latest first, with a letter for each of its mistakes.
func gamesOf(words string) (games []Findings) {
	kinds := map[rune]Finding{
		'b': {Phase: Placing, Topic: mistake.Blocking, Certainty: coach.Exact},
		'B': {Phase: Sliding, Topic: mistake.Blocking, Certainty: coach.Estimated},
		'r': {Phase: Sliding, Topic: mistake.Room, Certainty: coach.Exact},
		'?': {Phase: Sliding, Certainty: coach.Exact},
	}
	for word := range strings.FieldsSeq(words) {
		var game Findings
		for i, letter := range strings.Trim(word, "-") {
			f := kinds[letter]
			f.Move = i + 1
			game = append(game, f)
		}
		games = append(games, game)
	}
	return games
}

func TestTheWorstWeaknessComesFirst(t *testing.T) {
	for games, want := range map[string]string{
		"b b b b":                 "",
		"b r - ? ?":               "",
		"b b - - -":               "blocking placing tooEarly exact",
		"rrrrr rrr b B B":         "blocking sliding tooEarly estimated, room sliding tooEarly exact",
		"b - b - - b b -":         "blocking placing lasting exact",
		"- b - - - b b b":         "blocking placing fading exact",
		"r r - r - - - - - b b b": "room sliding lasting exact, blocking placing fading exact",

		strings.Repeat("- ", MostGames) + "b b": "",
	} {
		var got []string
		for _, w := range Weaknesses(gamesOf(games)) {
			got = append(got, strings.Join([]string{string(w.Topic), string(w.Phase), string(w.Trend), string(w.Certainty)}, " "))
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("%s: got %q, want %q", games, got, want)
		}
	}
}

func TestAWeaknessNamesEachGamesLastSuchMove(t *testing.T) {
	if got := Weaknesses(gamesOf("brb - rb b -"))[0].Moves; !slices.Equal(got, []int{3, 0, 2, 1, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestTheNextStepGoesFromTheLessonToAGame(t *testing.T) {
	weak, fading, taught := gamesOf("b b b - -"), gamesOf("- - - - - b b b"), []string{"mills"}
	for _, c := range []struct {
		games    []Findings
		training Training
		want     Step
	}{
		{nil, Training{}, Play},
		{nil, Training{MistakesDue: 1}, SolveMistakes},
		{weak, Training{MistakesDue: 1}, TakeLesson},
		{weak, Training{Lessons: taught, MistakesDue: 9}, SolveMistakes},
		{weak, Training{Lessons: taught, MistakesDue: 9, Solved: ownMistakes}, Practise},
		{weak, Training{Lessons: taught}, Practise},
		{weak, Training{Lessons: taught, Solved: mostSolved}, Play},
		{fading, Training{}, Play},
	} {
		if got := NextStep(Weaknesses(c.games), c.training); got != c.want {
			t.Errorf("%v with %+v: got %s, want %s", c.games, c.training, got, c.want)
		}
	}
}

func TestEveryTopicLeadsToALessonOnThePathAndToPositions(t *testing.T) {
	var steps []curriculum.Step
	for _, stage := range curriculum.Path() {
		steps = append(steps, stage.Steps...)
	}
	for _, topic := range mistake.NoTopic.Values() {
		p := PracticeOf(topic)
		if !slices.ContainsFunc(steps, func(s curriculum.Step) bool { return s.Kind == p.Kind && s.Name == p.Lesson }) {
			t.Errorf("%q leads to %+v, which is not on the path", topic, p)
		}
		if p.Kind == curriculum.Lesson && !slices.Contains(puzzle.Themes(), p.Theme) {
			t.Errorf("%q has no puzzles", topic)
		}
	}
}

const version1 = "1 9.placing.blocking.estimated 41.endgame..exact"

func TestVersion1IsReadAndWritten(t *testing.T) {
	want := Findings{{9, Placing, mistake.Blocking, coach.Estimated}, {41, Endgame, mistake.NoTopic, coach.Exact}}
	if got, err := ParseFindings(version1, 41); err != nil || !slices.Equal(got, want) || want.String() != version1 {
		t.Errorf("read %v, %v, and wrote %q", got, err, want)
	}
	for _, text := range []string{"", "2", "1 42.placing.room.exact", "1 0.placing.room.exact", "1 9.placing.luck.exact", "1 9.placing.room", version1 + " 9.placing.room.exact"} {
		if got, err := ParseFindings(text, 41); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func FuzzParseFindings(f *testing.F) {
	f.Add(version1)
	f.Fuzz(func(t *testing.T, text string) {
		found, err := ParseFindings(text, 100)
		if again, _ := ParseFindings(found.String(), 100); err == nil && !reflect.DeepEqual(found, again) {
			t.Errorf("%q is read as %v, and then as %v", text, found, again)
		}
	})
}
