package train

import (
	"fmt"
	"math/rand/v2"

	"example.com/morris"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
)

// A neighbourhood makes any number of labelled samples from a few, by moving a stone or two. That
// is far quicker than playing games. It keeps the tables of its seeds in memory, as far as it reads them.
type neighbourhood struct {
	tables  *tablebase.Tables
	rules   morris.Rules
	seeds   []sample
	random  *rand.Rand
	byStage []*exact.Table
	places  []exact.Place // of the batch at hand
}

func newNeighbourhood(tables *tablebase.Tables, rules morris.Rules, seeds []sample, random *rand.Rand) *neighbourhood {
	return &neighbourhood{tables: tables, rules: rules, seeds: seeds, random: random, byStage: make([]*exact.Table, network.FamilyOf(rules.Variant).Stages())}
}

// draw fills batch. It takes one step at a time for all of them, so that cache misses overlap.
func (n *neighbourhood) draw(batch []sample) error {
	for i := range batch {
		batch[i] = n.seeds[n.random.IntN(len(n.seeds))]
	}
	n.places = n.places[:0]
	for i, s := range batch {
		if n.byStage[s.stage] == nil {
			file, err := n.tables.Table(n.rules, s.sector(n.rules.Variant))
			if err != nil {
				return err
			}
			n.byStage[s.stage] = exact.NewTable(file)
		}
		batch[i] = n.near(s)
		n.places = append(n.places, n.byStage[s.stage].Locate(batch[i].stones(n.rules.Variant)))
	}
	for i, place := range n.places {
		value, ok := n.byStage[batch[i].stage].At(place)
		if !ok {
			return fmt.Errorf("the table %v of %v is damaged: run morris verify", batch[i].sector(n.rules.Variant), n.rules)
		}
		batch[i].value = value
	}
	return nil
}

// near moves one or two stones, of either side. Most slide, and the others go anywhere.
func (n *neighbourhood) near(s sample) sample {
	board := n.rules.Variant.Board()
	var stones [2]morris.Set
	stones[0], stones[1] = s.stones(n.rules.Variant)
	for range 1 + n.random.IntN(2) {
		side, empty := &stones[n.random.IntN(2)], board.Points()&^(stones[0]|stones[1])
		if *side != 0 && n.random.IntN(3) == 0 {
			*side ^= pick(*side, n.random) | pick(empty, n.random)
		} else {
			*side = slide(board, *side, empty, n.random)
		}
	}
	return sample{own: packSet(stones[0]), opp: packSet(stones[1]), stage: s.stage}
}

// slide makes a random slide of one of some stones, if there is one.
func slide(board *morris.Board, stones, empty morris.Set, random *rand.Rand) morris.Set {
	from := pick(stones&board.Neighbours(empty), random)
	return stones ^ (from | pick(board.Neighbours(from)&empty, random))
}

// pick returns a random point of s, as a set, or the empty set.
func pick(s morris.Set, random *rand.Rand) morris.Set {
	for range random.IntN(max(1, s.Len())) {
		s &= s - 1
	}
	return s & -s
}
