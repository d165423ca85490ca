package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// A record that goes on past the draw limit is read as a game with no limit, for which
// there are seldom tables. Up to that limit, its review uses the tables of the usual one.
//
// The players kept no count, so each position is looked up with a quiet count of 0. A win or
// a loss is then also true with no limit. A draw means only that neither side can force a
// win within the limit.

// DrawsAssumeLimit reports whether some exact draws come from the tables of the usual
// limit. With no limit, such a position may still be won slowly.
func (r *Review) DrawsAssumeLimit() bool {
	return slices.ContainsFunc(r.evaluations, func(e evaluation) bool {
		return e.known.Value == tablebase.Draw && e.position.Rules() != r.game.Rules()
	})
}

// useUsualLimit fills in the verdicts that g's positions lack, if g goes on past the usual limit.
func (c *Coach) useUsualLimit(g *morris.Game, evaluations []evaluation) {
	positions := withinUsualLimit(g)
	verdicts := c.probe(positions...)
	forgetDrawsBeforeSlowWins(verdicts)
	for i, verdict := range verdicts {
		if !evaluations[i].exact() && verdict.Value != tablebase.Unknown {
			evaluations[i] = evaluation{position: positions[i], known: verdict}
		}
	}
}

// withinUsualLimit returns g's positions up to the one that the usual limit draws,
// under that limit and with a quiet count of 0. It returns none unless g has no limit
// and goes on from there.
func withinUsualLimit(g *morris.Game) (positions []morris.Position) {
	usual := g.Rules()
	if usual.DrawLimit != 0 {
		return nil
	}
	usual.DrawLimit = morris.DefaultDrawLimit
	for i := range g.Len() {
		setup := g.PositionAt(i).Setup()
		reached := setup.Quiet >= usual.DrawLimit
		setup.Quiet = 0
		p, err := usual.Position(setup)
		if err != nil {
			return nil
		}
		if positions = append(positions, p); reached {
			return positions
		}
	}
	return nil
}

// forgetDrawsBeforeSlowWins forgets the draws that lead up to a win which has only just
// come within the limit. They may be that same win, further off, in which case no move
// among them changed the result.
func forgetDrawsBeforeSlowWins(verdicts []tablebase.Verdict) {
	for i := 1; i < len(verdicts); i++ {
		if v := verdicts[i]; v.Value != tablebase.Loss && v.Plies < morris.DefaultDrawLimit {
			continue
		}
		for j := i - 1; j >= 0 && verdicts[j].Value == tablebase.Draw; j-- {
			verdicts[j].Value = tablebase.Unknown
		}
	}
}
