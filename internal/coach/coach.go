// Package coach tells a player how things stand and why: it reviews games,
// analyses positions and answers offers of a draw.
//
// A verdict comes from the tables where they have one, and is otherwise Master's
// estimate. Each says which it is. Effort is counted in nodes, never in time, so
// a slow device takes longer and says the same.
package coach

import (
	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// A Coach does one thing at a time, as its engine does.
type Coach struct {
	Engine *engine.Engine
	Tables *tablebase.Tables // beyond the engine's own small ones; nil if there are none

	// Extracts, if not nil, are asked before Tables. They are in memory.
	Extracts *tablebase.Tables

	// Game, if not nil, is the one that the positions come from. Only where repetition
	// draws does that matter.
	Game *morris.Game

	// TableError is the first failure to read Tables. The coach does without them
	// from then on.
	TableError error
}

// Advice is a move and what speaks for it.
type Advice struct {
	Move   morris.Move
	Effect effect.Effect
	Line   []morris.Move // the expected play, beginning with Move
}

// longestLine is as many moves as a player cares to follow.
const longestLine = 5

// Advise explains the first move of a line from p.
func Advise(p morris.Position, line []morris.Move) Advice {
	return Advice{line[0], effect.Of(p, line[0]), line[:min(len(line), longestLine)]}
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

// exactMove returns one of the best moves, or none if the tables do not know them. Of equal
// moves it takes one that a player can understand: one with a simple reason, and then the one
// that a short search likes. Where no distance parts them, it looks up that one before the
// rest, since a distant host charges for every verdict.
func (c *Coach) exactMove(p morris.Position, verdict tablebase.Verdict) morris.Move {
	const nodes = 5_000
	if verdict.Value == tablebase.Draw || !p.Slides(p.Turn()) {
		for _, allowed := range []func(morris.Move) bool{func(m morris.Move) bool { return explicable(p, m) }, nil} {
			if m := c.search(p, nodes, allowed).Move; c.keeps(p, m, verdict.Value) {
				return m
			}
		}
	}
	ranked := c.rank(p)
	if len(ranked) == 0 {
		return morris.Move{}
	}
	best := among(movesOf(equalToFirst(ranked)))
	if m := c.search(p, nodes, func(m morris.Move) bool { return best(m) && explicable(p, m) }).Move; m != (morris.Move{}) {
		return m
	}
	return c.search(p, nodes, best).Move
}

// keeps reports whether m is a move, and the tables give it that value.
func (c *Coach) keeps(p morris.Position, m morris.Move, value tablebase.Value) bool {
	return m != morris.Move{} && c.probe(p.After(m))[0].Value == value.Opposite()
}

func explicable(p morris.Position, m morris.Move) bool { return effect.Of(p, m).Kind != effect.None }
