// Package player puts the computer's ways of playing behind one name each: the
// engine's levels, Unbeatable, Perfect, and two baselines to measure them by.
// The page, the protocol and matches all get their moves here.
package player

import (
	"errors"
	"math/rand/v2"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/perfect"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/tablebase"
)

// A Player chooses moves, one at a time.
type Player struct {
	name    Name
	engine  *engine.Engine
	sources Sources
	perfect *perfect.Player
	random  *rand.Rand
}

// Sources are what players read. Either may be nil.
type Sources struct {
	Tables     *tablebase.Tables
	Strategies []*strategy.Strategy
}

// StrategyFor returns the strategy for a rule set, or nil.
func (s Sources) StrategyFor(rules morris.Rules) *strategy.Strategy {
	for _, it := range s.Strategies {
		if it.Plays(rules) {
			return it
		}
	}
	return nil
}

// New returns a player whose choices follow from seed. It takes over e. If the name
// [Name.UsesKnowledge], the caller must give e that with [engine.Engine.Learn].
func New(name Name, e *engine.Engine, sources Sources, seed uint64) *Player {
	pl := &Player{name: name, engine: e, sources: sources}
	pl.Reset(seed)
	return pl
}

// Reset makes the player as good as new, with another seed.
func (pl *Player) Reset(seed uint64) {
	pl.engine.Reset(seed)
	pl.random = rand.New(rand.NewPCG(seed, 0))
	pl.perfect = perfect.New(pl.sources.Tables, seed)
}

// Prepare loads what the player needs for a variant, which its first move would otherwise wait for.
func (pl *Player) Prepare(v morris.Variant) { pl.engine.Knows(v) }

// A Choice is a player's move.
type Choice struct {
	engine.Result

	// Searched says that the player's tables had no answer, or its strategy does not
	// cover the game, and Master moved for it.
	Searched bool
}

// Play chooses a move, or the zero Move in a finished game. An error says that
// a source could not be read. For tables the move is then Master's, and still good to
// play. Unbeatable never guesses, and gives no move.
func (pl *Player) Play(game *morris.Game, limits engine.Limits) (choice Choice, err error) {
	p := game.Position()
	limits.Game = game
	switch {
	case game.Over():
		return Choice{}, nil
	case pl.name == Novice:
		return choiceOf(novice(p, limits.Only, pl.random), 0, time.Now()), nil
	case pl.name == Unbeatable:
		return pl.playStrategy(game, limits)
	case pl.name.ReadsTables() && pl.sources.Tables != nil:
		if choice, err = pl.playFromTables(p, limits); err == nil {
			return choice, nil
		}
		if errors.Is(err, perfect.ErrUnknown) {
			err = nil
		}
	}
	return Choice{pl.engine.Play(p, pl.name.level(), limits), pl.name.ReadsTables()}, err
}

func (pl *Player) playFromTables(p morris.Position, limits engine.Limits) (Choice, error) {
	choose, started := pl.perfect.Choose, time.Now()
	if pl.name == PerfectRandom {
		choose = pl.perfect.ChooseAny
	}
	move, verdict, err := choose(p, limits)
	scores := [...]engine.Score{tablebase.Win: engine.Proven, tablebase.Loss: -engine.Proven}
	return choiceOf(move, scores[verdict.Value], started), err
}

func choiceOf(m morris.Move, score engine.Score, started time.Time) Choice {
	line := engine.Line{Move: m, Score: score, PV: []morris.Move{m}}
	return Choice{Result: engine.Result{Line: line, Depth: 1, Time: time.Since(started)}}
}
