package room

import (
	"slices"

	"example.com/morris/internal/live/protocol"
)

func taskIndex(homework []protocol.Task, id string) int {
	return slices.IndexFunc(homework, func(t protocol.Task) bool { return t.ID == id })
}

// assign replaces the homework. A task that stays keeps its marks.
func (c change) assign() protocol.Reason {
	var homework []protocol.Task
	for _, id := range c.q.Tasks {
		task := protocol.Task{ID: id}
		if i := taskIndex(c.Homework, id); i >= 0 {
			task = c.Homework[i]
		}
		if taskIndex(homework, id) < 0 {
			homework = append(homework, task)
		}
	}
	c.Homework = homework
	return protocol.Done
}

// report marks a task. The first try stands, so a member who failed it can only go on to Helped.
func (c change) report() protocol.Reason {
	i, id := taskIndex(c.Homework, c.q.Task), c.own.ID
	if i < 0 {
		return protocol.Done // The homework has changed meanwhile.
	}
	switch task := &c.Homework[i]; {
	case slices.Contains(task.FirstTry, id) || slices.Contains(task.Helped, id):
	case c.q.Mark == protocol.Tried:
		task.Tried = with(task.Tried, id)
	case c.q.Mark == protocol.FirstTry && !slices.Contains(task.Tried, id):
		task.FirstTry = with(task.FirstTry, id)
	default:
		task.Helped, task.Tried = with(task.Helped, id), without(task.Tried, id)
	}
	return protocol.Done
}

// unmark takes away all of a member's marks.
func (r *Room) unmark(member int) {
	for i, t := range r.Homework {
		r.Homework[i] = protocol.Task{ID: t.ID, FirstTry: without(t.FirstTry, member), Helped: without(t.Helped, member), Tried: without(t.Tried, member)}
	}
}

// homeworkOf returns the homework with only one member's marks.
func (r *Room) homeworkOf(member int) (homework []protocol.Task) {
	own := func(marked []int) []int {
		if slices.Contains(marked, member) {
			return []int{member}
		}
		return nil
	}
	for _, t := range r.Homework {
		homework = append(homework, protocol.Task{ID: t.ID, FirstTry: own(t.FirstTry), Helped: own(t.Helped), Tried: own(t.Tried)})
	}
	return homework
}
