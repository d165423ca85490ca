package coach

import (
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// An Explanation says why a move changed the result.
type Explanation struct {
	// After is the verdict on the move, for its player.
	After Verdict

	// Certainty covers the other fields. It is exact only if the verdicts are, and the tables
	// also confirm the better move and every move by which a line wins or holds.
	Certainty Certainty

	Cause mistake.Cause

	// Win is the refutation of a blunder, from the position after it, or the win that a
	// mistake missed, from the position before.
	Win tactics.Win
	// Cost is that of Win, or nil if it has no moves.
	Cost *mistake.Cost

	// Best is the move to play instead. Reply is the opponent's best answer to the one
	// that was played; it has no move if that ended the game.
	Best, Reply Advice
}

// English puts the cause and its cost into words.
func (e Explanation) English() string {
	var sentences []string
	loses := e.After.value == tablebase.Loss
	switch {
	case !loses && e.Certainty == Exact:
		sentences = append(sentences, "This misses a win.")
	case !loses:
		sentences = append(sentences, "Master sees a win here.")
	case e.Cause.Code == mistake.None && e.Cost == nil:
		return "No line was found that shows why."
	case e.Certainty == Estimated:
		sentences = append(sentences, "As Master sees it:")
	}
	if e.Cause.Code != mistake.None {
		sentences = append(sentences, e.Cause.English())
	}
	if e.Cost != nil && (loses || !e.Cause.OfMove) {
		sentences = append(sentences, e.Cost.English())
	}
	return strings.Join(sentences, " ")
}

// Explain explains a move that turned a position's worth, for its player, from one
// verdict into a lower one.
func (c *Coach) Explain(p morris.Position, played morris.Move, from, to Verdict) Explanation {
	return c.explain(p, played, from, to, engine.Line{})
}

// explain takes the best line that a search has found in p already, if any.
func (c *Coach) explain(p morris.Position, played morris.Move, from, to Verdict, best engine.Line) Explanation {
	c.Engine.Reset(0)
	e, line := Explanation{After: to}, c.betterLine(p, played, best)
	if len(line) == 0 {
		line = []morris.Move{played} // Only a caller's mistake leaves no other move.
	}
	e.Best = Advise(p, line)
	if from.value == tablebase.Win {
		allowed := among(line[:1])
		if !sameStep(line[0], played) && c.probe(p)[0].Value == tablebase.Win {
			allowed = func(m morris.Move) bool { return m != played } // The quickest of the wins is the easiest to follow.
		}
		if e.Win = c.playOut(p, allowed); len(e.Win.Moves) > 0 {
			e.Best = Advice{Move: e.Win.Moves[0], Line: e.Win.Moves}
		}
	}
	e.Best.Effect = effect.Distinguishing(p, e.Best.Move, played)
	c.addReply(&e, p.After(played))
	e.Cause = mistake.Move{Before: p, Played: played, Better: e.Best.Move, Win: e.Win, ByLimit: c.byLimit(p, played, from.value, to.value)}.Cause()
	e.Certainty = exactIf(c.provesLine(p, e.Best.Line, from.Proved()) && c.provesLine(p.After(played), e.Reply.Line, to.Proved().Opposite()))
	return e
}

// addReply gives e the opponent's answer in next: the refutation if the move loses, and
// otherwise the defence.
func (c *Coach) addReply(e *Explanation, next morris.Position) {
	loses := e.After.value == tablebase.Loss
	if loses {
		e.Win = c.playOut(next, tactics.AnyMove)
	}
	if loses && len(e.Win.Moves) > 0 {
		e.Reply = Advise(next, e.Win.Moves)
		e.Reply.Line = e.Win.Moves
	} else if !next.Over() {
		e.Reply = Advise(next, c.bestLine(next, tactics.AnyMove, engine.Line{}))
	}
	if len(e.Win.Moves) > 0 {
		e.Cost = new(mistake.CostOf(e.Win))
	}
}

// provesLine reports whether the tables prove that the side to move in p keeps a value with
// each of its moves in a line.
func (c *Coach) provesLine(p morris.Position, line []morris.Move, value tablebase.Value) bool {
	var reached []morris.Position
	for i, m := range line {
		if p = p.After(m); i%2 == 0 {
			reached = append(reached, p)
		}
	}
	fails := func(theirs tablebase.Verdict) bool { return theirs.Value.Opposite() < value }
	return value != tablebase.Unknown && !slices.ContainsFunc(c.probe(reached...), fails)
}

func sameStep(a, b morris.Move) bool { return a.From == b.From && a.To == b.To }

// betterLine returns the best play from p that does not begin with the move played.
// If only its capture was wrong, it begins with the same step.
func (c *Coach) betterLine(p morris.Position, played morris.Move, best engine.Line) []morris.Move {
	other := func(m morris.Move) bool { return m != played }
	if played.Take == morris.NoPoint {
		return c.bestLine(p, other, best)
	}
	otherCapture := func(m morris.Move) bool { return other(m) && sameStep(m, played) }
	ranked := c.rank(p)
	for _, r := range ranked {
		if otherCapture(r.Move) && r.Value == ranked[0].Value {
			return append([]morris.Move{r.Move}, c.exactLine(p.After(r.Move), longestLine-1)...)
		}
	}
	return c.bestLine(p, other, best)
}

// bestLine returns the best play from p that begins with an allowed move. A move with an
// effect is preferred, if it is about as good.
func (c *Coach) bestLine(p morris.Position, allowed func(morris.Move) bool, best engine.Line) []morris.Move {
	const nodes = 40_000
	if line := c.exactLine(p, longestLine); len(line) > 0 && allowed(line[0]) {
		return line
	}
	if best.PV == nil || !allowed(best.Move) {
		best = c.search(p, nodes, allowed)
	}
	if best.PV == nil || hasEffect(p, best.Move) {
		return best.PV
	}
	if plain := c.search(p, nodes, func(m morris.Move) bool { return allowed(m) && hasEffect(p, m) }); c.aboutAsGood(p, plain, best) {
		return plain.PV
	}
	return best.PV
}

// byLimit reports whether the tables blame the quiet count: with a count of 0 a
// missed win would still be there, or a draw that was thrown away would have been a loss already.
func (c *Coach) byLimit(p morris.Position, played morris.Move, from, to tablebase.Value) bool {
	if to == tablebase.Draw {
		p = p.After(played)
	} else if from != tablebase.Draw {
		return false
	}
	setup := p.Setup()
	setup.Quiet = 0
	fresh, err := p.Rules().Position(setup)
	return err == nil && fresh != p && c.probe(fresh)[0].Value == tablebase.Loss
}
