package coach

import (
	"iter"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// choiceNodes is the effort with which a move is chosen, or confirmed, for an explanation.
const choiceNodes = 40_000

// betterMoves yields the moves that could be named in place of a wrong one, in a position of the
// given value. They are as good as the best, and those whose difference is the easiest to show come
// first. best is as for explain.
func (c *Coach) betterMoves(wrong mistake.Move, value tablebase.Value, best judgement) iter.Seq[morris.Move] {
	return func(yield func(morris.Move) bool) {
		good, confirmed := c.goodMoves(wrong.Before, wrong.Played, value, best)
		if len(good) == 0 {
			yield(wrong.Played) // Only a caller's mistake leaves no other move.
		}
		wrong.SortByClarity(good, value == tablebase.Win)
		for _, m := range good {
			if confirmed(m) && !yield(m) {
				return
			}
		}
	}
}

// goodMoves returns the moves, other than the one played, that seem as good as the best, with the
// best first. confirmed takes a closer look at one of them, and is true of the first.
func (c *Coach) goodMoves(p morris.Position, played morris.Move, value tablebase.Value, best judgement) (good []morris.Move, confirmed func(morris.Move) bool) {
	const (
		mostGuesses = 6 // each may cost a search
		mostAttacks = 2 // that are tried besides, however a short search rates them
		detour      = 4 // the plies by which a win may be slower than the quickest
	)
	if ranked := slices.DeleteFunc(c.rank(p), func(r tablebase.Ranked) bool { return r.Move == played }); len(ranked) > 0 {
		top := ranked[0].Verdict
		worse := func(r tablebase.Ranked) bool {
			return r.Value != top.Value || top.Value == tablebase.Win && r.Plies > top.Plies+detour && !sameStep(r.Move, played)
		}
		return movesOf(slices.DeleteFunc(ranked, worse)), tactics.AnyMove
	}
	// Where the tables know only this position's value, they may still know a move that keeps it.
	if line := c.exactLine(p, 1); len(line) > 0 && line[0] != played {
		others := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return m == played || m == line[0] || !c.keeps(p, m, value) })
		return append(line, others...), tactics.AnyMove
	}
	if none := (morris.Move{}); best.move == none || best.move == played {
		if best = c.judge(p, choiceNodes, func(m morris.Move) bool { return m != played }); best.move == none {
			return nil, tactics.AnyMove
		}
	}
	good = []morris.Move{best.move}
	lines := c.Engine.Analyse(p, engine.Limits{Nodes: 2 * choiceNodes, Game: c.leadingTo(p)})
	for _, line := range lines {
		if line.Move != played && line.Move != best.move && len(good) < mostGuesses && c.aboutAsGood(p, line, lines[0]) {
			good = append(good, line.Move)
		}
	}
	if value == tablebase.Win {
		attacks := tactics.QuickestAttacks(p, func(m morris.Move) bool { return m != played })
		attacks = slices.DeleteFunc(attacks, among(good))
		good = append(good, attacks[:min(len(attacks), mostAttacks)]...)
	}
	return good, func(m morris.Move) bool {
		return m == best.move || c.judge(p, choiceNodes, among([]morris.Move{m})).estimate.aboutAsGood(best.estimate)
	}
}
