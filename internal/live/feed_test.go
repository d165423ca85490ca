package live

import (
	"crypto/rand"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

var follow = protocol.Request{Type: protocol.Follow}

func (p *page) wantGames(since int64, want ...string) (asOf int64) {
	p.t.Helper()
	reply := p.do(protocol.Request{Type: protocol.Follow, Since: since})
	var got []string
	for _, g := range reply.Games {
		if got = append(got, g.ID); g.You == protocol.Watcher {
			p.t.Errorf("%s is listed with no seat", g.ID)
		}
	}
	if !slices.Equal(got, want) {
		p.t.Errorf("the games are %v, want %v", got, want)
	}
	return reply.AsOf
}

func TestARematchReachesPlayersWhoHaveLeftTheBoard(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, t.TempDir(), DefaultLimits())
		white, black := sim.play("")
		id, stranger := white.game.ID, sim.page(rand.Text())
		for _, p := range []*page{white, black, stranger} {
			p.do(follow)
		}
		white.act(session.Resign, "")
		black.do(protocol.Request{Type: protocol.Close})
		white.act(session.OfferRematch, "")
		offered := black.listed[id]
		if offered == nil || offered.State.Offers.White != session.RematchOffer || len(white.listed) > 0 {
			t.Fatalf("Black is told %+v, and White, who has it open, %+v", offered, white.listed)
		}
		white.do(protocol.Request{Type: protocol.Close})
		accept := protocol.Request{Type: protocol.Act, Game: id, Verb: session.Accept, At: offered.Seq}
		stranger.want(protocol.NoSeat, accept)
		black.do(accept)
		if next := white.listed[id+"-2"]; next == nil || next.You != "black" || white.listed[id].Next != next.ID || len(stranger.listed) > 0 {
			t.Errorf("White is told %+v, and a stranger %+v", white.listed, stranger.listed)
		}
		sim.page(white.secret).wantGames(0, id+"-2", id)
	})
}

func TestAFeedLeavesOutOnlyWhatIsFinishedAndUnchanged(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, t.TempDir(), DefaultLimits())
		white, black := sim.play("")
		over, withdrawn, waiting := white.game.ID, white.invite(""), white.invite("")
		white.act(session.Resign, "")
		white.do(protocol.Request{Type: protocol.Cancel, Game: withdrawn})
		sim.page(rand.Text()).open(withdrawn).want(protocol.Taken, protocol.Request{Type: protocol.Join})
		pass(2 * time.Minute)
		asOf := white.wantGames(0, waiting, withdrawn, over)
		white.wantGames(asOf, waiting)
		white.wantGames(asOf+day.Milliseconds(), waiting, withdrawn, over)
		black.act(session.OfferRematch, "")
		white.wantGames(asOf, waiting, over)
	})
}

func TestAMergeGivesEverySeatOrNone(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, t.TempDir(), DefaultLimits())
		phone, friend := sim.play("")
		tablet, laptop := sim.page(rand.Text()), sim.page(rand.Text())
		first, second, own := phone.game.ID, tablet.invite(""), laptop.invite("")
		merge := protocol.Request{Type: protocol.Merge, Secrets: []string{tablet.secret, phone.secret, rand.Text()}}
		friend.want(protocol.Opponents, merge)
		friend.wantGames(0, first)

		laptop.do(follow)
		laptop.do(merge)
		laptop.do(merge)
		if laptop.wantGames(0, first, second, own); len(laptop.listed) != 2 {
			t.Errorf("the laptop is told of %+v", laptop.listed)
		}
		laptop.open(first).act(session.Play, "a1")
		friend.act(session.Play, "g1")
		phone.act(session.Play, "a4")
	})
}

func TestAMergeOrAPassCountsAsANewGame(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		limits := DefaultLimits()
		limits.GamesPerAddress = only(2)
		sim := startSimulation(t, t.TempDir(), limits)
		white, _ := sim.play("")
		merge, pass := protocol.Request{Type: protocol.Merge, Secrets: []string{white.secret}}, rand.Text()
		sim.page(rand.Text()).do(merge)
		sim.page(rand.Text()).want(protocol.TooManyGames, merge)
		white.do(protocol.Request{Type: protocol.Carry, Pass: pass})
		sim.page(rand.Text()).open(white.game.ID).want(protocol.TooManyGames, protocol.Request{Type: protocol.Join, Pass: pass})
	})
}

func TestAFullListDropsOnlyFinishedGames(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		limits := DefaultLimits()
		limits.GamesPerPlayer = 2
		sim := startSimulation(t, t.TempDir(), limits)
		host, other := sim.page(rand.Text()), sim.page(rand.Text())
		first, second := host.invite(""), host.invite("")
		host.want(protocol.TooManyGames, invitation("", ""))
		host.open(other.invite("")).want(protocol.TooManyGames, protocol.Request{Type: protocol.Join})
		host.do(protocol.Request{Type: protocol.Cancel, Game: second})
		host.wantGames(0, host.invite(""), first)
	})
}
