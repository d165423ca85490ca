package coach

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/tablebase"
)

// A Trap says how hard a move is to answer, by how many of the replies lose. Each step
// counts as one reply, with its best capture.
type Trap struct {
	Losing, Replies int
	Certainty       Certainty
}

// TrapOf counts the steps that lose among some ranked moves.
func TrapOf(replies []tablebase.Ranked) Trap {
	t := Trap{Certainty: Exact}
	for i, r := range replies {
		if !slices.ContainsFunc(replies[:i], func(better tablebase.Ranked) bool { return sameStep(better.Move, r.Move) }) {
			t.Replies++
			if r.Value == tablebase.Loss {
				t.Losing++
			}
		}
	}
	return t
}

// Share returns the share of the replies that lose.
func (t Trap) Share() float64 { return float64(t.Losing) / float64(max(t.Replies, 1)) }

// AddTraps adds to the options of [Coach.Analyse] what takes longer: the trap of each
// drawing move, and the distance of each win. It puts the draws that are hardest to
// answer first, and the quickest wins.
func (c *Coach) AddTraps(p morris.Position, options []Option) {
	var drawn []*Option
	var next []morris.Position
	for i := range options {
		switch o := &options[i]; {
		case o.Verdict.value == tablebase.Draw:
			drawn, next = append(drawn, o), append(next, p.After(o.Move))
		case o.Verdict.value == tablebase.Win && o.Distance.Moves == 0:
			o.Distance = c.distance(p, o.Move, i)
		}
	}
	for i, replies := range c.rankAll(next...) {
		if drawn[i].Trap = TrapOf(replies); replies == nil {
			drawn[i].Trap = c.estimateTrap(next[i])
		}
	}
	far := func(o Option) int { return cmp.Or(o.Distance.Moves, longestWin) }
	slices.SortStableFunc(options, func(a, b Option) int {
		return cmp.Or(cmp.Compare(b.Verdict.value, a.Verdict.value), cmp.Compare(b.Trap.Share(), a.Trap.Share()), far(a)-far(b))
	})
}

// distance finds [Option.Distance] where no table gives it. If m forces no capture, a line
// is played out, but only for the first few places in the list.
func (c *Coach) distance(p morris.Position, m morris.Move, place int) Distance {
	const playedOut = 6
	only := among([]morris.Move{m})
	win := tactics.ForcedWin(p, only)
	if len(win.Moves) == 0 && place < playedOut {
		win = c.playOut(p, only)
	}
	if len(win.Moves) == 0 {
		return Distance{0, Estimated}
	}
	moves, forced := win.Distance()
	return Distance{moves, exactIf(forced)}
}

func (c *Coach) estimateTrap(p morris.Position) Trap {
	const nodes = 25_000
	var replies []tablebase.Ranked
	for _, line := range c.Engine.Analyse(p, engine.Limits{Nodes: nodes}) {
		replies = append(replies, tablebase.Ranked{Move: line.Move, Verdict: tablebase.Verdict{Value: c.distributionOf(p, line.Score).likeliest()}})
	}
	t := TrapOf(replies)
	// The move was judged to draw, so some reply holds.
	return Trap{Losing: min(t.Losing, max(t.Replies-1, 0)), Replies: t.Replies, Certainty: Estimated}
}
