package builder

import (
	"math/bits"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/lab/huge"
	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// An exit is the node that a leg's quiet moves lead to, or its captures. It is
// empty if they end the game.
type exit struct {
	reached *plane

	// These are set only after our moves.
	banned *plane
	grader *strategy.Grader // with no bans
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
		e.banned, e.grader, e.values = b.Banned[sec], b.graderOf(sec), b.values[sec]
	}
	if l.Ours {
		if n := 64 * len(l.exits[quiet].reached.Bits); n > len(b.estimates) {
			b.estimates = huge.Make[strategy.Grade](n)
		} else {
			clear(b.estimates[:n])
		}
	}
	return nil
}

// A mover makes the moves from the positions of one row of a leg after another.
type mover struct {
	*leg
	builder *builder
	ranker  *bitrow.Ranker
	engine  *engine.Engine // for the book; made on first use

	frame     frame
	links     []link // those between the points that the row leaves free
	victims   morris.Set
	after     [64]frame  // by the stone that is taken
	framed    morris.Set // the victims whose frames are ready
	estimates []strategy.Grade

	own   sector.Mask   // the column that is moved from
	quiet []sector.Mask // the column after each of its moves that takes nothing
	mills []sector.Mask // and after the others, before the stone is taken
	steps []step
}

// A link joins two points of a column. A slide along it can close one mill at either end.
type link struct {
	ends  sector.Mask
	mills [2]sector.Mask // all points where there is none
}

func (b *builder) newMover(l *leg) *mover {
	return &mover{leg: l, builder: b, ranker: bitrow.NewRanker(l.AfterQuiet().Other)}
}

func (m *mover) enter(row int) {
	board := m.builder.board
	m.frame.set(board, board.Set(board.Rows(m.Other)[row]))
	m.victims, m.framed, m.links = m.builder.lines.Takeable(m.frame.stones), 0, m.links[:0]
	for _, l := range m.builder.links {
		if l.ends&m.frame.stones == 0 {
			m.links = append(m.links, link{m.frame.pack(l.ends), [2]sector.Mask{m.packMill(l.mills[0]), m.packMill(l.mills[1])}})
		}
	}
	if e := &m.exits[quiet]; m.Ours {
		e.need(row)
		m.estimates = m.builder.estimates[row*64*e.reached.Words:][:64*e.reached.Words]
	}
}

func (m *mover) packMill(mill morris.Set) sector.Mask {
	if mill == 0 || mill&m.frame.stones != 0 {
		return ^sector.Mask(0)
	}
	return m.frame.pack(mill)
}

// A boardLink is a link as it lies on the board.
type boardLink struct {
	ends  morris.Set
	mills [2]morris.Set
}

func linksOf(lines *morris.Board) (links []boardLink) {
	for a := range lines.Points().All() {
		for b := range (lines.Neighbours(a.Set()) & (a.Set() - 1)).All() {
			l := boardLink{ends: a.Set() | b.Set()}
			for _, mill := range lines.Mills() {
				if end := slices.Index([]morris.Set{a.Set(), b.Set()}, mill&l.ends); end >= 0 {
					l.mills[end] = mill
				}
			}
			links = append(links, l)
		}
	}
	return links
}

// move makes all the opponent's moves from a column, or those that we may choose.
func (m *mover) move(column sector.Mask) {
	m.own, m.quiet, m.mills = column, m.quiet[:0], m.mills[:0]
	switch {
	case m.Placing():
		m.putDown(column)
	case m.builder.Rules.Flying && m.Mover == morris.MinStones:
		for rest := column; rest != 0; rest &= rest - 1 {
			m.putDown(column &^ (rest & -rest))
		}
	default:
		m.slide()
	}
	if m.Ours {
		m.choose()
	} else {
		m.reply()
	}
}

// putDown lists the moves that add a stone to a column, on any point that was empty.
func (m *mover) putDown(column sector.Mask) {
	var closers sector.Mask
	if m.victims != 0 {
		closers = m.frame.pack(m.builder.lines.Closers(m.frame.unpack(column)) &^ m.frame.stones)
	}
	for targets := (1<<(m.builder.board.Points-m.Other) - 1) &^ m.own; targets != 0; targets &= targets - 1 {
		if to := targets & -targets; to&closers != 0 {
			m.mills = append(m.mills, column|to)
		} else {
			m.quiet = append(m.quiet, column|to)
		}
	}
}

func (m *mover) slide() {
	var legal uint
	own, links, quiet := m.own, m.links, m.quiet
	for i := range links {
		legal |= uint(bits.OnesCount32(uint32(own&links[i].ends))&1) << (i % 32)
	}
	for ; legal != 0; legal &= legal - 1 {
		l := &links[bits.TrailingZeros(legal)]
		if moved := own ^ l.ends; min(l.mills[0]&^moved, l.mills[1]&^moved) == 0 {
			m.mills = append(m.mills, moved)
		} else {
			quiet = append(quiet, moved)
		}
	}
	m.quiet = quiet
}

// reply follows all the moves.
func (m *mover) reply() {
	reached := m.exits[quiet].reached.row(int(m.frame.row)) // It is this mover's alone.
	for _, column := range m.quiet {
		reached.Set(m.ranker.Rank(column))
	}
	for _, column := range m.mills {
		if m.exits[capture].reached == nil {
			m.builder.fail(errNoSafeMove)
			return
		}
		moved := m.frame.unpack(column)
		for rest := m.victims; rest != 0; rest &= rest - 1 {
			m.exits[capture].reached.add(m.cellOf(moved, m.without(rest.First())))
		}
	}
}

// without returns the frame after a stone is taken.
func (m *mover) without(victim morris.Point) *frame {
	f := &m.after[victim]
	if m.framed&victim.Set() == 0 {
		m.framed |= victim.Set()
		if f.set(m.builder.board, m.frame.stones&^victim.Set()); m.Ours {
			m.exits[capture].need(int(f.row))
		}
	}
	return f
}

func (m *mover) cellOf(moved morris.Set, f *frame) cell {
	return cell{f.row, m.ranker.Rank(f.pack(moved))}
}
