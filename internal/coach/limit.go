package coach

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// A record that goes on past the draw limit is read as a game with no limit, for
// which there are seldom tables. Up to that limit, it borrows those of the usual one.
//
// Its players did not keep count, so each position is looked up with a quiet count
// of 0. A win or a loss is then true with no limit too. A draw is true under the
// limit, whatever the count: neither side can force a win within it.

// DrawsAssumeLimit reports whether some of the exact draws were borrowed. With no
// limit, such a position may still be won slowly.
func (r *Review) DrawsAssumeLimit() bool {
	for _, s := range r.studies {
		if s.known.Value == tablebase.Draw && s.position.Rules() != r.game.Rules() {
			return true
		}
	}
	return false
}

// borrow gives usual verdicts to the studies of g that have none of their own, if g
// goes on past the usual limit.
func (c *Coach) borrow(g *morris.Game, studies []study) {
	positions := withinUsualLimit(g)
	verdicts := c.probe(positions...)
	doubtLongDraws(verdicts)
	for i, verdict := range verdicts {
		if !studies[i].exact() && verdict.Value != tablebase.Unknown {
			studies[i] = study{position: positions[i], known: verdict}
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

// doubtLongDraws forgets the draws that lead up to a win which has only just come
// within the limit. They may be that same win, further off, and then no move of
// theirs changed the result.
func doubtLongDraws(verdicts []tablebase.Verdict) {
	for i := 1; i < len(verdicts); i++ {
		if v := verdicts[i]; v.Value != tablebase.Loss && v.Plies < morris.DefaultDrawLimit {
			continue
		}
		for j := i - 1; j >= 0 && verdicts[j].Value == tablebase.Draw; j-- {
			verdicts[j].Value = tablebase.Unknown
		}
	}
}
