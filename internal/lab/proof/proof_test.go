package proof

import (
	"context"
	"errors"
	"flag"
	"maps"
	"math/bits"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/terminal/progress"
)

const sixMensFile = "../../engine/strategy/testdata/six-v1.bin"

func sixMens(t *testing.T) *strategy.Strategy {
	t.Helper()
	return strategyIn(t, sixMensFile)
}

func strategyIn(t *testing.T, path string) *strategy.Strategy {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	s, err := strategy.Parse(file)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (b *board) stateOf(p morris.Position, ours bool) state {
	mover, other := b.mask(p.Stones(p.Turn())), b.mask(p.Stones(p.Turn().Opponent()))
	return state{sector{mover.count(), other.count(), p.Hand(morris.White) + p.Hand(morris.Black), ours}, position{mover, other}}
}

// A destination is where a move leads: the sector, and the slot in it.
type destination struct {
	sector
	slot uint64
}

// destinations returns those of the generator's moves from the image of a state that is in a row.
func (x *index) destinations(at state) map[destination]int {
	open := x.layout(at.Other, at.Mover)
	h := open.mapToRow(at.other)
	g := generator{layout: x.layout(at.Other, at.after(0).Other), sector: at.sector}
	g.setRow(int(h.row))
	g.generate([]mask{x.symmetries[bits.TrailingZeros16(h.symmetries)].of(at.mover)})
	found := map[destination]int{}
	for _, column := range g.quiet {
		found[destination{at.after(0), uint64(h.row)*g.width + uint64(column)}]++
	}
	for _, moved := range g.mills {
		for _, victim := range eachOrNone(g.takeable)[1:] {
			found[x.destinationOf(state{at.after(1), position{g.other ^ victim, moved}})]++
		}
	}
	return found
}

func (x *index) destinationOf(at state) destination {
	l := x.layout(at.Mover, at.Other)
	return destination{at.sector, l.slot(l.mapToRow(at.mover), at.other)}
}

func TestMovesAreThoseOfTheRules(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for _, rules := range []morris.Rules{{Flying: true}, {}, {Variant: morris.Six, Flying: true}, {Variant: morris.Six}} {
		x, endings := newIndex(newBoard(rules)), map[morris.Ending]bool{}
		for range 400 {
			for p, n := rules.Start(), 0; n < 300; n++ {
				at, moves := x.stateOf(p, true), p.Moves()
				want := map[destination]int{}
				for _, m := range moves {
					want[x.destinationOf(x.stateOf(p.After(m), false))]++
				}
				if at.over() != (p.Outcome().Ending == morris.TwoStones) || !at.over() && !maps.Equal(x.destinations(at), want) {
					t.Fatalf("%v in %v has other moves", p, rules)
				}
				if endings[p.Outcome().Ending] = true; len(moves) == 0 {
					break
				}
				p = p.After(moves[random.IntN(len(moves))])
			}
		}
		if !endings[morris.TwoStones] || !endings[morris.Blockade] {
			t.Errorf("the games of %v had only the endings %v", rules, endings)
		}
	}
}

func TestTheSymmetriesFoundAreThoseOfTheBoard(t *testing.T) {
	for _, v := range []morris.Variant{morris.Nine, morris.Six} {
		b := newBoard(morris.Rules{Variant: v})
		if got, want := len(b.symmetries), len(v.Board().Symmetries()); got != want {
			t.Errorf("%v: found %d symmetries, want %d", v, got, want)
		}
		for _, want := range v.Board().Symmetries() {
			isSame := func(found symmetry) bool {
				for p := range v.Board().Points().All() {
					if b.set(found.of(b.mask(p.Set()))) != want.Point(p).Set() {
						return false
					}
				}
				return true
			}
			if !slices.ContainsFunc(b.symmetries, isSame) {
				t.Errorf("%v: symmetry %d was not found", v, want)
			}
		}
	}
}

// The proof looks at one image of each position, so the choice must be the same in all.
// A board is read in patterns, and this tries every filling of each.
func TestTheStrategySeesAllImagesAlike(t *testing.T) {
	for _, v := range []morris.Variant{morris.Nine, morris.Six} {
		b := newBoard(morris.Rules{Variant: v})
		view := func(own, opp mask) (key strategy.Key, rows [network.Patterns]uint16) {
			network.NewReader().Read(b.set(own), b.set(opp), &rows)
			slices.Sort(rows[:])
			return strategy.KeyOf(b.set(own), b.set(opp)), rows
		}
		for _, pattern := range []mask{0xff, 0xff00, 0x070707 & b.all, 0x0e0e0e & b.all} {
			for own := pattern; ; own = (own - 1) & pattern {
				for opp := pattern &^ own; ; opp = (opp - 1) & (pattern &^ own) {
					key, rows := view(own, opp)
					for i := range b.symmetries {
						if k, r := view(b.symmetries[i].of(own), b.symmetries[i].of(opp)); k != key || r != rows {
							t.Fatalf("%v against %v differs from an image", b.set(own), b.set(opp))
						}
					}
					if opp == 0 {
						break
					}
				}
				if own == 0 {
					break
				}
			}
		}
	}
}

func TestASlotStandsForAPositionAndItsImages(t *testing.T) {
	x, random := newIndex(newBoard(morris.DefaultRules())), rand.New(rand.NewPCG(2, 2))
	pick := func(n int, from mask) (picked mask) {
		for picked.count() < n {
			picked |= 1 << random.IntN(x.points) & from
		}
		return picked
	}
	for range 3000 {
		rowStones := pick(random.IntN(10), x.all)
		columnStones := pick(random.IntN(10), x.all&^rowStones)
		l := x.layout(rowStones.count(), columnStones.count())
		slot := l.slot(l.mapToRow(rowStones), columnStones)
		row, words := int(slot/l.width), make([]uint64, l.width/64)
		words[slot%l.width/64] = 1 << (slot % 64)
		back, isImage := position{l.rowSets.rows[row], l.appendColumns(nil, row, words)[0]}, false
		for i := range x.symmetries {
			image := position{x.symmetries[i].of(rowStones), x.symmetries[i].of(columnStones)}
			if isImage = isImage || image == back; l.slot(l.mapToRow(image.mover), image.other) != slot {
				t.Fatalf("%v has another slot than its image", image)
			}
		}
		if !isImage {
			t.Fatalf("slot %d is %v, which is no image of %b and %b", slot, back, rowStones, columnStones)
		}
	}
}

// plainCounts is the proof as anyone would write it, with the player's own options.
func plainCounts(t *testing.T, s *strategy.Strategy) (counts Counts) {
	t.Helper()
	type task struct {
		morris.Position
		ours bool
	}
	seen := map[uint64]bool{}
	for todo := []task{{s.Rules.Start(), true}, {s.Rules.Start(), false}}; len(todo) > 0; {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		key := strategy.KeyOf(p.Stones(p.Turn()), p.Stones(p.Turn().Opponent()))
		at := uint64(key)<<8 | uint64(2*(p.Hand(morris.White)+p.Hand(morris.Black))+oneIf(p.ours))
		if p.Over() && p.ours {
			t.Fatalf("%v is lost", p)
		}
		if seen[at] || p.Outcome().Ending == morris.TwoStones {
			continue
		}
		seen[at] = true
		var moves []morris.Move
		if p.ours {
			counts.Ours++
			var err error
			if moves, err = s.Options(p.Position); err != nil {
				t.Fatal(err)
			}
		} else {
			counts.Theirs++
			moves = p.Moves()
		}
		for _, m := range moves {
			todo = append(todo, task{p.After(m), !p.ours})
		}
	}
	return counts
}

// A stopper ends a proof after so many of its components.
type stopper struct {
	progress.Silent
	components int
	stop       func()
}

func (s *stopper) SetLabel(string) {
	if s.components--; s.components < 0 {
		s.stop()
	}
}

func runFor(t *testing.T, s *strategy.Strategy, dir string, components int) (Counts, error) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	return Run(ctx, s, dir, &stopper{components: components, stop: stop})
}

