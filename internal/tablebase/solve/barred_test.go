package solve

import (
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/parallel"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
)

// A plainSearch is the slow twin of both searches for barred slides. It plays every move by the
// root package until no slide is barred, and reads the tables only then.
type plainSearch struct {
	t      *testing.T
	tables *tablebase.Tables
	blocks *sync.Map // every one that it has decoded
}

func newPlainSearch(t *testing.T, dir string) plainSearch {
	t.Helper()
	return plainSearch{t, tablebase.New(local.Dir(dir)), new(sync.Map)}
}

func isBarred(p morris.Position) bool { return p.Setup().Barred != [2]morris.Move{} }

// stored returns the verdict of a finished game, or else that of p's stones with no bar.
func (s plainSearch) stored(p morris.Position) tablebase.Verdict {
	if p.Over() {
		v, _ := s.tables.Probe(p) // It reads no table.
		return v
	}
	table, err := s.tables.Table(p.Rules(), sector.Of(p))
	if err != nil {
		panic(err)
	}
	block, cell := table.Locate(p)
	key := [3]int{table.Sector.Mover, table.Sector.Other, block}
	cells, ok := s.blocks.Load(key)
	if !ok {
		cells, _ = table.Cells(block)
		s.blocks.Store(key, cells)
	}
	if v := table.Verdict(cells.([]tablebase.Cell)[cell]); p.Quiet()+v.Plies <= p.DrawLimit() {
		return v
	}
	return tablebase.Verdict{Value: tablebase.Draw, Plies: tablebase.NoPlies}
}

// best returns the verdict of an unfinished position's best move.
func (s plainSearch) best(p morris.Position) tablebase.Verdict {
	var verdicts []tablebase.Verdict
	for _, m := range p.Moves() {
		var v tablebase.Verdict
		if next := p.After(m); isBarred(next) && !next.Over() {
			v = s.best(next)
		} else {
			v = s.stored(next)
		}
		if v.Value = v.Value.Opposite(); v.Value != tablebase.Draw && m.Take != morris.NoPoint {
			v.Plies = 1
		} else if v.Value != tablebase.Draw {
			v.Plies++
		}
		verdicts = append(verdicts, v)
	}
	return slices.MaxFunc(verdicts, tablebase.Verdict.Compare)
}

// appendBarred appends the unfinished positions with a bar that follow from p.
func appendBarred(all []morris.Position, p morris.Position) []morris.Position {
	for _, m := range p.Moves() {
		if next := p.After(m); isBarred(next) && !next.Over() {
			all = appendBarred(append(all, next), next)
		}
	}
	return all
}

// check compares the tables with the twin, and returns at how many positions a bar changes the value.
func (s plainSearch) check(positions []morris.Position) (matter int64) {
	got, err := s.tables.ProbeAll(positions)
	if err != nil {
		s.t.Error(err)
	}
	for i, v := range got {
		if want := s.best(positions[i]); v != want {
			s.t.Errorf("%v is %v, but its moves give %v", positions[i], v, want)
			break
		} else if s.stored(positions[i]).Value != want.Value {
			matter++
		}
	}
	return matter
}

// checkShuttles checks the positions of a sector that have a shuttle, all or one in so many, and the
// barred ones that follow.
func (s plainSearch) checkShuttles(rules morris.Rules, sec sector.Sector, oneIn int) (checked, matter int64) {
	index, board := sector.BoardOf(rules.Variant), rules.Variant.Board()
	rows := index.Rows(sec.Mover)
	var counts [2]atomic.Int64
	_ = parallel.For(s.t.Context(), len(rows), func(_ context.Context, row int) error {
		mover, random := index.Set(rows[row]), rand.New(rand.NewPCG(1, uint64(row)))
		if board.Neighbours(board.InMills(mover))&board.Closers(mover)&^mover == 0 {
			return nil
		}
		var positions []morris.Position
		for column := range sector.Subsets(index.Points-sec.Mover, sec.Other) {
			if random.IntN(oneIn) == 0 {
				p, _ := sec.Position(rules, mover, index.Set(sector.Unpack(column, index.Full&^rows[row])))
				if barred := appendBarred(nil, p); len(barred) > 0 {
					positions = append(append(positions, p), barred...)
				}
			}
		}
		counts[0].Add(int64(len(positions)))
		counts[1].Add(s.check(positions))
		return nil
	})
	return counts[0].Load(), counts[1].Load()
}

// The first sector in which a slide is barred in a game that goes on.
var fiveAgainstFour = sector.Sector{Mover: 5, Other: 4}

var tablesDir = flag.String("tables", "", "a folder that has the tables of Morabaraba")

func TestEveryShuttleOfFiveStonesAgainstFourAgreesWithTheRules(t *testing.T) {
	for _, k := range smallMorabarabas {
		t.Run(k.Rules.Name(), func(t *testing.T) {
			t.Parallel()
			oneIn, dir := 1, solved(t, k.Options)
			if k.Rules.Flying && !*thorough { // Three flying stones have forty replies.
				oneIn = 300
			}
			checked, matter := newPlainSearch(t, dir).checkShuttles(k.Rules, fiveAgainstFour, oneIn)
			if t.Logf("%d positions, of which a bar changes %d", checked, matter); matter == 0 {
				t.Error("no bar matters")
			}

			// A solve that goes on reads the smaller sectors back.
			if err := os.Remove(filepath.Join(dir, tablebase.FileName(k.Rules, fiveAgainstFour, 0))); err != nil {
				t.Fatal(err)
			}
			k.Dir, k.Portable = dir, true
			k.checkFiles(t, solved(t, k.Options))
		})
	}
}

// A rationedSource fails once it has no reads left.
type rationedSource struct {
	tablebase.Source
	left *atomic.Int64
}

func (s rationedSource) ReadAt(name string, p []byte, off int64) (int, error) {
	if s.left.Add(-1) < 0 {
		return 0, errors.New("too many reads")
	}
	return s.Source.ReadAt(name, p, off)
}

// This was the slowest of 2,048 positions of ten stones a side.
func TestShuttlesAreSearchedWithinBoundsWhereBothSidesGoOnCapturing(t *testing.T) {
	if *tablesDir == "" {
		t.Skip("it needs -tables, with those of Morabaraba")
	}
	p, err := rulesOf(morris.Morabaraba, true, 50).ParsePosition("BWW/W../WWB/W.WBB./WBB/WWB/BBB w 0 0 0")
	if err != nil {
		t.Fatal(err)
	}
	source := rationedSource{local.Dir(*tablesDir), new(atomic.Int64)}
	source.left.Store(100_000)
	tables := tablebase.New(source)
	ranked, err := tables.Rank(p)
	if stored, _ := tables.Probe(p); err != nil || ranked[0].Verdict != stored {
		t.Errorf("the moves are %v (%v), and the position is %v", ranked, err, stored)
	}
	t.Log(source.left.Load(), "reads were left")
}

// Only from eleven stones on can both sides be barred at once.
func TestShuttlesOfLargeSectorsAgreeWithTheRules(t *testing.T) {
	if *tablesDir == "" {
		t.Skip("it needs -tables, with those of Morabaraba")
	}
	rules, search := rulesOf(morris.Morabaraba, true, 50), newPlainSearch(t, *tablesDir)
	for _, sec := range []sector.Sector{{Mover: 6, Other: 5}, {Mover: 6, Other: 6}} {
		checked, matter := search.checkShuttles(rules, sec, int(sector.BoardOf(rules.Variant).Slots(sec)/3000))
		t.Logf("%v: %d positions, of which a bar changes %d", sec, checked, matter)
	}
}
