package live

import (
	"crypto/rand"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

var ping = protocol.Request{Type: protocol.Ping}

// only allows a number, and no more for as long as a test runs.
func only(n int) Rate { return Rate{n, time.Hour} }

func from(address string) http.Header { return http.Header{"X-Forwarded-For": {address}} }

func TestAClassroomBehindOneAddressMeetsNoLimit(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	shown, _ := s.play("")
	for range 40 {
		white, _ := s.play("300+3")
		for range 3 {
			white.want(protocol.NoCode, protocol.Request{Type: protocol.Find, Code: "00000000"})
		}
		s.open(shown.Game.ID, "")
	}
}

func TestAMessagePastItsLimitEndsTheConnection(t *testing.T) {
	t.Parallel()
	c := serve(t, t.TempDir(), nil).connect(nil)
	must(t, c.Write(t.Context(), websocket.MessageBinary, []byte{0xff, 0}))
	if reply, err := c.Receive(t.Context()); reply.Reason != protocol.Malformed {
		t.Errorf("nonsense gets %+v (%v)", reply, err)
	}
	c.want(protocol.Done, ping) // That answer had no ID, yet the socket stays open.
	must(t, c.Write(t.Context(), websocket.MessageText, []byte(strings.Repeat(" ", protocol.MaxRequest+1))))
	if err := c.end(); websocket.CloseStatus(err) != websocket.StatusMessageTooBig {
		t.Errorf("got %v", err)
	}
}

func TestTooManyRequestsAreRefused(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), func(o *Options) { o.Limits.Requests, o.Limits.Greetings = only(6), only(1) })
	white, black := s.play("") // White has made three requests.
	hello := protocol.Request{Type: protocol.Greet, Greeting: "hello"}
	white.want(protocol.Done, hello)
	white.want(protocol.TooFast, hello)
	white.want(protocol.Done, ping)
	white.want(protocol.TooFast, ping)
	if err := white.end(); websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("got %v", err)
	}
	black.want(protocol.Done, hello)
}

func TestAnAddressHasItsOwnLimits(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), func(o *Options) {
		o.Proxies, o.Limits.SocketsPerAddress, o.Limits.GamesPerAddress, o.Limits.GuessesPerAddress = 1, 2, only(1), only(2)
	})
	host := s.invite("")
	host.want(protocol.Done, protocol.Request{Type: protocol.GetCode})
	right, wrong := protocol.Request{Type: protocol.Find, Code: host.Game.Code}, protocol.Request{Type: protocol.Find, Code: "00000000"}

	// One household, which cannot pass for another by adding to the header.
	first, second, third := s.connect(from("2001:db8::1")), s.connect(from("192.0.2.1, 2001:db8::2")), s.connect(from("2001:db8:0:1::1"))
	first.want(protocol.Done, invitation(first.secret, ""))
	second.want(protocol.TooManyGames, invitation(second.secret, ""))
	first.want(protocol.Done, invitation(first.secret, ""))
	if reply, err := s.connect(from("2001:db8::3")).Receive(t.Context()); reply.Reason != protocol.TooManySockets {
		t.Errorf("one socket too many gets %+v (%v)", reply, err)
	}
	for _, c := range []*testConn{first, second} {
		c.want(protocol.Done, right)
		c.want(protocol.NoCode, wrong)
	}
	first.want(protocol.TooManyGuesses, right)

	third.want(protocol.Done, right)
	third.want(protocol.Done, invitation(third.secret, ""))
}

func TestWithoutAProxyTheHeaderCountsForNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), func(o *Options) { o.Limits.RequestsPerAddress = only(3) })
	s.connect(from("192.0.2.1")).want(protocol.Done, ping)
	s.connect(from("192.0.2.2")).want(protocol.TooFast, ping)
	if status, _ := s.get("live/socket"); status != http.StatusTooManyRequests {
		t.Errorf("got status %d", status)
	}
}

func TestWatchersNeverKeepAPlayerOut(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), func(o *Options) { o.Limits.Watchers = 2 })
	white, _ := s.play("")
	s.open(white.Game.ID, "")
	s.open(white.Game.ID, rand.Text())
	s.connect(nil).want(protocol.TooManyWatchers, protocol.Request{Type: protocol.Open, Game: white.Game.ID})
	s.open(white.Game.ID, white.secret).act(protocol.Done, session.Play, "a1")
}

func TestAFullStoreTakesNoNewGameAndLetsTheOthersGoOn(t *testing.T) {
	t.Parallel()
	for _, full := range []func(*Options){func(o *Options) { o.Limits.StoredKeys = 3 }, func(o *Options) { o.Limits.StoredBytes = 400 }} {
		dir := t.TempDir()
		s := serve(t, dir, nil)
		white, black := s.play("")
		s.stop()
		s = serve(t, dir, full)
		white, black = s.open(white.Game.ID, white.secret), s.open(white.Game.ID, black.secret)
		black.want(protocol.Full, invitation(rand.Text(), ""))
		white.act(protocol.Done, session.Resign, "")
		white.act(protocol.Done, session.OfferRematch, "")
		black.until(func(g *protocol.Game) bool { return g.State.Offers.White == session.RematchOffer })
		if black.act(protocol.Full, session.Accept, ""); black.Game.Next != "" {
			t.Errorf("the game leads to %s, which was not stored", black.Game.Next)
		}
	}
}

func TestAWatcherWhoNeverReadsIsDroppedAndHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), func(o *Options) { o.Limits.Requests, o.Limits.RequestsPerAddress = only(1<<30), only(1<<30) })
	white, black := s.play("")
	s.open(white.Game.ID, "")
	sv := s.service.Load()
	active := sv.findGame(white.Game.ID)
	sockets := func() int {
		active.mu.Lock()
		defer active.mu.Unlock()
		return len(active.sockets)
	}
	// It takes thousands of messages to fill the system's buffers, and the players read each one.
	for sockets() == 3 {
		sv.republishAll()
		white.want(protocol.Done, ping)
		black.want(protocol.Done, ping)
	}
	white.act(protocol.Done, session.Resign, "")
	black.until(over)
}
