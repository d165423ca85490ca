package builder

import (
	"errors"
	"math"
	"slices"

	"example.com/morris/internal/engine/strategy"
)

var errNoSafeMove = errors.New("the tables contradict each other: run morris verify")

// A step is a move of ours that does not end the game, by where it leads.
type step struct {
	cell
	grade   strategy.Grade
	exit    uint8
	refused bool // It is lost, or we spurn it for a better one.
}

// choose finds the bar that the best of our steps sets, if those that are refused are
// banned. Of the steps that reach it, it bans those and follows the others.
func (m *mover) choose() {
	m.steps = m.steps[:0]
	m.addQuietSteps()
	best := strategy.Banned
	if m.exits[capture].reached != nil {
		m.addCaptures()
	} else if len(m.mills) > 0 {
		best = strategy.Won
	}
	if m.Placing() && best != strategy.Won {
		if wins := m.keepWin(); m.builder.inBook(m.AfterQuiet()) {
			m.keepToBook()
		} else if !wins {
			m.keepToSearch()
		}
	}
	for _, s := range m.steps {
		if grade := max(best, s.grade); !s.refused {
			best = grade
		}
	}
	if best == strategy.Banned {
		m.builder.fail(errNoSafeMove)
	}
	threshold := m.exits[quiet].grader.Threshold([]strategy.Grade{best})
	for _, s := range m.steps {
		switch e := &m.exits[s.exit]; {
		case s.grade < threshold:
		case s.refused:
			e.banned.add(s.cell)
		default:
			e.reached.add(s.cell)
		}
	}
}

// addQuietSteps remembers their estimates, with the sign flipped so that 0 is none.
func (m *mover) addQuietSteps() {
	e, row, steps := &m.exits[quiet], m.frame.row, slices.Grow(m.steps, len(m.quiet))[:len(m.quiet)]
	lost := e.lost.row(int(row))
	for i, moved := range m.quiet { // Here the misses of the cache overlap.
		column := m.ranker.Rank(moved)
		steps[i] = step{cell{row, column}, m.estimates[column] ^ math.MinInt16, quiet, lost.Has(column)}
	}
	for i := range steps {
		if s := &steps[i]; s.grade == math.MinInt16 {
			s.grade, _ = e.grader.Estimate(m.frame.unpack(m.quiet[i]), m.frame.stones)
			m.estimates[s.column] = s.grade ^ math.MinInt16
		}
	}
	m.steps = steps
}

func (m *mover) addCaptures() {
	e := &m.exits[capture]
	for _, column := range m.mills {
		moved := m.frame.unpack(column)
		for rest := m.victims; rest != 0; rest &= rest - 1 {
			f := m.without(rest.First())
			at := m.cellOf(moved, f)
			estimate, _ := e.grader.Estimate(moved, f.stones)
			m.steps = append(m.steps, step{at, estimate, capture, e.lost.has(at)})
		}
	}
}

// keepWin spurns the steps that give up a win, and reports whether there is one.
func (m *mover) keepWin() bool {
	wins := func(s step) bool { return m.exits[s.exit].won.has(s.cell) }
	if !slices.ContainsFunc(m.steps, wins) {
		return false
	}
	m.keep(wins)
	return true
}

// keep refuses all steps but some.
func (m *mover) keep(wanted func(step) bool) {
	for i, s := range m.steps {
		m.steps[i].refused = !wanted(s)
	}
}
