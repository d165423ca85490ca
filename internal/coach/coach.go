// Package coach tells a player how things stand and why. It reviews games, analyses
// positions and answers offers of a draw.
//
// A verdict is exact where a table answers, and is otherwise Master's estimate. Its type
// says which, so that no sentence can state an estimate as a fact. Package audit checks
// that against the tables. Effort is counted in nodes and never in time, so a slow device
// takes longer and says the same.
//
// A step here is a move without its capture: two moves that differ only in the stone that
// they take are the same step.
package coach

import (
	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// A Coach is not safe for concurrent use, because its engine is not.
type Coach struct {
	Engine *engine.Engine
	Tables *tablebase.Tables // beyond the engine's own small ones; nil if there are none

	// Extracts, if not nil, are asked before Tables. They are in memory.
	Extracts *tablebase.Tables

	// Game, if not nil, is the one that the positions come from. It matters only under
	// rules where repetition draws.
	Game *morris.Game

	// TableError is the first failure to read Tables. The coach does without them
	// from then on.
	TableError error
}

// Advice is a move and what it achieves.
type Advice struct {
	Move   morris.Move
	Effect effect.Effect
	Line   []morris.Move // the expected play, beginning with Move
}

// longestLine is as many moves as a player cares to follow.
const longestLine = 5

// Advise explains the first move of a line from p.
func Advise(p morris.Position, line []morris.Move) Advice {
	return Advice{line[0], effect.Reason(p, line[0]), line[:min(len(line), longestLine)]}
}

// search is Master's search among the moves that only accepts, or all if it is nil.
func (c *Coach) search(p morris.Position, nodes uint64, only func(morris.Move) bool) engine.Line {
	return c.Engine.Play(p, engine.Master, engine.Limits{Nodes: nodes, Only: only, Game: c.leadingTo(p)}).Line
}

// leadingTo returns the part of c.Game that ends at p, or nil if there is none or it does not matter.
func (c *Coach) leadingTo(p morris.Position) *morris.Game {
	if c.Game == nil || !p.Rules().Repetition {
		return nil
	}
	for n := range c.Game.Len() + 1 {
		if c.Game.PositionAt(n) == p { // Its quiet count tells it from its repetitions.
			return c.Game.Until(n)
		}
	}
	return nil
}

// exactLine returns up to so many moves of best play from p, or none if the
// tables do not know them.
func (c *Coach) exactLine(p morris.Position, length int) (line []morris.Move) {
	for verdict := c.probe(p)[0]; len(line) < length && verdict.Value != tablebase.Unknown && !p.Over(); {
		m := c.exactMove(p, verdict)
		if m == (morris.Move{}) {
			break
		}
		line, p = append(line, m), p.After(m)
		verdict = c.probe(p)[0]
	}
	return line
}

// exactMove returns one of the best moves, or none if the tables do not know them. Among equal
// moves it prefers one with an effect, and then the one that a short search likes. Where the
// tables have no distances to compare, it looks up only that move at first, since each lookup
// may be a request to a server.
func (c *Coach) exactMove(p morris.Position, verdict tablebase.Verdict) morris.Move {
	const nodes = 5_000
	if verdict.Value == tablebase.Draw || !p.Slides(p.Turn()) {
		for _, allowed := range []func(morris.Move) bool{func(m morris.Move) bool { return hasEffect(p, m) }, nil} {
			if m := c.search(p, nodes, allowed).Move; c.keeps(p, m, verdict.Value) {
				return m
			}
		}
	}
	ranked := c.rank(p)
	if len(ranked) == 0 {
		return morris.Move{}
	}
	best := among(bestMoves(ranked))
	if m := c.search(p, nodes, func(m morris.Move) bool { return best(m) && hasEffect(p, m) }).Move; m != (morris.Move{}) {
		return m
	}
	return c.search(p, nodes, best).Move
}

// keeps reports whether the tables give m that value. It is false for the zero Move.
func (c *Coach) keeps(p morris.Position, m morris.Move, value tablebase.Value) bool {
	return m != morris.Move{} && c.probe(p.After(m))[0].Value == value.Opposite()
}

func hasEffect(p morris.Position, m morris.Move) bool { return effect.Of(p, m).Kind != effect.None }
