package bridge

import (
	"fmt"
	"slices"
	"time"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/lesson"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/coach/reason"
)

// Lessons and puzzles both reach the page as tasks.
type (
	// A task asks for one move, in a session of its own.
	task struct {
		Name      string // in a lesson; for a puzzle, the reply that led here, if any
		View      view
		Solutions []advice
	}

	taughtLesson struct {
		Name  string
		Tasks []string
	}
	lessonInput struct {
		Lesson, Task int      // counted from 0
		Answers      []string // the moves that solved the tasks before
	}

	catalogueInput struct {
		File             string
		Year, Month, Day int // the player's date
	}
	catalogue struct {
		Puzzles []listedPuzzle
		Daily   int // an index into Puzzles
	}
	listedPuzzle struct {
		Key     string // what progress is kept by
		Grade   int
		Theme   reason.Kind
		Placing bool
		Winning bool // otherwise the goal is to save the game
	}

	puzzleInput struct{ File, Key string }
)

func exerciseCalls() wire.Calls {
	return wire.Calls{
		"lesson.all":   wire.Func(lessons),
		"lesson.task":  wire.Func(lessonTask),
		"puzzle.list":  wire.Func(listPuzzles),
		"puzzle.tasks": wire.Func(puzzleTasks),
	}
}

func lessons(struct{}) (all []taughtLesson, _ error) {
	for _, l := range lesson.All() {
		taught := taughtLesson{Name: l.Name}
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

func listPuzzles(in catalogueInput) (catalogue, error) {
	puzzles, err := puzzle.Parse(in.File)
	if err != nil {
		return catalogue{}, err
	}
	all := catalogue{Daily: puzzle.Daily(len(puzzles), in.Year, time.Month(in.Month), in.Day)}
	for _, p := range puzzles {
		all.Puzzles = append(all.Puzzles, listedPuzzle{p.ID(), p.Grade, p.Theme(), p.Placing(), p.Goal == puzzle.Win})
	}
	return all, nil
}

func puzzleTasks(in puzzleInput) ([]task, error) {
	puzzles, err := puzzle.Parse(in.File)
	if err != nil {
		return nil, err
	}
	found := slices.IndexFunc(puzzles, func(p puzzle.Puzzle) bool { return p.ID() == in.Key })
	if found < 0 {
		return nil, fmt.Errorf("there is no puzzle %.24q", in.Key)
	}
	var tasks []task
	line, game := puzzles[found].Line, morris.NewGame(puzzles[found].Position)
	for i := 0; i < len(line); i += 2 {
		asked := task{}
		if i > 0 {
			asked.Name = line[i-1].String()
			if err := playAll(game, line[i-2:i]...); err != nil {
				return nil, err
			}
		}
		asked.View = scratchView(game, game.Len())
		// The rest of the line would give the next answer away.
		asked.Solutions = []advice{adviceOf(coach.Advise(game.Position(), line[i:i+1]))}
		tasks = append(tasks, asked)
	}
	return tasks, nil
}

func playAll(game *morris.Game, moves ...morris.Move) error {
	for _, m := range moves {
		if err := game.Play(m); err != nil {
			return err
		}
	}
	return nil
}
