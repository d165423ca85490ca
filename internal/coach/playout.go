package coach

import (
	"slices"
	"sync"

	"example.com/morris"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

const (
	// lineNodes is the effort for each move of a line.
	lineNodes = 12_000

	// longestWin ends a line that is getting nowhere. Under the usual limit a mill comes
	// within 50 moves of the last placement.
	longestWin = 80

	// longestExchange is how far a line goes on after a capture that only levels the
	// stones, or that is answered at once.
	longestExchange = 10
)

// playOut plays a win for the side to move, from an allowed move up to the stone that it
// gains or the blockade. Where the tables know the position, every move of the winner's
// keeps the win. Elsewhere Master chooses, and the line may be wrong or empty.
func (c *Coach) playOut(p morris.Position, allowed func(morris.Move) bool) tactics.Win {
	c.Engine.Reset(0) // The same position gets the same line, whatever was asked before.
	win := tactics.Win{Start: p}
	seen := map[[2]morris.Set]bool{}
	var line []morris.Move
	for limit := longestWin; len(line) < limit && !p.Over(); allowed = tactics.AnyMove {
		m := c.attack(p, allowed, seen)
		if m == (morris.Move{}) {
			break
		}
		captures := tactics.Captures(p, m)
		line, p = append(line, m), p.After(m)
		seen[p.Setup().Stones] = true
		if captures {
			if len(win.Moves) == 0 {
				limit = len(line) + longestExchange
			}
			if win.Moves = slices.Clone(line); isAhead(win.Start, p) {
				break
			}
		}
		if p.Over() {
			break
		}
		m = c.defend(p)
		line, p = append(line, m), p.After(m)
	}
	return win
}

// isAhead reports whether the side that moved in start has taken more stones than it has
// lost, counting one that it is about to lose.
func isAhead(start, p morris.Position) bool {
	winner, loser := start.Turn(), p.Turn()
	lead := start.Count(loser) - p.Count(loser) - (start.Count(winner) - p.Count(winner))
	return p.Over() || lead > 1 || lead == 1 && p.Threats(loser) == 0
}

// attack returns the quickest way to a stone that keeps the win, or else the best
// way on. It returns the zero Move if there is none.
func (c *Coach) attack(p morris.Position, allowed func(morris.Move) bool, seen map[[2]morris.Set]bool) morris.Move {
	guess := sync.OnceValue(func() morris.Move {
		return c.estimatedAttack(p, func(m morris.Move) bool { return allowed(m) && !seen[p.After(m).Setup().Stones] })
	})
	// While placing the tables have no distances, so one verdict does as well as all.
	if !p.Slides(p.Turn()) && c.keeps(p, guess(), tablebase.Win) {
		return guess()
	}
	wins := slices.DeleteFunc(c.rank(p), func(r tablebase.Ranked) bool { return r.Value != tablebase.Win || !allowed(r.Move) })
	if len(wins) == 0 {
		return guess()
	}
	choice := tactics.QuickestAttacks(p, among(movesOf(wins)))
	if len(choice) == 0 {
		choice = bestMoves(wins)
	}
	return c.pick(p, choice)
}

func (c *Coach) estimatedAttack(p morris.Position, allowed func(morris.Move) bool) morris.Move {
	best := c.search(p, lineNodes, allowed)
	if quickest := tactics.QuickestAttacks(p, allowed); len(quickest) > 0 && !slices.Contains(quickest, best.Move) {
		if quick := c.search(p, lineNodes, among(quickest)); c.aboutAsGood(p, quick, best) {
			return quick.Move
		}
	}
	return best.Move
}

// defend returns the move that holds out longest. A table counts to the next mill by
// either side, so its longest defence would never close one, where a player would.
func (c *Coach) defend(p morris.Position) morris.Move {
	choice := tactics.LongestDefences(p)
	m := c.pick(p, choice)
	if m.Take != morris.NoPoint || !p.Slides(p.Turn()) || len(choice) == 1 || tactics.MovesToCapture(p.After(m), p.Turn().Opponent()) > 0 {
		return m
	}
	ranked := slices.DeleteFunc(c.rank(p), func(r tablebase.Ranked) bool { return !slices.Contains(choice, r.Move) })
	if len(ranked) == 0 {
		return m
	}
	return c.pick(p, bestMoves(ranked))
}

// pick returns the one of some moves that a short search likes best.
func (c *Coach) pick(p morris.Position, moves []morris.Move) morris.Move {
	if len(moves) == 1 {
		return moves[0]
	}
	return c.search(p, lineNodes, among(moves)).Move
}

// aboutAsGood reports whether a line from p, if there is one, gives up little beside the best.
func (c *Coach) aboutAsGood(p morris.Position, line, best engine.Line) bool {
	return line.PV != nil && c.distributionOf(p, line.Score).aboutAsGood(c.distributionOf(p, best.Score))
}

func among(moves []morris.Move) func(morris.Move) bool {
	return func(m morris.Move) bool { return slices.Contains(moves, m) }
}

// bestMoves returns those that have the same verdict as the first.
func bestMoves(ranked []tablebase.Ranked) []morris.Move {
	return movesOf(slices.DeleteFunc(slices.Clone(ranked), func(r tablebase.Ranked) bool { return r.Verdict != ranked[0].Verdict }))
}

func movesOf(ranked []tablebase.Ranked) (moves []morris.Move) {
	for _, r := range ranked {
		moves = append(moves, r.Move)
	}
	return moves
}