// sixMensCounts is what plainCounts gives for sixMensFile, which never changes.
var sixMensCounts = Counts{Ours: 898_300, Theirs: 629_803}

var deep = flag.Bool("deep", false, "also count the positions of six men's by a plain search")

func TestThePlainSearchGivesTheRecordedCounts(t *testing.T) {
	if !*deep {
		t.Skip("needs -deep, and takes some seconds")
	}
	if got := plainCounts(t, sixMens(t)); got != sixMensCounts {
		t.Errorf("got %+v, want %+v", got, sixMensCounts)
	}
}

func TestAProofInPiecesReachesWhatAPlainSearchDoes(t *testing.T) {
	t.Parallel()
	s, dir := sixMens(t), filepath.Join(t.TempDir(), "work")
	got, err := Counts{}, context.Canceled
	runs := 0
	for ; errors.Is(err, context.Canceled) && runs < 20; runs++ {
		got, err = runFor(t, s, dir, 25)
	}
	if got != sixMensCounts || err != nil || runs < 3 {
		t.Errorf("%d runs give %+v (%v), want %+v", runs, got, err, sixMensCounts)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the work is left, and the next proof would trust it")
	}
}

func TestDamagedWorkIsNotTrusted(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"*.zst", "*.checkpoint"} {
		s, dir := sixMens(t), t.TempDir()
		if _, err := runFor(t, s, dir, 25); !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
		paths, _ := filepath.Glob(filepath.Join(dir, pattern))
		for _, path := range paths {
			data, _ := os.ReadFile(path)
			data[len(data)-1] ^= 1
			if err := os.WriteFile(path, data, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := Run(t.Context(), s, dir, progress.Silent{}); err == nil || !strings.Contains(err.Error(), "is damaged") {
			t.Errorf("%s: got %v", pattern, err)
		}
	}
}

func TestTheProofSharesOnlyTheChoice(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps").Output()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for line := range strings.Lines(string(out)) {
		if name, ours := strings.CutPrefix(strings.TrimSpace(line), "example.com/morris/internal/"); ours {
			got = append(got, name)
		}
	}
	slices.Sort(got)
	if want := []string{"disk", "engine/network", "engine/strategy", "fault", "lab/huge", "lab/proof", "terminal/progress"}; !slices.Equal(got, want) {
		t.Errorf("it is built from %v, want %v", got, want)
	}
}
