package coach

import (
	"cmp"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/tablebase"
)

// An Explanation says why a move changed the result.
type Explanation struct {
	// Played is the move, and After is the verdict on it, for its player.
	Played morris.Move
	After  Verdict

	// Certainty covers the other fields. It is exact only if the verdicts are, and the tables
	// also confirm the better move and every move by which a line wins or holds.
	Certainty Certainty

	// Contrast has the merit of the better move, and the cause of the mistake.
	mistake.Contrast

	// Win is the refutation of a blunder, from the position after it, or the win that a
	// mistake missed, from the position before.
	Win tactics.Win
	// Cost is that of Win, or nil if that is not worth telling.
	Cost *mistake.Cost

	// Best is the move to play instead. Reply is the opponent's best answer to the one
	// that was played; it has no move if that ended the game.
	Best, Reply Advice
}

// English puts the explanation into words, beginning with the better move.
func (e Explanation) English() string {
	better, played := e.Sentences()
	return better + " " + played
}

// Sentences names the better move and what it achieves, and then the move played and what it
// allows. An estimate is hedged once, at the start.
func (e Explanation) Sentences() (better, played string) {
	loses, cost := e.After.value == tablebase.Loss, ""
	if e.Cost != nil {
		cost = e.Cost.English()
	}
	later, laterPlayed := e.Outlook.English()
	good := []string{e.Best.Move.String(), "was better.", e.Merit.English(), later}
	bad := []string{"With", e.Played.String() + ":", e.Cause.English(), e.Sequel.English(), laterPlayed}
	if e.Certainty == Estimated {
		good[1] = "was probably better."
	}
	if loses {
		good[2], bad = cmp.Or(good[2], "It does not lose."), append(bad, cmp.Or(cost, "That loses the game."))
	} else {
		good[2], bad = cmp.Or(good[2], "It keeps the win."), append(bad, "That lets the win slip.")
		good = append(good, cost)
	}
	join := func(parts []string) string { return strings.Join(strings.Fields(strings.Join(parts, " ")), " ") }
	return join(good), join(bad)
}

// Explain explains a move that turned a position's worth, for its player, from one
// verdict into a lower one.
func (c *Coach) Explain(p morris.Position, played morris.Move, from, to Verdict) Explanation {
	return c.explain(p, played, from, to, judgement{})
}

// explain takes what a search has found of p already, if any.
func (c *Coach) explain(p morris.Position, played morris.Move, from, to Verdict, best judgement) Explanation {
	const mostTries = 3 // each plays a line out
	c.Engine.Reset(0)
	refuted := Explanation{Played: played, After: to}
	wrong := c.refute(&refuted, p, from.value)
	var tried []Explanation
	for wrong.Better = range c.betterMoves(wrong, from.value, best) {
		e := c.compared(refuted, &wrong, from.value)
		if tried = append(tried, e); e.Doubts() == 0 || len(tried) == mostTries {
			break
		}
	}
	e := slices.MinFunc(tried, func(a, b Explanation) int { return cmp.Compare(a.Doubts(), b.Doubts()) })
	e.Certainty = exactIf(c.provesLine(p, e.Best.Line, from.Proved()) && c.provesLine(p.After(played), e.Reply.Line, to.Proved().Opposite()))
	return e
}

// refute gives e the opponent's answer to its move, which was played in a position p of the
// given value: the refutation if the move loses, and otherwise the defence. It returns what is
// then known of the move.
func (c *Coach) refute(e *Explanation, p morris.Position, from tablebase.Value) mistake.Move {
	next := p.After(e.Played)
	if e.After.value == tablebase.Loss {
		e.setWin(c.playOut(next, tactics.AnyMove))
	}
	line := e.Win.Moves
	if len(line) == 0 {
		line = c.bestLine(next, longestLine)
	}
	if len(line) > 0 {
		e.Reply = Advice{line[0], effect.Reason(next, line[0]), line}
	}
	return mistake.Move{Before: p, Played: e.Played, Reply: e.Reply.Move, Refutation: e.Win, AfterPlayed: line, ByLimit: c.byLimit(p, e.Played, from, e.After.value)}
}

func (e *Explanation) setWin(w tactics.Win) {
	if e.Win = w; len(w.Moves) > 0 {
		e.Cost = new(mistake.CostOf(w))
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

// bestLine returns up to so many moves of the best play from p. A first move with an effect is
// preferred, if it is about as good.
func (c *Coach) bestLine(p morris.Position, length int) []morris.Move {
	if line := c.exactLine(p, length); len(line) > 0 || p.Over() {
		return line
	}
	best := c.search(p, choiceNodes, nil)
	if !hasEffect(p, best.Move) {
		if plain := c.search(p, choiceNodes, func(m morris.Move) bool { return hasEffect(p, m) }); c.aboutAsGood(p, plain, best) {
			best = plain
		}
	}
	return best.PV[:min(len(best.PV), length)]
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
