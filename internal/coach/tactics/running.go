package tactics

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

// FullRun is how many mills in a row make a running mill: there, back and there again.
const FullRun = 3

// RunningMill returns the mills of [pattern.RunningMill] if they really run: against any
// defence, c closes one of them on each of its next so many moves, or wins sooner. The shape
// alone can often be stopped, by a mill that takes one of its stones or by a stone that flies.
func RunningMill(p morris.Position, c morris.Color, moves int) morris.Set {
	if mills := pattern.RunningMill(p, c); mills != 0 && runs(p, c, mills, moves) {
		return mills
	}
	return 0
}

func runs(p morris.Position, c morris.Color, mills morris.Set, moves int) bool {
	switch {
	case p.Over():
		return p.Outcome().Result == morris.WinFor(c)
	case moves == 0:
		return true
	case p.Turn() != c:
		return !slices.ContainsFunc(p.Moves(), func(m morris.Move) bool { return !runs(p.After(m), c, mills, moves) })
	}
	return slices.ContainsFunc(p.Moves(), func(m morris.Move) bool {
		return m.Take != morris.NoPoint && mills.Has(m.From) && mills.Has(m.To) && runs(p.After(m), c, mills, moves-1)
	})
}
