package live

import (
	"crypto/rand"
	"testing"
	"testing/synctest"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

var claim = protocol.Request{Type: protocol.Claim}

func TestAHiddenOrFrozenPageIsAway(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, t.TempDir(), DefaultLimits())
		white, black := sim.play("")
		for _, step := range []struct {
			name string
			do   func()
			here bool
		}{
			{"silent, never having pinged", func() { pass(time.Minute) }, true},
			{"hidden", func() { white.do(protocol.Request{Type: protocol.Ping, Hidden: true}) }, false},
			{"hidden, and opening the game again", func() { white.open(white.game.ID) }, false},
			{"shown", func() { white.do(ping) }, true},
			{"quiet for a moment", func() { pass(pingInGameAfter - time.Second) }, true},
			{"frozen", func() { pass(3 * time.Second) }, false},
			{"woken", func() { white.do(ping) }, true},
			{"on another screen", func() { white.do(protocol.Request{Type: protocol.Close}) }, false},
		} {
			if step.do(); black.game.White.Here != step.here {
				t.Errorf("%s, White is here: %v", step.name, !step.here)
			}
		}
	})
}

func TestAPageIsHereOnceItsKeyHasASeatHoweverItGotThat(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, t.TempDir(), DefaultLimits())
		white, black := sim.play("")
		if !white.game.Black.Here {
			t.Error("a guest who opened the game with their secret is away")
		}
		black.leave()
		tablet := sim.page(rand.Text()).open(white.game.ID)
		if tablet.do(protocol.Request{Type: protocol.Merge, Secrets: []string{black.secret}}); !white.game.Black.Here || tablet.game.You != "black" {
			t.Errorf("after a merge the tablet has %+v", tablet.game)
		}
	})
}

func TestAWinIsClaimedAfterAFairWait(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, t.TempDir(), DefaultLimits())
		white, black := sim.play("600+0")
		pass(3 * time.Minute)
		black.want(protocol.TooSoon, claim)
		white.leave()
		if in := black.game.ClaimIn; in == nil || *in != 120_000 {
			t.Fatalf("Black sees %+v, want a claim in a fifth of the base time", black.game)
		}
		// Coming back begins the wait again. Black's own reload does not.
		pass(time.Minute)
		sim.page(white.secret).open(white.game.ID).leave()
		pass(119 * time.Second)
		black.leave()
		black = sim.page(black.secret).open(white.game.ID)
		black.want(protocol.TooSoon, claim)
		pass(time.Second)
		black.do(claim)
		black.do(claim)
		if g := black.game; g.State.Conceded != "0-1" || !g.Abandoned || g.Black.Score != 1 || g.State.Clock.White == 0 {
			t.Errorf("the game ends as %+v", g)
		}
		sim.page(white.secret).open(white.game.ID).want(protocol.Reason(session.GameOver), claim)
	})
}

func TestOnlyTheOneWhoWaitsCanClaimAndAGameNotBegunIsCalledOff(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, t.TempDir(), DefaultLimits())
		white, black := sim.page(rand.Text()), sim.page(rand.Text())
		begin(white, black, "60+0")
		black.leave()
		pass(10 * time.Minute)
		white.want(protocol.TooSoon, claim)
		white.act(session.Play, "d6")
		white.want(protocol.TooSoon, claim)
		pass(time.Minute)
		if white.do(claim); white.game.Stage != protocol.Cancelled || white.game.State.Conceded != "*" {
			t.Errorf("the game ends as %+v", white.game)
		}
	})
}

func TestWithNoClockTheWaitIsAWeek(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var white, black *page
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		white, black = sim.play("")
	})
	age(t, dir, 6*day)
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		sim.page(black.secret).open(black.game.ID).want(protocol.TooSoon, claim)
	})
	age(t, dir, day+time.Minute)
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		white, black = sim.page(white.secret).open(white.game.ID), sim.page(black.secret).open(black.game.ID)
		black.want(protocol.TooSoon, claim)
		white.leave()
		if black.do(claim); black.game.State.Conceded != "0-1" {
			t.Errorf("the game ends as %+v", black.game)
		}
	})
}
