package main

import (
	"example.com/morris"
	"example.com/morris/internal/engine"
)

const (
	pupilLevel engine.Level = 6

	// advisedMoves counts both sides' moves, so the pupil is advised on four.
	advisedMoves = 8
)

// A table keeps the two players' engines from one game to the next.
type table struct{ pupil, opponent *engine.Engine }

func newTable() table { return table{engine.New(0), engine.New(0)} }

// play returns the pupil's points from one game. The pupil is White if the seed is even.
func (t table) play(advise adviser, level engine.Level, seed uint64) float64 {
	t.pupil.Reset(2 * seed)
	t.opponent.Reset(2*seed + 1)
	side, p := morris.Color(seed%2), morris.DefaultRules().Start()
	for moves := 0; !p.Over(); moves++ {
		switch {
		case p.Turn() != side:
			p = p.After(t.opponent.Play(p, level, engine.Limits{}).Move)
		case moves < advisedMoves:
			p = p.After(advise(p))
		default:
			p = p.After(t.pupil.Play(p, pupilLevel, engine.Limits{}).Move)
		}
	}
	switch p.Outcome().Result {
	case morris.WinFor(side):
		return 1
	case morris.Draw:
		return 0.5
	default:
		return 0
	}
}
