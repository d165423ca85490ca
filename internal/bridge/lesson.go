package bridge

import (
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/lesson"
	"example.com/morris/internal/session"
)

type (
	// A task asks for one move of a lesson or puzzle, in a session of its own.
	task struct {
		Name      string // in a lesson
		View      view
		Solutions []advice
	}

	taughtLesson struct {
		Name    string
		Variant morris.Variant
		Tasks   []string
		Diagram session.Scene
	}
	lessonInput struct {
		Lesson, Task int      // counted from 0
		Answers      []string // the moves that solved the tasks before
	}
)

func lessons(struct{}) (all []taughtLesson, _ error) {
	for _, l := range lesson.All() {
		taught := taughtLesson{Name: l.Name, Variant: l.Variant, Diagram: staticScene(l.Game(len(l.Tasks)-1, nil).Position(), morris.Move{})}
		for _, t := range l.Tasks {
			taught.Tasks = append(taught.Tasks, t.Name)
		}
		all = append(all, taught)
	}
	return all, nil
}

func lessonTask(in lessonInput) (task, error) {
	all := lesson.All()
	if in.Lesson < 0 || in.Lesson >= len(all) || in.Task < 0 || in.Task >= len(all[in.Lesson].Tasks) {
		return task{}, fmt.Errorf("there is no task %d in lesson %d", in.Task, in.Lesson)
	}
	t, game := all[in.Lesson].Tasks[in.Task], all[in.Lesson].Game(in.Task, in.Answers)
	asked := task{Name: t.Name, View: scratchView(game, game.Len())}
	for _, m := range t.Solutions(game.Position()) {
		asked.Solutions = append(asked.Solutions, adviceOf(coach.Advise(game.Position(), []morris.Move{m})))
	}
	return asked, nil
}
