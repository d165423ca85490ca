package live

import (
	"bytes"
	"context"
	"crypto/rand"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/session"
)

// A simulation is a server on a real folder, in simulated time and with pipes for its network. Its
// wall clock begins at the same moment each time.
type simulation struct {
	*Server
	t     *testing.T
	log   bytes.Buffer
	pipes pipes
	stop  func()
}

// startSimulation must be called within [synctest.Test].
func startSimulation(t *testing.T, dir string, limits Limits) *simulation {
	t.Helper()
	sim := &simulation{t: t, pipes: make(pipes)}
	log := slog.New(slog.NewTextHandler(&sim.log, nil))
	sim.Server = New(store.Folder{Dir: dir, Log: log}, Options{Limits: limits, Log: log})
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { sim.Run(ctx) })
	running.Go(func() { _ = http.Serve(sim.pipes, sim.Handler()) })
	sim.stop = sync.OnceFunc(func() {
		cancel()
		close(sim.pipes)
		running.Wait()
		time.Sleep(pingTimeout) // Every connection has ended by then.
	})
	t.Cleanup(sim.stop)
	<-sim.FirstAttempt()
	return sim
}

// passes tells the race detector that what a test read before it let time pass came before what
// its pages take in meanwhile. Sleeping alone does not.
var passes atomic.Int64

// pass lets time go by, and everything that it brings about happen.
func pass(d time.Duration) {
	passes.Add(1)
	time.Sleep(d)
	synctest.Wait()
}

func (sim *simulation) health() int {
	answer := httptest.NewRecorder()
	sim.Handler().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/live/health", nil))
	return answer.Code
}

// stored returns a game as the store has it, or nil. Unlike a request, it calls no flag.
func (sim *simulation) stored(id string) *referee.Game {
	g, _, _ := sim.service.Load().readGame(id)
	return g
}

type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, ok := <-p; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (pipes) Close() error   { return nil }
func (pipes) Addr() net.Addr { return &net.UnixAddr{} }

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p <- far
	return near, nil
}

// A page is a connection that takes in whatever comes, as a browser does even for a frozen tab.
type page struct {
	t       *testing.T
	conn    *client.Conn
	secret  string
	answers chan protocol.Reply

	// Read these after pass.
	game       *protocol.Game
	listed     map[string]*protocol.Game
	boards     map[string]*protocol.Board
	room       *protocol.Room
	membership *protocol.Membership
	waiting    int
	paired     string
}

func (sim *simulation) page(secret string) *page {
	sim.t.Helper()
	options := &websocket.DialOptions{HTTPClient: &http.Client{Transport: &http.Transport{DialContext: sim.pipes.dial}}}
	conn, _, err := websocket.Dial(sim.t.Context(), "ws://morris.test/live/socket", options) //nolint:bodyclose // Dial closes it.
	must(sim.t, err)
	p := &page{
		t: sim.t, conn: &client.Conn{Conn: conn}, secret: secret, answers: make(chan protocol.Reply, 1),
		listed: map[string]*protocol.Game{}, boards: map[string]*protocol.Board{},
	}
	go func() {
		defer close(p.answers)
		reader := &client.Conn{Conn: conn}
		for {
			reply, err := reader.Receive(context.Background())
			switch passes.Load(); {
			case err != nil:
				return
			case reply.Type == protocol.Answer:
				p.answers <- reply
			case reply.Type == protocol.Update:
				p.game = reply.Game
			case reply.Type == protocol.Listed:
				p.listed[reply.Game.ID] = reply.Game
			case reply.Type == protocol.BoardUpdate:
				p.boards[reply.Board.Game] = reply.Board
			case reply.Type == protocol.RoomUpdate:
				p.room = reply.Room
			case reply.Type == protocol.MembershipUpdate:
				p.membership = reply.Membership
			case reply.Type == protocol.Counted:
				p.waiting = reply.Waiting
			case reply.Type == protocol.Paired:
				p.paired = reply.Found
			}
		}
	}()
	return p
}

// want sends a request with the page's secret, and waits for all that follows from it.
func (p *page) want(want protocol.Reason, r protocol.Request) protocol.Reply {
	p.t.Helper()
	r.Secret = p.secret
	_, err := p.conn.Send(p.t.Context(), r)
	reply, answered := <-p.answers
	if !answered || reply.Reason != want {
		p.t.Fatalf("%+v: got %q (%v), want %q", r, reply.Reason, err, want)
	}
	pass(0)
	return reply
}

func (p *page) do(r protocol.Request) protocol.Reply {
	p.t.Helper()
	return p.want(protocol.Done, r)
}

func (p *page) open(id string) *page {
	p.t.Helper()
	p.do(protocol.Request{Type: protocol.Open, Game: id})
	return p
}

func (p *page) act(verb session.Verb, to string) {
	p.t.Helper()
	p.do(protocol.Request{Type: protocol.Act, Verb: verb, To: to, At: p.game.Seq})
}

func (p *page) invite(clock string) (id string) {
	p.t.Helper()
	r := invitation("", clock)
	r.Nonce = rand.Text()
	return p.do(r).Found
}

func (p *page) leave() {
	_ = p.conn.CloseNow()
	pass(0)
}

// begin has two pages begin a game, and make some moves.
func begin(white, black *page, clock string, moves ...string) (id string) {
	id = white.invite(clock)
	white.open(id)
	black.open(id).do(protocol.Request{Type: protocol.Join})
	for i, to := range moves {
		[]*page{white, black}[i%2].act(session.Play, to)
	}
	return id
}

// play returns the new players of a game in which each has made a move.
func (sim *simulation) play(clock string) (white, black *page) {
	white, black = sim.page(rand.Text()), sim.page(rand.Text())
	begin(white, black, clock, "d6", "f4")
	return white, black
}
