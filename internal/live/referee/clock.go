package referee

import (
	"time"

	"example.com/morris/internal/session"
)

// LagAllowance is the most that one move is forgiven for its time on the way.
const LagAllowance = time.Second

const allowance = int(LagAllowance / time.Millisecond)

// Now is a moment, in milliseconds. No wall clock has a part in it.
type Now struct {
	// Play is how long the server has run, in all. It stands still while the server is out,
	// and for Wait longer.
	Play int64
	Wait int
}

// until returns how long it is to a time of play, or 0 if that has come.
func (now Now) until(play int64) int {
	if play <= now.Play {
		return 0
	}
	return int(play-now.Play) + now.Wait
}

// elapsed returns the time since the clocks were last stored.
func (g *Game) elapsed(now Now) int { return int(max(now.Play-g.Since, 0)) }

// left returns the mover's time as it was last stored. The game must have a clock.
func (g *Game) left() int { return *g.State.Clock.Left(g.play.Position().Turn()) }

// Due returns how long it is until the mover loses on time, if they can. A move may
// be on its way, so that is the allowance after their clock shows none.
func (g *Game) Due(now Now) (in time.Duration, ok bool) {
	if !g.play.Ticking() {
		return 0, false
	}
	return time.Duration(now.until(g.Since+int64(g.left()+allowance))) * time.Millisecond, true
}

// Settle returns the game as time has left it: lost, if that is due, and otherwise g itself.
func (g *Game) Settle(now Now) *Game {
	if in, ok := g.Due(now); !ok || in > 0 {
		return g
	}
	play := g.play.Clone()
	play.Spend(g.left())
	return g.after(play, now)
}

// spent returns what a move costs its player, who says that their clock showed left. They are
// believed only within the allowance.
func (g *Game) spent(left int, now Now) int {
	if !g.play.Ticking() {
		return 0
	}
	elapsed := g.elapsed(now)
	return min(max(g.left()-left, elapsed-allowance), elapsed)
}

// clockAt returns the clocks as they stand. Only Settle, or a move, leaves a side no time.
func (g *Game) clockAt(now Now) *session.Clock {
	clock := g.play.Clock()
	if g.play.Ticking() {
		*clock.Left(g.play.Position().Turn()) = max(g.left()-g.elapsed(now), 1)
	}
	return clock
}
