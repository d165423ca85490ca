package proof

import (
	"maps"
	"math/rand/v2"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
)

// A harness lets an expander move from a few positions of any sector. It reserves memory for the
// largest, but only the little that a test touches is ever mapped, and that is zeroed again.
type harness struct {
	*index
	strategy   *strategy.Strategy
	words      [3][]uint64
	cacheWords [2][]uint32
}

func newHarness(s *strategy.Strategy) *harness {
	b := &harness{index: newIndex(newBoard(s.Rules)), strategy: s}
	var most uint64
	for rowStones := range b.byCount {
		for columnStones := range b.byCount {
			l := b.layout(rowStones, columnStones)
			most = max(most, l.slots())
		}
	}
	for i := range b.words {
		b.words[i] = make([]uint64, most/64)
	}
	for i := range b.cacheWords {
		b.cacheWords[i] = make([]uint32, most/2)
	}
	return b
}

// followed returns where the proof goes on from some states of ours, in one batch. They have
// the same sector, and the same stones of the other side.
func (b *harness) followed(t *testing.T, states ...state) map[destination]int {
	t.Helper()
	n := states[0].sector
	f := &frontier{sector: n, open: &set{b.layout(n.Other, n.Mover), b.words[2]}}
	for taken := range min(n.Other, 1) + 1 {
		if next := n.after(taken); !next.over() {
			grader, err := b.strategy.Grader(next.stage())
			if err != nil {
				t.Fatal(err)
			}
			f.next[taken], f.caches[taken] = &set{b.layout(next.Mover, next.Other), b.words[taken]}, &gradeCache{grader, b.cacheWords[taken]}
		}
	}
	h := f.open.mapToRow(states[0].other)
	for _, at := range states {
		f.open.addAll([]uint64{f.open.slot(h, at.mover)})
	}
	e, found := newExpander(f), map[destination]int{}
	if err := e.expandRow(int(h.row)); err != nil {
		t.Fatal(err)
	}
	slots := [2][]uint64{1: e.captures}
	for _, column := range e.quiet {
		slots[0] = append(slots[0], uint64(h.row)*e.width+uint64(column))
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
		for _, slot := range e.graders[taken].asked {
			b.cacheWords[taken][slot/2] = 0
		}
	}
	return found
}

// chosen returns where the player's options lead, except those that end the game.
func (b *harness) chosen(t *testing.T, p morris.Position) (found map[destination]int, options []morris.Move) {
	t.Helper()
	options, err := b.strategy.Options(p)
	if err != nil {
		t.Fatal(err)
	}
	found = map[destination]int{}
	for _, m := range options {
		if after := b.stateOf(p.After(m), false); !after.over() {
			found[b.destinationOf(after)]++
		}
	}
	return found, options
}

// The rule for options is written once, but the proof and the player each bring it the moves
// and their grades in their own way.
func TestTheProofFollowsExactlyThePlayersOptions(t *testing.T) {
	for _, s := range []*strategy.Strategy{sixMens(t), strategyIn(t, "../../engine/trained/unbeatable.bin"), strategyIn(t, "../../engine/trained/unbeatable-nofly.bin")} {
		b, random := newHarness(s), rand.New(rand.NewPCG(3, 3))
		cases := map[string]int{}
		// Without flying, few random games come near a win.
		for games := 0; games < 50 || cases["winning"] < 20 && games < 500; games++ {
			for p, n := s.Rules.Start(), 0; !p.Over() && n < 120; n++ {
				at := b.stateOf(p, true)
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
					if !maps.Equal(b.followed(t, at, b.stateOf(other, true)), want) {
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
func countCases(cases map[string]int, p morris.Position, at state, narrowed bool) {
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

// beside returns a position like a state, with the mover's stones anywhere else, if it has a move.
func (b *harness) beside(t *testing.T, at state, random *rand.Rand) (morris.Position, bool) {
	t.Helper()
	moved := at
	for moved.mover = 0; moved.mover.count() < at.Mover; {
		moved.mover |= 1 << random.IntN(b.points) &^ at.other
	}
	p, err := b.positionOf(moved)
	return p, err == nil && !p.Over() && b.destinationOf(moved) != b.destinationOf(at)
}
