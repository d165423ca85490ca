package bitrow

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// onEachPath runs a test that compares a path with the obvious code, bit by bit.
func onEachPath(t *testing.T, test func(*testing.T, Path, *rand.Rand)) {
	t.Helper()
	for _, p := range slices.Compact([]Path{{}, Fastest()}) {
		t.Run(p.String(), func(t *testing.T) { test(t, p, rand.New(rand.NewPCG(1, 2))) })
	}
}

func rowOf(words int, has func(i uint32) bool) Row {
	r := make(Row, words)
	for i := range uint32(words * 64) {
		if has(i) {
			r.Set(i)
		}
	}
	return r
}

func randomRow(random *rand.Rand, words int) Row {
	density := []float64{0, 0.02, 0.2, 0.5, 1}[random.IntN(5)]
	return rowOf(words, func(uint32) bool { return random.Float64() < density })
}

func TestWholeRowOperations(t *testing.T) {
	onEachPath(t, func(t *testing.T, p Path, random *rand.Rand) {
		t.Helper()
		for range 300 {
			words := Words(1 + random.IntN(1000))
			a, b, c, d := randomRow(random, words), randomRow(random, words), randomRow(random, words), randomRow(random, words)
			check := func(name string, fast func(dst Row), slow func(i uint32) bool) {
				dst := randomRow(random, words)
				if fast(dst); !slices.Equal(dst, rowOf(words, slow)) {
					t.Fatalf("%s is wrong on %d words", name, words)
				}
			}
			check("And", func(dst Row) { p.And(dst, a, b) }, func(i uint32) bool { return a.Has(i) && b.Has(i) })
			check("AndNot", func(dst Row) { p.AndNot(dst, a, b) }, func(i uint32) bool { return a.Has(i) && !b.Has(i) })
			check("Or", func(dst Row) { p.Or(dst, a, b) }, func(i uint32) bool { return a.Has(i) || b.Has(i) })
			check("EitherPair", func(dst Row) { p.EitherPair(dst, a, b, c, d) },
				func(i uint32) bool { return a.Has(i) && b.Has(i) || c.Has(i) && d.Has(i) })
			check("Select", func(dst Row) { p.Select(dst, a, b, c) }, func(i uint32) bool { return a.Has(i) && b.Has(i) || !a.Has(i) && c.Has(i) })
			check("OrPair", func(dst Row) { copy(dst, c); p.OrPair(dst, a, b) }, func(i uint32) bool { return a.Has(i) && b.Has(i) || c.Has(i) })
			check("Union", func(dst Row) { p.Union(dst, slices.Concat(a, b, c, d), 0b1101) },
				func(i uint32) bool { return a.Has(i) || c.Has(i) || d.Has(i) })

			var want []uint32
			for i := range uint32(words * 64) {
				if a.Has(i) {
					want = append(want, i)
				}
			}
			if got := p.List(ListBuffer(words), a); !slices.Equal(got, want) || p.Count(a) != len(want) {
				t.Fatalf("List gives %v and Count %d, want %v", got, p.Count(a), want)
			}
		}
	})
}

func TestShuffle(t *testing.T) {
	onEachPath(t, func(t *testing.T, p Path, random *rand.Rand) {
		t.Helper()
		const words = 8
		for range 200 {
			s, src, dst := p.NewShuffle(), randomRow(random, words), randomRow(random, words)
			forward, backward, partly, except := slices.Clone(dst), slices.Clone(dst), slices.Clone(dst), randomRow(random, words)
			for from, to := random.Uint32N(99), random.Uint32N(99); max(from, to) < words*64; {
				s.Add(from, to)
				if src.Has(from) {
					forward.Set(to)
				}
				if src.Has(to) {
					backward.Set(from)
				}
				if src.Has(to) && !except.Has(from) {
					partly.Set(from)
				}
				from, to = from+1+random.Uint32N(5)/3, to+1+random.Uint32N(9)/7*9
			}
			back, part := slices.Clone(dst), slices.Clone(dst)
			s.Forward(dst, src)
			s.Backward(back, src)
			s.BackwardExcept(part, src, except)
			if !slices.Equal(dst, forward) || !slices.Equal(back, backward) || !slices.Equal(part, partly) {
				t.Fatalf("got %x, %x and %x, want %x, %x and %x", dst, back, part, forward, backward, partly)
			}
		}
	})
}

func TestTransposer(t *testing.T) {
	onEachPath(t, func(t *testing.T, p Path, random *rand.Rand) {
		t.Helper()
		const rowStones, columnStones = 3, 4
		b := sector.BoardOf(morris.Nine)
		subsets := slices.Collect(sector.Subsets(b.Points-rowStones, columnStones))
		words, rows := Words(b.Columns(columnStones, rowStones)), b.Rows(columnStones)
		got, want := make(Row, words*len(rows)), make(Row, words*len(rows))
		tr := p.NewTransposer()
		tr.Join(&Transposition{Board: b, Subsets: subsets, Homes: NewHomes(b, columnStones), Column: NewRanker(rowStones), To: got, RowWords: words})
		for _, stones := range b.Rows(rowStones) {
			var columns []uint32
			for c, subset := range subsets {
				if random.IntN(15) > 0 {
					continue
				}
				columns = append(columns, uint32(c))
				for s := range sector.Symmetries {
					other := b.Image(s, sector.Unpack(subset, b.Full&^stones))
					if row, ok := slices.BinarySearch(rows, other); ok {
						want.Set(uint32(row*words*64 + sector.Rank(sector.Pack(b.Image(s, stones), b.Full&^other))))
					}
				}
			}
			tr.Add(stones, columns)
		}
		for row, touched := range tr.Finish() {
			if set := p.Count(want[row*words:][:words]); touched != (set > 0) {
				t.Errorf("row %d has %d bits, and touched is %t", row, set, touched)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d bits are set, want %d, or they are in other places", p.Count(got), p.Count(want))
		}
	})
}
