package tablebase

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

var oneThread = Threads{Count: 1, Each: func(n int, work func(thread, i int)) error {
	for i := range n {
		work(0, i)
	}
	return nil
}}

// randomTable returns a table of made-up verdicts in runs of all lengths, and those
// verdicts row after row.
func randomTable(t testing.TB, rules morris.Rules, sec sector.Sector, longest int) (table []byte, want []Verdict) {
	t.Helper()
	l, random := newLayout(rules.Variant, sec), rand.New(rand.NewPCG(3, 4))
	c := &Contents{Rules: rules, Sector: sec, RowWords: divideUp(l.columns, 64), Longest: longest}
	c.Won, c.Lost = make([]uint64, len(l.rows)*c.RowWords), make([]uint64, len(l.rows)*c.RowWords)
	v, left, planes := drawn, 0, [Win + 1][]uint64{Win: c.Won, Loss: c.Lost}
	want, c.Plies = make([]Verdict, 0, len(l.rows)*l.columns), make([]uint8, 0, len(l.rows)*l.columns)
	for i := range len(l.rows) * l.columns {
		if left--; left < 0 {
			v = Verdict{Loss + Value(random.IntN(3)), min(random.IntN(1+random.IntN(300)), longest)}
			if left = random.IntN(40) / 39 * random.IntN(300); v.Value == Draw || !sec.Slides(rules.Variant) {
				v.Plies = NoPlies
			}
		}
		want, c.Plies = append(want, v), append(c.Plies, StoredPlies(v.Value, max(v.Plies, 0)))
		if plane := planes[v.Value]; plane != nil {
			plane[i/l.columns*c.RowWords+i%l.columns/64] |= 1 << (i % l.columns % 64)
		}
	}
	pieces, err := Encode(c, oneThread)
	if err != nil {
		t.Fatal(err)
	}
	portable := oneThread
	portable.Portable = true
	if plain, _ := Encode(c, portable); !slices.EqualFunc(pieces, plain, bytes.Equal) {
		t.Fatalf("%v: the portable coder writes other bytes", sec)
	}
	return bytes.Join(pieces, nil), want
}

type countedSource struct {
	Source
	reads int
}

func (s *countedSource) ReadAt(name string, p []byte, off int64) (int, error) {
	s.reads++
	return s.Source.ReadAt(name, p, off)
}

func TestAnyVerdictsComeBack(t *testing.T) {
	nine, six := morris.Rules{Flying: true}, morris.Rules{Variant: morris.Six}
	for _, c := range []struct {
		rules   morris.Rules
		sec     sector.Sector
		longest int
	}{
		{nine, sector.Sector{MoverHand: 9, OtherHand: 9}, 0},                     // one cell
		{nine, sector.Sector{Mover: 1, Other: 6, MoverHand: 2, OtherHand: 1}, 0}, // several blocks a row
		{nine, sector.Sector{Mover: 4, Other: 3}, 50},
		{nine, sector.Sector{Mover: 3, Other: 5}, MaxPlies}, // large enough for four neighbours
		{nine, sector.Sector{Mover: 6, Other: 3}, 1},        // two pages of the index
		{six, sector.Sector{Mover: 6, Other: 3}, 1},         // several rows a block
		{morris.Rules{Variant: morris.Twelve}, sector.Sector{Mover: 4, Other: 3}, 50},
		{morris.Rules{Variant: morris.Lasker}, sector.Sector{Mover: 3, Other: 3, MoverHand: 2}, 50},
	} {
		data, want := randomTable(t, c.rules, c.sec, c.longest)
		source, err := ReadPack(data)
		if err != nil {
			t.Fatal(err)
		}
		counted := &countedSource{Source: source}
		table, err := Open(counted, c.rules, c.sec)
		if err != nil {
			t.Fatal(err)
		}
		seen, opening := 0, counted.reads
		for block := range table.Blocks() {
			cells, err := table.Cells(block)
			if err != nil {
				t.Fatal(err)
			}
			span := table.Span(block)
			for i, cell := range cells {
				if v := want[(span.Row+i/span.Columns)*table.codec.columns+span.Column+i%span.Columns]; table.Verdict(cell) != v {
					t.Fatalf("%v, block %d, cell %d: %v, want %v", c.sec, block, i, table.Verdict(cell), v)
				}
			}
			seen += len(cells)
		}
		if seen != len(want) {
			t.Errorf("%v: %d cells, want %d", c.sec, seen, len(want))
		}
		if got := counted.reads - opening; got != table.Blocks()+divideUp(table.Blocks(), pageBlocks) {
			t.Errorf("%v: %d reads, want one for each of %d blocks and each page of the index", c.sec, got, table.Blocks())
		}
	}
}

