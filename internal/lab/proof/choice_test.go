package proof

import (
	"maps"
	"math/rand/v2"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
)

// A bench lets a search's player move from a few positions of any node. Its memory has room for
// the largest, but only the little that a test touches is ever backed, and that is zeroed again.
type bench struct {
	*index
	strategy *strategy.Strategy
	words    [3][]uint64
	marks    [2][]uint32
}

func newBench(s *strategy.Strategy) *bench {
	b := &bench{index: newIndex(newBoard(s.Rules)), strategy: s}
	var most uint64
	for rowStones := range b.sides {
		for columnStones := range b.sides {
			l := b.layout(rowStones, columnStones)
			most = max(most, l.slots())
		}
	}
	for i := range b.words {
		b.words[i] = make([]uint64, most/64)
	}
	for i := range b.marks {
		b.marks[i] = make([]uint32, most/2)
	}
	return b
}

// followed returns where the proof goes on from some places of ours, in one batch. They have
// the same node and the same stones of the waiter.
func (b *bench) followed(t *testing.T, places ...place) map[destination]int {
	t.Helper()
	n := places[0].node
	f := &front{node: n, open: &set{b.layout(n.Waiter, n.Mover), b.words[2]}}
	for taken := range min(n.Waiter, 1) + 1 {
		if next := n.after(taken); !next.over() {
			j, err := b.strategy.Judge(next.stage())
			if err != nil {
				t.Fatal(err)
			}
			f.next[taken], f.judges[taken] = &set{b.layout(next.Mover, next.Waiter), b.words[taken]}, &judge{j, b.marks[taken]}
		}
	}
	h := f.open.home(places[0].waiter)
	for _, at := range places {
		f.open.addAll([]uint64{f.open.slot(h, at.mover)})
	}
	pl, found := newPlayer(f), map[destination]int{}
	if err := pl.playRow(int(h.row)); err != nil {
		t.Fatal(err)
	}
	slots := [2][]uint64{1: pl.captures}
	for _, column := range pl.quiet {
		slots[0] = append(slots[0], uint64(h.row)*pl.width+uint64(column))
	}
	for taken := range slots {
		for _, slot := range slots[taken] {
			if f.next[taken].has(slot) {
				found[destination{n.after(taken), slot}]++
			}
		}
		for _, slot := range slots[taken] {
			b.words[taken][slot/64] = 0
		}
		for _, slot := range pl.graders[taken].asked {
			b.marks[taken][slot/2] = 0
		}
	}
	return found
}

// chosen returns where the player's options lead, but for those that end the game.
func (b *bench) chosen(t *testing.T, p morris.Position) (found map[destination]int, options []morris.Move) {
	t.Helper()
	options, err := b.strategy.Options(p)
	if err != nil {
		t.Fatal(err)
	}
	found = map[destination]int{}
	for _, m := range options {
		if after := b.placeOf(p.After(m), false); !after.over() {
			found[b.destinationOf(after)]++
		}
	}
	return found, options
}

// The rule for options is written once, but the proof and the player each bring it the moves
// and their grades in their own way.
func TestTheProofFollowsExactlyThePlayersOptions(t *testing.T) {
	for _, s := range []*strategy.Strategy{sixMens(t), strategyIn(t, "../../engine/trained/unbeatable.bin")} {
		b, random := newBench(s), rand.New(rand.NewPCG(3, 3))
		cases := map[string]int{}
		for range 50 {
			for p, n := s.Rules.Start(), 0; !p.Over() && n < 120; n++ {
				at := b.placeOf(p, true)
				want, options := b.chosen(t, p)
				if got := b.followed(t, at); !maps.Equal(got, want) {
					t.Fatalf("in %v the options are %v, which lead to %v; the proof goes to %v", p, options, want, got)
				}
				moves := p.Moves()
				countCases(cases, p, at, len(options) < len(moves))

				// What a batch keeps of one position must not depend on the one before it.
				if other, ok := b.beside(t, at, random); ok {
					more, _ := b.chosen(t, other)
					for to, times := range more {
						want[to] += times
					}
					if !maps.Equal(b.followed(t, at, b.placeOf(other, true)), want) {
						t.Fatalf("%v and %v have other options together", p, other)
					}
				}
				p = p.After(moves[random.IntN(len(moves))])
			}
		}
		t.Logf("%v: %v", s.Rules, cases)
		for _, name := range []string{"placing", "sliding", "flying", "capturing", "winning"} {
			if cases[name] < 20 {
				t.Errorf("%v: only %d positions left a move out while %s", s.Rules, cases[name], name)
			}
		}
	}
}

// countCases counts the kinds of position in which the rule had something to decide.
func countCases(cases map[string]int, p morris.Position, at place, narrowed bool) {
	mill := false
	for _, m := range p.Moves() {
		mill = mill || m.Take != morris.NoPoint
	}
	for name, is := range map[string]bool{
		"placing": at.InHand > 0, "sliding": at.InHand == 0 && at.Mover > morris.MinStones, "flying": at.InHand == 0 && at.Mover == morris.MinStones,
		"capturing": mill && !at.after(1).over(), "winning": mill && at.after(1).over(),
	} {
		if is && narrowed {
			cases[name]++
		}
	}
}

// beside returns a position like a place, with the mover's stones anywhere else, if it has a move.
func (b *bench) beside(t *testing.T, at place, random *rand.Rand) (morris.Position, bool) {
	t.Helper()
	other := at
	for other.mover = 0; other.mover.count() < at.Mover; {
		other.mover |= 1 << random.IntN(b.points) &^ at.waiter
	}
	p, err := b.positionOf(other)
	return p, err == nil && !p.Over() && b.destinationOf(other) != b.destinationOf(at)
}
