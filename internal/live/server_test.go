package live

import (
	"crypto/rand"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/session"
)

func TestLookingAtAnInvitationTakesNoSeat(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	host := s.invite("")
	host.want(protocol.Done, protocol.Request{Type: protocol.GetCode})
	if again := host.want(protocol.Done, invitation(host.secret, "")); again.Found != host.Game.ID {
		t.Errorf("the same invitation made %s and %s", host.Game.ID, again.Found)
	}

	first := s.connect(nil)
	id := first.want(protocol.Done, protocol.Request{Type: protocol.Find, Code: host.Game.Code}).Found
	first.want(protocol.Done, protocol.Request{Type: protocol.Open, Game: id, Secret: first.secret})
	second := s.open(id, rand.Text())
	if second.Game.Stage != protocol.Invited || second.Game.You != protocol.Watcher || !second.Game.White.Here {
		t.Fatalf("the second to look sees %+v", second.Game)
	}
	second.want(protocol.Done, protocol.Request{Type: protocol.Join, Secret: second.secret})
	first.want(protocol.Taken, protocol.Request{Type: protocol.Join, Secret: first.secret})
	first.want(protocol.NoCode, protocol.Request{Type: protocol.Find, Code: host.Game.Code})
	if second.Game.You != "black" || first.Game.You != protocol.Watcher {
		t.Errorf("the guest is %q, and the other %q", second.Game.You, first.Game.You)
	}
	first.want(protocol.NoGame, protocol.Request{Type: protocol.Open, Game: "none"})
	first.act(protocol.NoGame, session.Resign, "")
}

func TestAWatcherSeesAllAndChangesNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	white, black := s.play("")
	black.act(protocol.Done, session.OfferDraw, "")
	watcher := s.open(white.Game.ID, rand.Text())
	for _, verb := range session.Play.Values() {
		watcher.act(protocol.NoSeat, verb, "a1")
	}
	watcher.want(protocol.NoSeat, protocol.Request{Type: protocol.Greet, Greeting: "oops"})
	black.act(protocol.Reason(session.NotYourTurn), session.Play, "a1")
	black.act(protocol.Reason(session.NotAllowed), session.Accept, "")

	white.until(func(g *protocol.Game) bool { return g.State.Offers.Black == session.DrawOffer })
	white.act(protocol.Done, session.Accept, "")
	if watcher.until(over); watcher.Game.State.Conceded != "1/2-1/2" || watcher.Game.Seq != black.Game.Seq+1 {
		t.Errorf("the watcher ends with %+v", watcher.Game)
	}
}

func TestNoMessageHoldsASecretOrItsKey(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	white, black := s.play("")
	watcher, pass := s.open(white.Game.ID, ""), rand.Text()
	white.want(protocol.Done, protocol.Request{Type: protocol.Carry, Pass: pass})
	white.want(protocol.Done, protocol.Request{Type: protocol.Greet, Greeting: "thanks"})
	for _, c := range []*testConn{watcher, black} {
		var heard string
		for !strings.Contains(heard, `"from":"white","greeting":"thanks"`) {
			_, message, err := c.Read(t.Context())
			must(t, err)
			heard += string(message)
		}
		for _, secret := range []string{white.secret, black.secret, pass} {
			if !strings.Contains(heard, "d6 f4") || strings.Contains(heard, secret) || strings.Contains(heard, string(referee.KeyOf(secret))) {
				t.Errorf("with the secret %s, got %s", secret, heard)
			}
		}
	}
}

func TestAPlayerIsHereWhileAnyOfTheirSocketsIs(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	white, black := s.play("")
	second := s.open(black.Game.ID, black.secret)
	must(t, black.Close(websocket.StatusNormalClosure, ""))
	if seen := white.want(protocol.Done, protocol.Request{Type: protocol.Peek, Game: white.Game.ID}).Game; !seen.Black.Here {
		t.Error("Black is away with one socket left")
	}
	must(t, second.CloseNow())
	white.until(func(g *protocol.Game) bool { return !g.Black.Here })
	s.open(black.Game.ID, black.secret)
	white.until(func(g *protocol.Game) bool { return g.Black.Here })
}

func TestAStoppingServerSaysThatItIsGoingAway(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	white, _ := s.play("")
	go s.stop()
	if err := white.end(); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("got %v", err)
	}
}

func TestOnlyKnownOriginsConnect(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), func(o *Options) { o.Origins = []string{"https://morris.example"} })
	for origin, allowed := range map[string]bool{
		strings.TrimSuffix(s.address, "/"): true, "https://morris.example": true,
		"http://morris.example": false, "https://morris.example.org": false, "http://127.0.0.1:1": false, "null": false,
	} {
		conn, err := client.Dial(t.Context(), s.address, http.Header{"Origin": {origin}})
		if err == nil {
			_ = conn.CloseNow()
		}
		if (err == nil) != allowed {
			t.Errorf("%s: got %v", origin, err)
		}
	}
}

func TestHealthAndMetrics(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	s.play("")
	figures := httptest.NewRecorder()
	s.Metrics().ServeHTTP(figures, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for _, want := range []string{"morris_live_sockets 2", "morris_live_games 1", `morris_live_requests_total{answer="done",type="join"} 1`} {
		if !strings.Contains(figures.Body.String(), "\n"+want+"\n") {
			t.Errorf("the metrics lack %s", want)
		}
	}
	if status, _ := s.get("live/metrics"); status != http.StatusNotFound {
		t.Errorf("the public metrics have status %d", status)
	}
	if status, body := s.get("live/health"); status != http.StatusOK || body != "ok\n" {
		t.Errorf("health is %d %q", status, body)
	}
}
