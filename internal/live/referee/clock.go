package referee

import (
	"time"

	"example.com/morris/internal/session"
)

// LagAllowance is the most that one move is forgiven for its time on the way.
const LagAllowance = time.Second

const lagMillis = int(LagAllowance / time.Millisecond)

// Now is a moment, in milliseconds. It does not depend on the wall clock.
type Now struct {
	// Uptime is how long the server has run in all. It stands still during an outage, and will do
	// so for Wait longer.
	Uptime int64
	Wait   int
}

// Until returns how long it is until the server has the given uptime, or 0 if it has already.
func (now Now) Until(uptime int64) int {
	if uptime <= now.Uptime {
		return 0
	}
	return int(uptime-now.Uptime) + now.Wait
}

// elapsed returns the time since the clocks were last stored.
func (g *Game) elapsed(now Now) int { return int(max(now.Uptime-g.Since, 0)) }

// timeLeft returns the mover's time as it was last stored. The game must have a clock.
func (g *Game) timeLeft() int { return *g.State.Clock.Left(g.session.Position().Turn()) }

func (g *Game) ticking() bool { return g.session.Ticking() && !g.Cancelled }

// TimeoutIn returns how long it is until the mover loses on time, if a clock is running. A move
// may be on its way, so that is [LagAllowance] after their clock shows none. The limit for a first
// move counts as a clock.
func (g *Game) TimeoutIn(now Now) (in time.Duration, ok bool) {
	if millis, limited := g.startIn(now); limited {
		return time.Duration(millis) * time.Millisecond, true
	} else if !g.ticking() {
		return 0, false
	}
	return time.Duration(now.Until(g.Since+int64(g.timeLeft()+lagMillis))) * time.Millisecond, true
}

// CheckTimeout returns the game lost on time if the mover has run out, and otherwise g itself. A
// game whose first move is overdue is called off.
func (g *Game) CheckTimeout(now Now) *Game {
	if in, ok := g.TimeoutIn(now); !ok || in > 0 {
		return g
	}
	if !g.ticking() {
		next := g.successor(now)
		next.Cancelled, next.Abandoned = true, true
		return next
	}
	play := g.session.Clone()
	play.Spend(g.timeLeft())
	return g.withSession(play, now)
}

// spent returns what a move costs its player, who says that their clock showed left. The charge is
// at most what the server measured, and at most [LagAllowance] less.
func (g *Game) spent(left int, now Now) int {
	if !g.session.Ticking() {
		return 0
	}
	elapsed := g.elapsed(now)
	return min(max(g.timeLeft()-left, elapsed-lagMillis), elapsed)
}

// clockAt returns the clocks as they stand. Only CheckTimeout, or a move, leaves a side no time.
func (g *Game) clockAt(now Now) *session.Clock {
	clock := g.session.Clock()
	if g.ticking() {
		*clock.Left(g.session.Position().Turn()) = max(g.timeLeft()-g.elapsed(now), 1)
	}
	return clock
}
