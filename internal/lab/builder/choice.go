package builder

import (
	"errors"
	"math"
	"slices"

	"example.com/morris/internal/engine/strategy"
)

var errNoSafeMove = errors.New("the tables contradict each other: run morris verify")

// A candidate is a move of ours that does not end the game, by where it leads.
type candidate struct {
	cell
	grade     strategy.Grade
	successor uint8
	rejected  bool // It is lost, or we prefer another.
}

// choose finds the threshold that our best candidate would set if the rejected ones were
// banned. Of the candidates that reach it, it bans the rejected and follows the others.
func (e *expander) choose() {
	e.candidates = e.candidates[:0]
	e.addQuietMoves()
	best := strategy.Banned
	if e.successors[capture].reached != nil {
		e.addCaptures()
	} else if len(e.mills) > 0 {
		best = strategy.Won
	}
	if e.Placing() && best != strategy.Won {
		wins := e.keepWin()
		if !wins && !e.winsAreDone {
			e.postponed = append(e.postponed, e.own)
			return
		} else if !wins {
			e.avoidSpoilers()
		}
		if e.builder.inBook(e.AfterQuiet()) {
			e.keepToBook()
		} else if !wins && e.builder.progressOf(e.Sector) < e.builder.searchedPlies() {
			e.keepToSearch()
		}
	}
	for _, c := range e.candidates {
		if grade := max(best, c.grade); !c.rejected {
			best = grade
		}
	}
	if best == strategy.Banned {
		e.builder.fail(errNoSafeMove)
	}
	threshold := e.successors[quiet].grader.Threshold([]strategy.Grade{best})
	for _, c := range e.candidates {
		switch to := &e.successors[c.successor]; {
		case c.grade < threshold:
		case c.rejected:
			to.banned.add(c.cell)
			if e.Placing() && !e.winsAreDone && c.successor == quiet {
				e.spoilers.Set(c.column)
			}
		default:
			to.reached.add(c.cell)
		}
	}
}

// addQuietMoves adds the moves that take nothing. It caches their estimates with the sign
// bit flipped, so that 0 means none.
func (e *expander) addQuietMoves() {
	to, row, candidates := &e.successors[quiet], e.mapping.row, slices.Grow(e.candidates, len(e.quiet))[:len(e.quiet)]
	lost := to.lost.row(int(row))
	for i, moved := range e.quiet { // Cache misses overlap in this loop.
		column := e.ranker.Rank(moved)
		candidates[i] = candidate{cell{row, column}, e.estimates[column] ^ math.MinInt16, quiet, lost.Has(column)}
	}
	for i := range candidates {
		if c := &candidates[i]; c.grade == math.MinInt16 {
			c.grade, _ = to.grader.Estimate(e.mapping.unpack(e.quiet[i]), e.mapping.stones)
			e.estimates[c.column] = c.grade ^ math.MinInt16
		}
	}
	e.candidates = candidates
}

func (e *expander) addCaptures() {
	to := &e.successors[capture]
	for _, column := range e.mills {
		moved := e.mapping.unpack(column)
		for rest := e.takeable; rest != 0; rest &= rest - 1 {
			mapping := e.without(rest.First())
			at := e.cellOf(moved, mapping)
			estimate, _ := to.grader.Estimate(moved, mapping.stones)
			e.candidates = append(e.candidates, candidate{at, estimate, capture, to.lost.has(at)})
		}
	}
}

// keepWin rejects the candidates that give up a win, and reports whether there is one.
func (e *expander) keepWin() bool {
	wins := func(c candidate) bool { return e.successors[c.successor].won.has(c.cell) }
	if !slices.ContainsFunc(e.candidates, wins) {
		return false
	}
	e.keep(wins)
	return true
}

// avoidSpoilers rejects the candidates that would spoil another position's win if they were allowed,
// unless no other is safe.
func (e *expander) avoidSpoilers() {
	harmless := func(c candidate) bool { return !c.rejected && (c.successor != quiet || !e.spoilers.Has(c.column)) }
	if slices.ContainsFunc(e.candidates, harmless) {
		e.keep(harmless)
	}
}

// keep rejects all candidates but the wanted ones.
func (e *expander) keep(wanted func(candidate) bool) {
	for i, c := range e.candidates {
		e.candidates[i].rejected = !wanted(c)
	}
}
