package bridge

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/endgame"
	"example.com/morris/internal/coach/middlegame"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/session"
)

func english(t *testing.T) (words map[string]string) {
	t.Helper()
	data, err := os.ReadFile("../../web/src/messages/en.json")
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &words); err != nil {
		t.Fatal(err)
	}
	return words
}

func wantWords(t *testing.T, ids []string) {
	t.Helper()
	words := english(t)
	for _, id := range ids {
		if words[id] == "" {
			t.Errorf("the page has no words for %s", id)
		}
	}
}

func TestEveryLessonHasItsWordsAndCanBePlayed(t *testing.T) {
	all, err := lessons(struct{}{})
	if err != nil || len(all) == 0 {
		t.Fatalf("got %d lessons with error %v", len(all), err)
	}
	for i, l := range all {
		ids := []string{"lesson." + l.Name, "lesson." + l.Name + ".about"}
		for n, name := range l.Tasks {
			task, err := lessonTask(lessonInput{Lesson: i, Task: n})
			if err != nil || len(task.Solutions) == 0 {
				t.Fatalf("%s: got %+v with error %v", name, task, err)
			}
			id := "task." + l.Name + "." + name
			ids = append(ids, id, id+".done")
			for _, s := range task.Solutions {
				if a, err := act(playing(task.View, s.Move)); err != nil || a.Refusal != session.Accepted {
					t.Errorf("%s: %s is refused, with error %v", id, s.Move, err)
				}
			}
		}
		wantWords(t, ids)
	}
}

func TestEveryDrillAndChapterHasItsWords(t *testing.T) {
	var ids []string
	for _, d := range must(drills(struct{}{})) {
		ids = append(ids, "drill."+d.Name)
	}
	for _, e := range endgame.Course() {
		ids = append(ids, "drill."+e.Name+".idea")
	}
	for _, c := range middlegame.Course() {
		for _, part := range []string{"", ".about", ".idea", ".line", ".task"} {
			ids = append(ids, "chapter."+c.Name+part)
		}
		for _, r := range c.Reasons {
			ids = append(ids, "chapter."+r.Name+".right", "chapter."+r.Name+".wrong")
		}
	}
	wantWords(t, ids)
}

func TestAChaptersPuzzleIsTurnedButKeepsItsEntry(t *testing.T) {
	file := must(puzzle.Parse(string(must(os.ReadFile("../../web/public/chapter-lockMill.txt")))))
	in := chapterPuzzleInput{chapterInput: chapterInput{Name: "lockMill"}, File: file}
	plain := must(nextChapterPuzzle(in))
	in.Seed++
	turned := must(nextChapterPuzzle(in))
	if turned.Entry != plain.Entry || turned.Points != morris.Symmetry(1).Set(plain.Points) || turned.Question.Key.Right[0] == plain.Question.Key.Right[0] {
		t.Errorf("%+v is not %+v turned", turned, plain)
	}
	in.Name = "giveWay"
	if _, err := nextChapterPuzzle(in); err == nil {
		t.Error("another chapter's file is not refused")
	}
}

func TestTheOpponentsAboveMasterCountAsMasterOnThePath(t *testing.T) {
	if path := must(pathOf(learner{Levels: []levelResult{{"6", true, true}, {"hard", false, true}}})); path.Place.Name != "space" {
		t.Errorf("after beating level 6 the place is %+v", path.Place)
	}
	if path := must(pathOf(learner{Levels: []levelResult{{"unbeatable", true, true}}})); path.Place != nil {
		t.Errorf("after holding Unbeatable the place is %+v", path.Place)
	}
}

func TestAPuzzleAsksForEachOfTheSolversMoves(t *testing.T) {
	file, err := os.ReadFile("../coach/puzzle/testdata/version-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	puzzles := must(puzzle.Parse(string(file)))
	list, err := listPuzzles(catalogueInput{puzzles, 1970, 1, 2})
	if err != nil || list[0].DaysUntilDaily != 0 || list[0].Goal != puzzle.Win || list[1].Goal != puzzle.Save {
		t.Fatalf("got %+v with error %v", list, err)
	}
	tasks, err := puzzleQuestions(puzzleInput{puzzles, list[0].Key})
	if err != nil || len(tasks) != 2 {
		t.Fatalf("got %d tasks with error %v", len(tasks), err)
	}
	if first := tasks[0].Solutions[0]; first.Name != "f6" {
		t.Errorf("the first answer is %+v, want f6", first)
	}
	if last := tasks[1]; last.View.Moves != 2 || last.View.Scene.Last.String() != "b6" || last.Solutions[0].Move.String() != "f2xd2" {
		t.Errorf("the last task is %+v", last)
	}
	pictures, err := picturePuzzles(picturesInput{puzzles, []string{list[0].Key}})
	if err != nil || strings.Join(pictures[0].Answer, " ") != "f6 b6 f2xd2" {
		t.Errorf("on paper it is %+v, with error %v", pictures, err)
	}
	if _, err := puzzleQuestions(puzzleInput{puzzles, "none"}); err == nil {
		t.Error("an unknown puzzle is not refused")
	}
}
