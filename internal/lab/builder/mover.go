package builder

import (
	"errors"
	"math"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// An exit is the node that a leg's quiet moves lead to, or its captures. It is
// empty if they end the game.
type exit struct {
	reached *plane

	// These are set only after our moves.
	banned *plane
	judge  *strategy.Judge // with no bans
	*values
}

// The places of a leg's exits.
const quiet, capture = 0, 1

func (b *builder) openExits(l *leg) (err error) {
	for i, sec := range []sector.Sector{l.AfterQuiet(), l.AfterCapture()} {
		if sec.Over() || sec.Mover < 0 {
			continue
		}
		e := &l.exits[i]
		if e.reached = b.reached(node{sec, !l.Ours}); !l.Ours {
			continue
		}
		if b.Banned[sec] == nil {
			b.Banned[sec] = newPlane(b.board, sec.Mover, sec.Other)
		}
		if b.values[sec] == nil {
			if b.values[sec], err = b.valuesOf(sec); err != nil {
				return err
			}
		}
		e.banned, e.judge, e.values = b.Banned[sec], b.judgeOf(sec), b.values[sec]
	}
	if l.Ours {
		b.estimates = append(b.estimates[:0], make([]strategy.Grade, 64*len(l.exits[quiet].reached.Bits))...)
	}
	return nil
}

// A step is a move, by where it leads.
type step struct {
	cell
	moved, other morris.Set
	takes        bool
	grade        strategy.Grade
}

// A mover makes the moves from the positions of one row of a leg after another.
type mover struct {
	*leg
	builder *builder
	ranker  *bitrow.Ranker
	points  morris.Set
	flies   bool

	frame     frame
	victims   morris.Set
	after     [64]frame  // by the stone that is taken
	framed    morris.Set // the victims whose frames are ready
	estimates []strategy.Grade
	steps     []step
}

func (b *builder) newMover(l *leg) *mover {
	return &mover{
		leg: l, builder: b, ranker: bitrow.NewRanker(l.AfterQuiet().Other), points: b.Rules.Variant.Points(),
		flies: b.Rules.Flying && l.Mover == morris.MinStones,
	}
}

func (m *mover) enter(row int) {
	board := m.builder.board
	m.frame.set(board, board.Set(board.Rows(m.Other)[row]))
	m.victims, m.framed = m.frame.stones.Takeable(), 0
	if e := &m.exits[quiet]; m.Ours {
		e.need(row)
		m.estimates = m.builder.estimates[row*64*e.reached.Words:][:64*e.reached.Words]
	}
}

// move makes all the opponent's moves from a column, or those that we may choose.
func (m *mover) move(column sector.Mask) {
	own := m.frame.unpack(column)
	empty := m.points &^ (own | m.frame.stones)
	m.steps = m.steps[:0]
	if m.Placing() {
		m.putDown(own, column, empty)
	} else {
		for rest := own; rest != 0; rest &= rest - 1 {
			targets := empty
			if !m.flies {
				targets &= (rest & -rest).Neighbours()
			}
			if targets != 0 {
				m.putDown(own&^(rest&-rest), column&^m.frame.bits[rest.First()], targets)
			}
		}
	}
	if m.Ours {
		m.choose()
	}
}

// putDown makes the moves that add a stone to own.
func (m *mover) putDown(own morris.Set, column sector.Mask, targets morris.Set) {
	closers := own.Closers()
	for ; targets != 0; targets &= targets - 1 {
		to := targets & -targets
		if to&closers != 0 && m.victims != 0 {
			m.take(own | to)
			continue
		}
		at := cell{m.frame.row, m.ranker.Rank(column | m.frame.bits[to.First()])}
		if m.Ours {
			m.steps = append(m.steps, step{cell: at, moved: own | to, other: m.frame.stones})
		} else {
			m.exits[quiet].reached.add(at)
		}
	}
}

var errNoSafeMove = errors.New("the tables contradict each other: run morris verify")

func (m *mover) take(moved morris.Set) {
	e := &m.exits[capture]
	if e.reached == nil && m.Ours {
		m.steps = append(m.steps, step{takes: true, grade: strategy.Won})
		return
	} else if e.reached == nil {
		m.builder.fail(errNoSafeMove)
		return
	}
	for rest := m.victims; rest != 0; rest &= rest - 1 {
		victim, f := rest&-rest, &m.after[rest.First()]
		if m.framed&victim == 0 {
			m.framed |= victim
			if f.set(m.builder.board, m.frame.stones&^victim); m.Ours {
				e.need(int(f.row))
			}
		}
		if at := (cell{f.row, m.ranker.Rank(f.pack(moved))}); m.Ours {
			m.steps = append(m.steps, step{cell: at, moved: moved, other: f.stones, takes: true})
		} else {
			e.reached.add(at)
		}
	}
}

// choose finds the bar that the best move sets which does not lose. Of the moves
// that reach it, it bans those that lose and follows the others.
func (m *mover) choose() {
	best := strategy.Banned
	for i := range m.steps {
		s := &m.steps[i]
		e := m.exitOf(s)
		if e.reached != nil {
			s.grade = m.estimate(s)
		}
		if s.grade > best && (e.reached == nil || !e.lost.has(s.cell)) {
			best = s.grade
		}
	}
	if best == strategy.Banned {
		m.builder.fail(errNoSafeMove)
	}
	bar := m.exits[quiet].judge.Bar(best)
	for i := range m.steps {
		s := &m.steps[i]
		switch e := m.exitOf(s); {
		case s.grade < bar || e.reached == nil:
		case e.lost.has(s.cell):
			e.banned.add(s.cell)
		default:
			e.reached.add(s.cell)
		}
	}
}

func (m *mover) exitOf(s *step) *exit {
	if s.takes {
		return &m.exits[capture]
	}
	return &m.exits[quiet]
}

// estimate remembers those of quiet moves, with the sign flipped so that 0 is none.
func (m *mover) estimate(s *step) strategy.Grade {
	if s.takes {
		return m.exits[capture].judge.Estimate(s.moved, s.other)
	}
	if m.estimates[s.column] == 0 {
		m.estimates[s.column] = m.exits[quiet].judge.Estimate(s.moved, s.other) ^ math.MinInt16
	}
	return m.estimates[s.column] ^ math.MinInt16
}
