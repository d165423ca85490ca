package grade

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
)

// tries bounds the search for one position, since some rule sets have none of a kind.
const tries = 200_000

var errNone = errors.New("these rules have no more positions of that kind")

// A Picker picks positions to measure on. It never picks one twice, nor one that
// the engine's training saw or that its book answers.
type Picker struct {
	rules  morris.Rules
	tables *tablebase.Tables
	random *rand.Rand
	engine *engine.Engine
	picked map[morris.Position]bool
}

// NewPicker returns a picker whose choices follow from seed.
func NewPicker(rules morris.Rules, tables *tablebase.Tables, seed uint64) *Picker {
	return &Picker{rules, tables, rand.New(rand.NewPCG(seed, 0)), engine.New(seed), map[morris.Position]bool{}}
}

// pick calls candidate until it returns a game, and not nil.
func (k *Picker) pick(ctx context.Context, tries int, candidate func() (*morris.Game, error)) (*morris.Game, error) {
	for range tries {
		game, err := candidate()
		if err := errors.Join(err, ctx.Err()); err != nil {
			return nil, err
		}
		if game != nil {
			k.picked[game.Position()] = true
			return game, nil
		}
	}
	return nil, errNone
}

func (k *Picker) isUnseen(p morris.Position) bool {
	return !p.Over() && !k.picked[p] && network.HeldOut(p.Stones(p.Turn()), p.Stones(p.Turn().Opponent()))
}

// Opening picks random moves to the end of the book, that leave the game drawn.
func (k *Picker) Opening(ctx context.Context) (*morris.Game, error) {
	return k.pick(ctx, tries, func() (*morris.Game, error) {
		game := morris.NewGame(k.rules.Start())
		for range exact.BookPlies {
			moves := game.Position().Moves()
			if err := game.Play(moves[k.random.IntN(len(moves))]); err != nil {
				return nil, err
			}
		}
		if !k.isUnseen(game.Position()) {
			return nil, nil
		}
		if verdict, err := probe(k.tables, game.Position()); verdict.Value != tablebase.Draw {
			return nil, err
		}
		return game, nil
	})
}

// Critical picks a position of the given phase that has both moves that keep its
// value and moves that lose it. It comes from a quick game of Hard against itself.
func (k *Picker) Critical(ctx context.Context, placing bool) (*morris.Game, error) {
	const nodes, longest = 3000, 100
	return k.pick(ctx, tries/100, func() (*morris.Game, error) {
		game, err := k.Opening(ctx)
		if err != nil {
			return nil, err
		}
		delete(k.picked, game.Position())
		var found []int
		for game.Len() < longest && !game.Over() {
			if err := game.Play(k.engine.Play(game.Position(), engine.Hard, engine.Limits{Nodes: nodes}).Move); err != nil {
				return nil, err
			}
			p := game.Position()
			if inPlacing := p.Hand(p.Turn()) > 0; placing && !inPlacing {
				break
			} else if inPlacing != placing || !k.isUnseen(p) {
				continue
			}
			ranked, err := rank(k.tables, p)
			if err != nil {
				return nil, err
			}
			if ranked[0].Value != ranked[len(ranked)-1].Value {
				found = append(found, game.Len())
			}
		}
		if len(found) == 0 {
			return nil, nil
		}
		return game.Until(found[k.random.IntN(len(found))]), nil
	})
}

// Endgame picks a random position that the side to move wins, at least five moves
// from the next mill. Successive n go round the stone counts.
func (k *Picker) Endgame(ctx context.Context, n int) (*morris.Game, error) {
	const nearest = 5
	kinds := [][2]int{{3, 3}, {6, 3}, {6, 4}, {6, 5}, {7, 3}, {7, 4}}
	kinds = slices.DeleteFunc(kinds, func(counts [2]int) bool { return counts[0] > k.rules.Variant.Stones() })
	counts, points := kinds[n%len(kinds)], k.rules.Variant.Board().Points()
	return k.pick(ctx, tries, func() (*morris.Game, error) {
		var setup morris.Setup
		for i, point := range k.random.Perm(points.Len())[:counts[0]+counts[1]] {
			setup.Stones[min(i/counts[0], 1)] |= (points.First() + morris.Point(point)).Set()
		}
		p, err := k.rules.Position(setup)
		if err != nil || !k.isUnseen(p) {
			return nil, err
		}
		if verdict, err := probe(k.tables, p); verdict.Value != tablebase.Win || verdict.Plies < nearest {
			return nil, err
		}
		return morris.NewGame(p), nil
	})
}
