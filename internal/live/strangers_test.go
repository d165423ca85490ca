package live

import (
	"crypto/rand"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

func wishing(wish protocol.Wish) protocol.Request {
	return protocol.Request{Type: protocol.Pool, Wish: wish}
}

func (sim *simulation) seeker() *page {
	p := sim.page(rand.Text())
	p.do(wishing(protocol.Seek))
	pass(countEvery)
	return p
}

func TestThePoolCountsTrulyAndPairsWhoeverComesNext(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		onlooker := sim.page(rand.Text())
		onlooker.do(wishing(protocol.Count))
		expect := func(when string, waiting int) {
			t.Helper()
			if pass(countEvery); onlooker.waiting != waiting {
				t.Errorf("%s, %d wait, want %d", when, onlooker.waiting, waiting)
			}
		}
		gone := sim.seeker()
		expect("after one has come", 1)
		gone.leave()
		expect("after they have closed the page", 0)
		sim.seeker().do(wishing(protocol.Count))
		expect("after another has given up", 0)

		first := sim.seeker()
		if tab := sim.page(first.secret); tab.do(wishing(protocol.Seek)).Waiting != 0 {
			t.Error("a player counts themselves")
		}
		expect("with one in two tabs", 1)
		second := sim.seeker()
		expect("after they are paired", 0)
		g, other := first.open(first.paired).game, second.open(second.paired).game
		if g.ID != other.ID || g.You == other.You || g.State.Clock.Control != "300+3" || g.White.Alias.Animal == g.Black.Alias.Animal || onlooker.paired != "" {
			t.Errorf("the two have %+v and %+v", g, other)
		}
		again := sim.page(first.secret)
		again.do(wishing(protocol.Seek))
		if pass(countEvery); again.paired != g.ID {
			t.Errorf("a player who has a game is led to %q", again.paired)
		}
		expect("after that", 0)
	})
}

func TestWhoeverIsLetDownGoesToTheFront(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		pass(reconnectGrace)
		white, black := sim.seeker(), sim.seeker()
		id := white.paired
		if white.open(id).game.You != "white" {
			white, black = black, white
		}
		white.open(id).act(session.Play, "d6")
		if pass(30 * time.Second); white.game.Stage != protocol.Cancelled || white.game.State.Conceded != "*" || white.game.Black.Score+white.game.White.Score != 0 {
			t.Fatalf("after 30 s without an answer the game is %+v", white.game)
		}
		for p, want := range map[*page]bool{white: true, black: false} {
			seek := wishing(protocol.Seek)
			seek.Game = id
			p.do(seek)
			if queue := sim.service.Load().strangers.queue(); len(queue) != 1 || queue[0].First != want {
				t.Errorf("the queue is %+v, want the front: %v", queue, want)
			}
			p.do(wishing(protocol.Ignore))
		}
	})
}

func TestNobodyIsPairedWithThoseWhoWaitedBeforeARestart(t *testing.T) {
	t.Parallel()
	dir := folderOf(t, map[string]string{poolKey: "pool/testdata/pool-1.json"})
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		if lone := sim.seeker(); lone.paired != "" || lone.waiting != 0 {
			t.Errorf("a lone player has %q, and sees %d", lone.paired, lone.waiting)
		}
	})
}

func TestACrowdIsPairedTwoByTwo(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	var (
		crowd errgroup.Group
		found [100]string
	)
	for i := range found {
		c := s.connect(nil)
		crowd.Go(func() (err error) {
			found[i], err = c.Seek(t.Context(), c.secret)
			return err
		})
	}
	must(t, crowd.Wait())
	players := map[string]int{}
	for _, id := range found {
		players[id]++
	}
	for id, n := range players {
		if n != 2 {
			t.Errorf("the game %q has %d players", id, n)
		}
	}
}

func TestTheOperatorCanTurnThePoolOff(t *testing.T) {
	t.Parallel()
	c := serve(t, t.TempDir(), func(o *Options) { o.NoStrangers = true }).connect(nil)
	for _, wish := range protocol.Seek.Values() {
		c.want(protocol.NoPool, protocol.Request{Type: protocol.Pool, Wish: wish, Secret: c.secret})
	}
}