// The features, a position at a time and from the rules' own threats. The other
// side's count once for each mill, even where two close on one point.
func plainFeature(p morris.Position) uint8 {
	board, other := p.Board(), p.Turn().Opponent()
	stones, mills := p.Stones(other), 0
	for point := range p.Threats(other).All() {
		for _, mill := range board.MillsThrough(point, stones|point.Set()) {
			if p.Hand(other) > 0 || p.Flies(other) || board.Neighbours(stones&^mill).Has(point) {
				mills++
			}
		}
	}
	return uint8(min(p.Threats(p.Turn()).Len(), 2) + 3*min(mills, 2) + 9*min(board.InMills(stones).Len(), 1))
}

func TestFeaturesAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		v := []morris.Variant{morris.Nine, morris.Twelve, morris.Lasker}[random.IntN(3)]
		all := sector.All(v)
		h := Header{Rules: morris.Rules{Variant: v, Flying: random.IntN(2) == 0}, Sector: all[random.IntN(len(all))]}
		table := &Table{Header: h, codec: newCodec(h)}
		block := random.IntN(table.Blocks())
		span := table.Span(block)
		cols := table.codec.columnRange(span)
		var s featureFinder
		var got [groupCells]uint8
		group := random.IntN(len(cols.stones))
		s.load(table.codec, span.Row)
		s.group(&got, &cols.stones[group])
		for cell := group * groupCells; cell < min(span.Columns, (group+1)*groupCells); cell++ {
			p, err := table.Position(block, cell)
			if err != nil || got[cell%groupCells] != plainFeature(p) {
				t.Fatalf("%v: feature %d, want %d (%v)", p, got[cell%groupCells], plainFeature(p), err)
			}
		}
	}
}

func TestCountsKeepThreeBits(t *testing.T) {
	for n := uint64(1); n < 1<<32; n += 1 + n/9 {
		b := packCount(uint32(n))
		if back := unpackCount(b); b == 0 || b > maxCount || back > n || back*5/4 < n {
			t.Fatalf("%d is stored as %d and comes back as %d", n, b, back)
		}
	}
}

// The neighbours, in the words of the format's specification.
func plainNeighbours(set sector.Mask, cell int) neighbours {
	var results, adjacent []uint16
	for point := range sector.MaxPoints {
		to := point
		for to >= 0 && set>>to&1 != 0 {
			to--
		}
		if to == point || to < 0 {
			continue
		}
		if earlier := cell - sector.Rank(set) + sector.Rank(set^1<<point^1<<to); earlier >= 0 {
			if results = append(results, uint16(earlier)); to == point-1 {
				adjacent = append(adjacent, uint16(earlier))
			}
		}
	}
	slices.Reverse(results)
	pick := func(from []uint16, i int) uint16 {
		switch {
		case i < len(from):
			return from[i]
		case i < cell:
			return uint16(cell - 1 - i)
		}
		return noNeighbour
	}
	return neighbours{pick(adjacent, 0), pick(results, 0), pick(adjacent, 1), pick(results, 1)}
}

func TestNeighboursAgreeWithTheSpecification(t *testing.T) {
	for stones := range 10 {
		for _, first := range []int{0, sector.Choose(20, stones) / 3} {
			cols := newColumnRange(stones, first, min(3000, sector.Choose(20, stones)-first), maxNeighbours)
			for cell, got := range cols.neighbours {
				if set := sector.Unrank(first+cell, stones); got != plainNeighbours(set, cell) {
					t.Fatalf("cell %d, %b: %v, want %v", cell, set, got, plainNeighbours(set, cell))
				}
			}
		}
	}
}
