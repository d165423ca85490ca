package live

import (
	"context"
	"crypto/rand"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/session"
)

// A testServer is a server on a folder. cmd/morris tests the program, and NATS.
type testServer struct {
	*Server
	t       *testing.T
	address string
	stop    func()
}

func serve(t *testing.T, dir string, change func(*Options)) *testServer {
	t.Helper()
	options := Options{Limits: DefaultLimits(), Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	if change != nil {
		change(&options)
	}
	s := New(store.Folder{Dir: dir, Log: options.Log}, options)
	web := httptest.NewServer(s.Handler())
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { s.Run(ctx) })
	<-s.FirstAttempt()
	stop := sync.OnceFunc(func() {
		cancel()
		running.Wait()
		web.Close()
	})
	t.Cleanup(stop)
	return &testServer{s, t, web.URL + "/", stop}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *testServer) get(path string) (status int, body string) {
	s.t.Helper()
	response, err := http.Get(s.address + path)
	must(s.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(s.t, err)
	return response.StatusCode, string(data)
}

// A testConn is one connection, and the secret that it would play with.
type testConn struct {
	*client.Conn
	t      *testing.T
	secret string
}

func (s *testServer) connect(header http.Header) *testConn {
	s.t.Helper()
	conn, err := client.Dial(s.t.Context(), s.address, header)
	must(s.t, err)
	s.t.Cleanup(func() { _ = conn.CloseNow() })
	return &testConn{conn, s.t, rand.Text()}
}

func (s *testServer) open(game, secret string) *testConn {
	s.t.Helper()
	c := s.connect(nil)
	c.secret = secret
	c.want(protocol.Done, protocol.Request{Type: protocol.Open, Game: game, Secret: secret})
	return c
}

func invitation(secret, clock string) protocol.Request {
	return protocol.Request{Type: protocol.Invite, Secret: secret, Rules: "nine-fly-50", Clock: clock, Side: protocol.White}
}

// invite returns the host of a new game, who has it open.
func (s *testServer) invite(clock string) *testConn {
	s.t.Helper()
	host := s.connect(nil)
	id := host.want(protocol.Done, invitation(host.secret, clock)).Found
	host.want(protocol.Done, protocol.Request{Type: protocol.Open, Game: id, Secret: host.secret})
	return host
}

// play returns the players of a game in which each has made a move.
func (s *testServer) play(clock string) (white, black *testConn) {
	s.t.Helper()
	white = s.invite(clock)
	black = s.open(white.Game.ID, rand.Text())
	black.want(protocol.Done, protocol.Request{Type: protocol.Join, Secret: black.secret})
	white.until(func(g *protocol.Game) bool { return g.Stage == protocol.Playing })
	white.act(protocol.Done, session.Play, "d6")
	black.until(func(g *protocol.Game) bool { return g.State.Moves == "d6" })
	black.act(protocol.Done, session.Play, "f4")
	white.until(func(g *protocol.Game) bool { return g.State.Moves == "d6 f4" })
	return white, black
}

func (c *testConn) want(want protocol.Reason, r protocol.Request) protocol.Reply {
	c.t.Helper()
	reply, err := c.Ask(c.t.Context(), r)
	if err != nil || reply.Reason != want {
		c.t.Fatalf("%+v: got %q (%v), want %q", r, reply.Reason, err, want)
	}
	return reply
}

func (c *testConn) act(want protocol.Reason, verb session.Verb, to string) {
	c.t.Helper()
	c.want(want, protocol.Request{Type: protocol.Act, Verb: verb, To: to, At: c.Game.Seq})
}

// until receives until the game is as wanted.
func (c *testConn) until(wanted func(*protocol.Game) bool) {
	c.t.Helper()
	for !wanted(c.Game) {
		_, err := c.Receive(c.t.Context())
		must(c.t, err)
	}
}

func over(g *protocol.Game) bool { return g.Stage == protocol.Over }

// end receives until the connection ends, and returns why it did.
func (c *testConn) end() (err error) {
	for err == nil {
		_, err = c.Receive(c.t.Context())
	}
	return err
}
