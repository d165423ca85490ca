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

// A successor is the node to which a frontier's quiet moves lead, or its captures. It is
// empty if they end the game.
type successor struct {
	reached *bitmap

	// These are set only after our moves.
	banned *bitmap
	grader *strategy.Grader // with no bans
	*values
}

// The indexes of a frontier's successors.
const quiet, capture = 0, 1

func (b *builder) openSuccessors(f *frontier) (err error) {
	for i, sec := range []sector.Sector{f.AfterQuiet(), f.AfterCapture()} {
		if sec.Over() || sec.Mover < 0 {
			continue
		}
		to := &f.successors[i]
		if to.reached = b.reached(node{sec, !f.Ours}); !f.Ours {
			continue
		}
		if b.Banned[sec] == nil {
			b.Banned[sec] = newBitmap(b.board, sec.Mover, sec.Other)
		}
		if b.values[sec] == nil {
			if b.values[sec], err = b.valuesOf(sec); err != nil {
				return err
			}
		}
		to.banned, to.grader, to.values = b.Banned[sec], b.graderOf(sec), b.values[sec]
	}
	if f.Ours {
		if n := 64 * len(f.successors[quiet].reached.Bits); n > len(b.estimates) {
			b.estimates = huge.Make[strategy.Grade](n)
		} else {
			clear(b.estimates[:n])
		}
	}
	return nil
}

// An expander makes the moves from a frontier's positions, one row at a time.
type expander struct {
	*frontier
	builder *builder
	ranker  *bitrow.Ranker
	engine  *engine.Engine // for the book; made on first use

	mapping   rowMapping
	links     []link // those between the points that the row leaves free
	takeable  morris.Set
	after     [64]rowMapping // by the stone that is taken
	mapped    morris.Set     // the takeable stones whose mappings are ready
	estimates []strategy.Grade

	own        sector.Mask   // the column that is moved from
	quiet      []sector.Mask // the column after each of its moves that takes nothing
	mills      []sector.Mask // and after the others, before the stone is taken
	candidates []candidate

	// While placing, a row's won positions go first, so that the others can respect their bans.
	winsAreDone bool
	postponed   []sector.Mask
	spoilers    bitrow.Row // the quiet moves that those have banned
}

// A link joins two points of a column. A slide along it can close one mill at either end.
type link struct {
	ends  sector.Mask
	mills [2]sector.Mask // all points where there is none
}

func (b *builder) newExpander(f *frontier) *expander {
	return &expander{frontier: f, builder: b, ranker: bitrow.NewRanker(f.AfterQuiet().Other)}
}

func (e *expander) setRow(row int) {
	board := e.builder.board
	e.mapping.set(board, board.Set(board.Rows(e.Other)[row]))
	e.takeable, e.mapped, e.links = e.builder.lines.Takeable(e.mapping.stones), 0, e.links[:0]
	for _, l := range e.builder.links {
		if l.ends&e.mapping.stones == 0 {
			e.links = append(e.links, link{e.mapping.pack(l.ends), [2]sector.Mask{e.packMill(l.mills[0]), e.packMill(l.mills[1])}})
		}
	}
	if to := &e.successors[quiet]; e.Ours {
		to.decodeRow(row)
		e.estimates = e.builder.estimates[row*64*to.reached.Words:][:64*to.reached.Words]
	}
}

func (e *expander) packMill(mill morris.Set) sector.Mask {
	if mill == 0 || mill&e.mapping.stones != 0 {
		return ^sector.Mask(0)
	}
	return e.mapping.pack(mill)
}

// A boardLink is a link as it lies on the board.
type boardLink struct {
	ends  morris.Set
	mills [2]morris.Set
}

func linksOf(lines *morris.Board) (links []boardLink) {
	for _, ends := range lines.Links() {
		l, first := boardLink{ends: ends}, ends.First().Set()
		for _, mill := range lines.Mills() {
			if end := slices.Index([]morris.Set{first, ends &^ first}, mill&ends); end >= 0 {
				l.mills[end] = mill
			}
		}
		links = append(links, l)
	}
	return links
}

// expandRow makes the moves from some columns of a row.
func (e *expander) expandRow(row int, columns []uint32) {
	e.setRow(row)
	e.winsAreDone, e.postponed = false, e.postponed[:0]
	if e.Ours && e.Placing() {
		e.spoilers = append(e.spoilers[:0], make(bitrow.Row, e.successors[quiet].reached.Words)...)
	}
	for _, column := range columns {
		e.move(e.movers[column])
	}
	e.winsAreDone = true
	for _, column := range e.postponed {
		e.move(column)
	}
}

// move makes all the opponent's moves from a column, or those that we may choose.
func (e *expander) move(column sector.Mask) {
	e.own, e.quiet, e.mills = column, e.quiet[:0], e.mills[:0]
	switch {
	case e.Placing():
		e.putDown(column)
	case e.builder.Rules.Flying && e.Mover == morris.MinStones:
		for rest := column; rest != 0; rest &= rest - 1 {
			e.putDown(column &^ (rest & -rest))
		}
	default:
		e.slide()
	}
	if e.Ours {
		e.choose()
	} else {
		e.reply()
	}
}

// putDown lists the moves that add a stone to a column, on any point that was empty.
func (e *expander) putDown(column sector.Mask) {
	var closers sector.Mask
	if e.takeable != 0 {
		closers = e.mapping.pack(e.builder.lines.Closers(e.mapping.unpack(column)) &^ e.mapping.stones)
	}
	for targets := (1<<(e.builder.board.Points-e.Other) - 1) &^ e.own; targets != 0; targets &= targets - 1 {
		if to := targets & -targets; to&closers != 0 {
			e.mills = append(e.mills, column|to)
		} else {
			e.quiet = append(e.quiet, column|to)
		}
	}
}

func (e *expander) slide() {
	var legal uint
	own, links, quiet := e.own, e.links, e.quiet
	for i := range links {
		legal |= uint(bits.OnesCount32(uint32(own&links[i].ends))&1) << (i % 32)
	}
	for ; legal != 0; legal &= legal - 1 {
		l := &links[bits.TrailingZeros(legal)]
		if moved := own ^ l.ends; min(l.mills[0]&^moved, l.mills[1]&^moved) == 0 {
			e.mills = append(e.mills, moved)
		} else {
			quiet = append(quiet, moved)
		}
	}
	e.quiet = quiet
}

// reply follows all the moves.
func (e *expander) reply() {
	reached := e.successors[quiet].reached.row(int(e.mapping.row)) // It is this mover's alone.
	for _, column := range e.quiet {
		reached.Set(e.ranker.Rank(column))
	}
	for _, column := range e.mills {
		if e.successors[capture].reached == nil {
			e.builder.fail(errNoSafeMove)
			return
		}
		moved := e.mapping.unpack(column)
		for rest := e.takeable; rest != 0; rest &= rest - 1 {
			e.successors[capture].reached.add(e.cellOf(moved, e.without(rest.First())))
		}
	}
}

// without returns the mapping after a stone is taken.
func (e *expander) without(taken morris.Point) *rowMapping {
	mapping := &e.after[taken]
	if e.mapped&taken.Set() == 0 {
		e.mapped |= taken.Set()
		if mapping.set(e.builder.board, e.mapping.stones&^taken.Set()); e.Ours {
			e.successors[capture].decodeRow(int(mapping.row))
		}
	}
	return mapping
}

func (e *expander) cellOf(moved morris.Set, mapping *rowMapping) cell {
	return cell{mapping.row, e.ranker.Rank(mapping.pack(moved))}
}
