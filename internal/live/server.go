// Package live serves games between two devices. docs/live.md describes it.
//
// A page holds a WebSocket to any instance, and sends the requests of package
// protocol. Package referee works out the next state of the game, package store
// writes it if no other write came first, and every instance that has the game open
// hears of that and tells its sockets.
//
// Whenever the store fails, the socket is closed. So a page has one way to recover
// from everything: it connects again, and repeats the request that had no answer.
package live

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

const (
	// GameLife is how long a game is kept after its last change.
	GameLife = 90 * 24 * time.Hour

	storePatience = 4 * time.Second
	storeRetry    = 250 * time.Millisecond
)

// Options say whom a server serves.
type Options struct {
	// Origins are the sites whose pages may connect, as "https://example.org". The
	// server's own always may.
	Origins []string

	// Proxies is how many proxies stand before the server, each adding to X-Forwarded-For,
	// or else [LocalProxy].
	Proxies int

	Limits Limits
	Log    *slog.Logger
}

// A Server is one instance. Any number may share a store.
type Server struct {
	options  Options
	store    *store.Store
	uptime   *uptime
	rooms    *rooms
	visitors *visitors
	metrics  *metrics
	clerks   clerks

	started atomic.Bool // the store is prepared
	serving atomic.Bool // and its last heartbeat was written

	mu      sync.Mutex
	sockets map[*socket]bool // nil once the server has stopped
	readers sync.WaitGroup
}

// New returns a server on a store. It refuses everyone until it is started.
func New(games *store.Store, options Options) *Server {
	s := &Server{options: options, store: games, visitors: newVisitors(options), clerks: make(clerks), sockets: map[*socket]bool{}}
	s.metrics = newMetrics(s)
	s.uptime = &uptime{store: games, held: func() { s.rooms.doubt() }}
	s.rooms = newRooms(games, s.uptime, s.metrics, options.Log)
	return s
}

// Start makes the store ready, or says why it is not. [Server.Run] tries again by itself.
func (s *Server) Start(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, storePatience)
	defer cancel()
	if err := s.store.Prepare(ctx, GameLife, referee.TicketLife); err != nil {
		return err
	}
	if err := s.uptime.beat(ctx); err != nil {
		return err
	}
	if err := errors.Join(s.store.Follow(s.changed, s.rooms.doubt), s.store.Listen(s.rooms.hear)); err != nil {
		return err
	}
	s.started.Store(true)
	s.serving.Store(true)
	return nil
}

// Run keeps the server going until ctx is done. Then it closes every socket, and returns
// when no request is under way.
func (s *Server) Run(ctx context.Context) {
	var tasks sync.WaitGroup
	tasks.Go(func() { s.rooms.run(ctx) })
	for range clerkCount {
		tasks.Go(func() { s.clerks.work(ctx) })
	}
	for failing := false; ctx.Err() == nil; {
		err := s.check(ctx)
		s.serving.Store(err == nil)
		if (err != nil) != failing && ctx.Err() == nil {
			if failing = !failing; failing {
				s.options.Log.Error("live play is paused, and the clocks with it", "error", err)
			} else {
				s.options.Log.Info("live play goes on")
			}
		}
		if failing {
			pause(ctx, storeRetry)
		} else {
			pause(ctx, beatEvery)
		}
	}
	s.serving.Store(false)
	s.closeSockets()
	tasks.Wait()
}

func (s *Server) check(ctx context.Context) error {
	if !s.started.Load() {
		return s.Start(ctx)
	}
	return s.uptime.beat(ctx)
}

func (s *Server) changed(key string, entry store.Entry) {
	if key == pulseKey {
		s.uptime.learn(entry)
	} else {
		s.rooms.changed(key, entry)
	}
}

// Handler returns the public routes, which are under /live/.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /live/socket", s.accept)
	mux.HandleFunc("GET /live/health", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*") // A page elsewhere asks before it connects again.
		if s.available(w) {
			fmt.Fprintln(w, "ok")
		}
	})
	return mux
}

// available answers the request, unless the server can store a move.
func (s *Server) available(w http.ResponseWriter) bool {
	w.Header().Set("Cache-Control", "no-store")
	ok := s.serving.Load()
	if !ok {
		http.Error(w, "live games cannot be stored just now", http.StatusServiceUnavailable)
	}
	return ok
}

func (s *Server) accept(w http.ResponseWriter, r *http.Request) {
	if !s.available(w) {
		return
	}
	v := s.visitors.of(r)
	if !v.requests.Allow() {
		http.Error(w, "too many requests from this address", http.StatusTooManyRequests)
		return
	}
	conn, raw, err := upgrade(w, r, s.options.Origins)
	if err != nil {
		return
	}
	c := newSocket(s, conn, raw, v)
	if !s.add(c) {
		// A page is not told the status of a refused handshake, so it gets a message.
		c.refuse(protocol.TooManySockets)
	}
}

// add starts serving a socket, if there is room for it.
func (s *Server) add(c *socket) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.sockets == nil || len(s.sockets) >= s.options.Limits.Sockets || c.visitor.sockets >= s.options.Limits.SocketsPerAddress {
		return false
	}
	s.sockets[c] = true
	c.visitor.sockets++
	// On a goroutine of its own, so that the request's deep stack and its buffers are let go.
	s.readers.Go(func() {
		c.serve()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.sockets, c)
		c.visitor.sockets--
	})
	return true
}

func (s *Server) closeSockets() {
	s.mu.Lock()
	for c := range s.sockets {
		go c.close(websocket.StatusGoingAway, "the server is stopping")
	}
	s.sockets = nil
	s.mu.Unlock()
	s.readers.Wait()
}

// pause waits for a time, or until ctx is done.
func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
