// Package perfect plays from the tables.
//
// It considers only the moves that keep the position's value at its quiet count. In a win
// it takes the shortest way to the next mill, so it always wins inside the draw limit. In
// a draw or a loss it looks up the replies to its ten most promising moves, and sets a
// trap. It prefers a move that Hard would answer wrongly, then one that has many wrong
// answers or keeps an advantage, and in a loss one that delays the end.
package perfect

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// ErrUnknown means that the tables do not say which moves are best. The caller
// can search instead.
var ErrUnknown = errors.New("the tables do not answer this position")

// A Player chooses moves. It is not safe for concurrent use.
type Player struct {
	tables *tablebase.Tables
	random *rand.Rand
	engine *engine.Engine // stands in for the opponent; made on first use
}

// New returns a player whose choices among equal moves follow from seed.
func New(tables *tablebase.Tables, seed uint64) *Player {
	return &Player{tables: tables, random: rand.New(rand.NewPCG(seed, seed))}
}

// Choose returns the best move that is hardest to answer, with its verdict. In a
// finished game it returns [morris.ErrGameOver]. Of the limits, Only narrows the
// choice, and Time and Stop cut short the search for a trap.
func (pl *Player) Choose(p morris.Position, limits engine.Limits) (morris.Move, tablebase.Verdict, error) {
	started := time.Now()
	stop := func() bool {
		return limits.Time > 0 && time.Since(started) >= limits.Time || limits.Stop != nil && limits.Stop()
	}
	best, err := pl.best(p, limits.Only)
	if err != nil {
		return morris.Move{}, tablebase.Verdict{}, err
	}
	choice := best[0]
	if len(best) > 1 && !stop() {
		choice, err = pl.hardestToAnswer(p, best, stop)
	}
	return choice.Move, choice.Verdict, err
}

// ChooseAny is Choose without the traps: it picks one of the best moves at random.
func (pl *Player) ChooseAny(p morris.Position, limits engine.Limits) (morris.Move, tablebase.Verdict, error) {
	best, err := pl.best(p, limits.Only)
	if err != nil {
		return morris.Move{}, tablebase.Verdict{}, err
	}
	choice := best[pl.random.IntN(len(best))]
	return choice.Move, choice.Verdict, nil
}

// best returns the moves that keep p's value. Of winning moves it returns only
// the quickest, so that a win is never put off.
func (pl *Player) best(p morris.Position, only func(morris.Move) bool) ([]tablebase.Ranked, error) {
	moves, err := pl.tables.Rank(p)
	if err != nil {
		return nil, err
	}
	moves = slices.DeleteFunc(moves, func(r tablebase.Ranked) bool { return only != nil && !only(r.Move) })
	if len(moves) == 0 {
		return nil, morris.ErrGameOver
	}
	top := moves[0].Verdict
	if top.Value != tablebase.Win && !tablebase.AllKnown(moves) {
		return nil, ErrUnknown
	}
	return slices.DeleteFunc(moves, func(r tablebase.Ranked) bool {
		return r.Value != top.Value || top.Value == tablebase.Win && r.Plies != top.Plies
	}), nil
}
