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

// A rig is a server on a folder. cmd/morris tests the program, and NATS.
type rig struct {
	*Server
	t       *testing.T
	address string
	stop    func()
}

func serve(t *testing.T, dir string, change func(*Options)) *rig {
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
	<-s.Tried()
	stop := sync.OnceFunc(func() {
		cancel()
		running.Wait()
		web.Close()
	})
	t.Cleanup(stop)
	return &rig{s, t, web.URL + "/", stop}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r *rig) get(path string) (status int, body string) {
	r.t.Helper()
	response, err := http.Get(r.address + path)
	must(r.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(r.t, err)
	return response.StatusCode, string(data)
}

// A guest is one connection, and the secret that it would play with.
type guest struct {
	*client.Conn
	t      *testing.T
	secret string
}

func (r *rig) connect(header http.Header) *guest {
	r.t.Helper()
	conn, err := client.Dial(r.t.Context(), r.address, header)
	must(r.t, err)
	r.t.Cleanup(func() { _ = conn.CloseNow() })
	return &guest{conn, r.t, rand.Text()}
}

func (r *rig) open(game, secret string) *guest {
	r.t.Helper()
	g := r.connect(nil)
	g.secret = secret
	g.want(protocol.Done, protocol.Request{Type: protocol.Open, Game: game, Secret: secret})
	return g
}

func invitation(secret, clock string) protocol.Request {
	return protocol.Request{Type: protocol.Invite, Secret: secret, Rules: "nine-fly-50", Clock: clock, Side: protocol.White}
}

// invite returns the host of a new game, who has it open.
func (r *rig) invite(clock string) *guest {
	r.t.Helper()
	host := r.connect(nil)
	id := host.want(protocol.Done, invitation(host.secret, clock)).Found
	host.want(protocol.Done, protocol.Request{Type: protocol.Open, Game: id, Secret: host.secret})
	return host
}

// play returns the players of a game in which each has made a move.
func (r *rig) play(clock string) (white, black *guest) {
	r.t.Helper()
	white = r.invite(clock)
	black = r.open(white.Game.ID, rand.Text())
	black.want(protocol.Done, protocol.Request{Type: protocol.Join, Secret: black.secret})
	white.until(func(g *protocol.Game) bool { return g.Stage == protocol.Playing })
	white.act(protocol.Done, session.Play, "d6")
	black.until(func(g *protocol.Game) bool { return g.State.Moves == "d6" })
	black.act(protocol.Done, session.Play, "f4")
	white.until(func(g *protocol.Game) bool { return g.State.Moves == "d6 f4" })
	return white, black
}

func (g *guest) want(want protocol.Reason, r protocol.Request) protocol.Reply {
	g.t.Helper()
	reply, err := g.Ask(g.t.Context(), r)
	if err != nil || reply.Reason != want {
		g.t.Fatalf("%+v: got %q (%v), want %q", r, reply.Reason, err, want)
	}
	return reply
}

func (g *guest) act(want protocol.Reason, verb session.Verb, to string) {
	g.t.Helper()
	g.want(want, protocol.Request{Type: protocol.Act, Verb: verb, To: to, At: g.Game.Seq})
}

// until receives until the game is as wanted.
func (g *guest) until(wanted func(*protocol.Game) bool) {
	g.t.Helper()
	for !wanted(g.Game) {
		_, err := g.Receive(g.t.Context())
		must(g.t, err)
	}
}

func over(g *protocol.Game) bool { return g.Stage == protocol.Over }

// end receives until the connection ends, and returns why it did.
func (g *guest) end() (err error) {
	for err == nil {
		_, err = g.Receive(g.t.Context())
	}
	return err
}
