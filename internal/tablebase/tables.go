package tablebase

import (
	"errors"
	"io/fs"
	"slices"
	"sync"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

const (
	// With these sizes the caches hold at most about 12 MB of cells and 10 MB of models.
	cachedBlocks = 384
	cachedTables = 40
)

// Tables answers positions of any rule set from the tables in a [Source]. It is
// safe for concurrent use.
type Tables struct {
	source  Source
	tables  *cache   // a *Table for each tableKey
	blocks  *cache   // a []Cell for each blockKey
	leftOut sync.Map // the keys of spare tables that a complete set was found to lack

	extracts bool // the source holds only packs of [Extracts]
}

type blockKey struct {
	table tableKey
	block int
}

// New returns the Tables in source. It reads nothing yet.
func New(source Source) *Tables {
	return &Tables{source: source, tables: newCache(cachedTables), blocks: newCache(cachedBlocks)}
}

// Complete reports whether a rule set has been solved to the end, by looking
// for the table that is written last.
func (t *Tables) Complete(rules morris.Rules) (bool, error) {
	table, err := t.stored(tableKey{rules, sector.Of(rules.Start())})
	return table != nil, err
}

// Table is [Open] with a cache.
func (t *Tables) Table(rules morris.Rules, sec sector.Sector) (*Table, error) {
	table, err := t.tables.get(tableKey{rules, sec}, func() (any, error) { return Open(t.source, rules, sec) })
	return table.(*Table), err
}

func (t *Tables) cells(table *Table, block int) ([]Cell, error) {
	cells, err := t.blocks.get(blockKey{table.file.tableKey, block}, func() (any, error) { return table.Cells(block) })
	return cells.([]Cell), err
}

// Probe returns p's verdict for the side to move, its quiet count included.
func (t *Tables) Probe(p morris.Position) (Verdict, error) {
	verdicts, err := t.ProbeAll([]morris.Position{p})
	if err != nil {
		return unknown, err
	}
	return verdicts[0], nil
}

// stored returns a table, or nil if there is none.
func (t *Tables) stored(k tableKey) (*Table, error) {
	if _, lacking := t.leftOut.Load(k); lacking {
		return nil, nil
	}
	table, err := t.Table(k.rules, k.sector)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return table, err
}

// ProbeAll is Probe for many positions. It decodes each block once, and reads
// several at a time.
func (t *Tables) ProbeAll(positions []morris.Position) ([]Verdict, error) {
	return t.probe(positions, func(int) bool { return true })
}

// probe is ProbeAll, but a verdict has the right Plies only if they are wanted.
func (t *Tables) probe(positions []morris.Position, wantsPlies func(i int) bool) ([]Verdict, error) {
	verdicts := make([]Verdict, len(positions))
	cellOf := make([]int, len(positions))
	var (
		byTable       groups[tableKey]
		exact, valued []int // the positions with a bar
	)
	for i, p := range positions {
		var over bool
		switch verdicts[i], over = finished(p); {
		case over:
		case barsOf(&positions[i]) == 0:
			byTable.add(tableKey{p.Rules(), sector.Of(p)}, i)
		case wantsPlies(i):
			exact = append(exact, i)
		default:
			valued = append(valued, i)
		}
	}
	err := byTable.each(func(k tableKey, wanted []int) error {
		table, err := t.stored(k)
		if err != nil {
			return err
		} else if table == nil {
			return t.derive(positions, wanted, verdicts)
		}
		var byBlock groups[int]
		l := table.codec.locator()
		for _, i := range wanted {
			block, cell := l.locate(positions[i])
			cellOf[i] = cell
			byBlock.add(block, i)
		}
		return byBlock.each(func(block int, inBlock []int) error {
			cells, err := t.cells(table, block)
			if err != nil {
				return err
			}
			for _, i := range inBlock {
				verdicts[i] = table.Verdict(cells[cellOf[i]]).withQuiet(positions[i])
			}
			return nil
		})
	})
	if err == nil {
		err = t.setToBestMove(positions, exact, verdicts)
	}
	if err == nil {
		err = t.setBarredValues(positions, valued, verdicts)
	}
	if err != nil {
		return nil, err
	}
	return verdicts, nil
}

// A Ranked is a move with its verdict for the player who makes it, counted from
// the position before the move.
type Ranked struct {
	Move morris.Move
	Verdict
}

// AllKnown reports whether there are moves, and every one has a verdict.
func AllKnown(moves []Ranked) bool {
	return len(moves) > 0 && !slices.ContainsFunc(moves, func(r Ranked) bool { return r.Value == Unknown })
}

// Rank returns every legal move of p, best first.
func (t *Tables) Rank(p morris.Position) ([]Ranked, error) {
	all, err := t.RankAll([]morris.Position{p})
	if err != nil {
		return nil, err
	}
	return all[0], nil
}

// RankAll is Rank for many positions, with their reads overlapping.
func (t *Tables) RankAll(positions []morris.Position) ([][]Ranked, error) {
	var moves []morris.Move
	ends := make([]int, len(positions))
	for i, p := range positions {
		moves = p.AppendMoves(moves)
		ends[i] = len(moves)
	}
	next := make([]morris.Position, 0, len(moves))
	for i, p := range positions {
		for _, m := range moves[len(next):ends[i]] {
			next = append(next, p.After(m))
		}
	}
	verdicts, err := t.probe(next, func(i int) bool { return moves[i].Take == morris.NoPoint })
	if err != nil {
		return nil, err
	}
	ranked := make([]Ranked, len(moves))
	for i, m := range moves {
		ranked[i] = Ranked{m, verdicts[i].before(m, next[i].Rules().Variant)}
	}
	all, start := make([][]Ranked, len(positions)), 0
	for i, end := range ends {
		all[i], start = ranked[start:end:end], end
		slices.SortStableFunc(all[i], func(a, b Ranked) int { return b.Compare(a.Verdict) })
	}
	return all, nil
}
