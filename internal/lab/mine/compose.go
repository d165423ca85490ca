package mine

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

const (
	// mostTurns is the most moves that the solver is asked for.
	mostTurns = 4

	// fewestChoices keeps out positions where a guess would do.
	fewestChoices = 4

	// mostReplies is how many of the opponent's best replies are tried for a line that goes on.
	mostReplies = 3

	// clearLead is by how much a search must prefer the right move to count as
	// having understood it: most of a stone.
	clearLead engine.Score = 60
)

// horizons gives, for each grade, the depth at which a search must clearly prefer the right
// move. A position that needs more is too hard for a person.
var horizons = [puzzle.Grades]int{1, 3, 5, 7, 10}

// compose makes a puzzle of p, if it has one right move that a person could find, and
// the quota has room for it.
func (m *miner) compose(p morris.Position) (found puzzle.Puzzle, ok bool, err error) {
	first, ok, err := m.onlyMove(p)
	if !ok || len(p.Moves()) < fewestChoices {
		return found, false, err
	}
	found = puzzle.Puzzle{Position: p, Goal: goalOf(first.Value), Line: []morris.Move{first.Move}}
	fewest := m.fewestTurnsAtAnyGrade(p, found.Theme())
	if fewest == 0 {
		return found, false, nil
	}
	// Grading costs far more than the tables do, so it comes second.
	more, err := m.continuation(found)
	if err != nil || len(more) == 0 && fewest > 1 {
		return found, false, err
	}
	if found.Grade = m.grade(p, first.Move, puzzle.Grades); found.Grade == 0 {
		return found, false, nil
	}
	for len(more) > 0 && found.Turns() < min(found.Grade+1, mostTurns) {
		if m.grade(found.PositionAt(len(found.Line)).After(more[0]), more[1], found.Grade) == 0 {
			break
		}
		found.Line = append(found.Line, more...)
		if more, err = m.continuation(found); err != nil {
			return found, false, err
		}
	}
	fewest = m.quota.fewestTurns(bucket{found.Grade, found.Placing()}, found.Theme(), m.games)
	return found, fewest > 0 && found.Turns() >= fewest, nil
}

// goalOf returns the goal of a puzzle whose only right move has that value.
func goalOf(v tablebase.Value) puzzle.Goal {
	if v == tablebase.Draw {
		return puzzle.Save
	}
	return puzzle.Win
}

// onlyMove returns the best move of p, if every other is worth less.
func (m *miner) onlyMove(p morris.Position) (best tablebase.Ranked, ok bool, err error) {
	ranked, err := rank(m.tables, p)
	if err != nil || len(ranked) < 2 {
		return best, false, err
	}
	return ranked[0], ranked[0].Value > ranked[1].Value, nil
}

// grade returns the lowest grade, up to most, whose horizon shows that move is
// right, or 0.
func (m *miner) grade(p morris.Position, move morris.Move, most int) int {
	m.engine.Reset(0)
	for i, depth := range horizons[:most] {
		best := m.engine.Play(p, engine.Master, engine.Limits{Depth: depth})
		if best.Move != move {
			continue
		}
		others := func(m morris.Move) bool { return m != move }
		if second := m.engine.Play(p, engine.Master, engine.Limits{Depth: depth, Only: others}); best.Score-second.Score >= clearLead {
			return i + 1
		}
	}
	return 0
}

// continuation returns one of the opponent's best replies and the solver's next move,
// if that is again the only right one.
func (m *miner) continuation(found puzzle.Puzzle) ([]morris.Move, error) {
	const nodes = 20_000
	p := found.PositionAt(len(found.Line))
	ranked, err := rank(m.tables, p)
	if len(ranked) == 0 || err != nil {
		return nil, err
	}
	keepsValue := func(move morris.Move) bool {
		return slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool { return r.Move == move && r.Value == ranked[0].Value })
	}
	m.engine.Reset(0)
	replies := m.engine.Analyse(p, engine.Limits{Nodes: nodes, Only: keepsValue})
	for _, reply := range replies[:min(len(replies), mostReplies)] {
		if replies[0].Score-reply.Score >= clearLead {
			break
		}
		if next, ok, err := m.onlyMove(p.After(reply.Move)); ok || err != nil {
			return []morris.Move{reply.Move, next.Move}, err
		}
	}
	return nil, nil
}
