package live

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/store"
)

const storeRetry = 250 * time.Millisecond

// Options say whom a server serves.
type Options struct {
	// Origins are the sites whose pages may connect, as "https://example.org". The
	// server's own always may.
	Origins []string

	// Proxies is how many proxies stand before the server, each adding to X-Forwarded-For,
	// or else [LocalProxy].
	Proxies int

	// NoStrangers turns the pool off, so that only those who share a link or a code can meet.
	NoStrangers bool

	Limits Limits
	Log    *slog.Logger
}

// A Server is one instance. Any number may share a backend.
type Server struct {
	options  Options
	backend  store.Backend
	visitors *lru.Cache[netip.Prefix, *visitor]
	metrics  *metrics

	service      atomic.Pointer[service] // nil while games cannot be stored
	firstAttempt chan struct{}
}

// New returns a server that keeps its games in a backend. It refuses everyone until it runs.
func New(backend store.Backend, options Options) *Server {
	s := &Server{options: options, backend: backend, firstAttempt: make(chan struct{})}
	s.visitors, _ = lru.New[netip.Prefix, *visitor](maxVisitors) // It fails only for a count below 1.
	s.metrics = newMetrics(s)
	return s
}

// FirstAttempt returns a channel that is closed once [Server.Run] is serving games, or has failed
// to for the first time.
func (s *Server) FirstAttempt() <-chan struct{} { return s.firstAttempt }

// Run serves games whenever they can be stored, until ctx is done. Then it closes every
// socket, and returns when no request is under way.
func (s *Server) Run(ctx context.Context) {
	attempted := sync.OnceFunc(func() { close(s.firstAttempt) })
	defer attempted()
	var lastError string
	for ; ; sleep(ctx, storeRetry) {
		err := s.serve(ctx, func() {
			if lastError != "" {
				s.options.Log.Info("live play goes on")
			}
			lastError = ""
			attempted()
		})
		if ctx.Err() != nil {
			return
		}
		if err.Error() != lastError {
			s.options.Log.Error("live play is paused, and the clocks with it", "error", err)
		}
		lastError = err.Error()
		attempted()
	}
}

// serve opens the store, and serves games until it fails.
func (s *Server) serve(ctx context.Context, onReady func()) error {
	games, err := s.backend.Open(ctx)
	if err != nil {
		return err
	}
	defer games.Close()
	sv := newService(ctx, s, games)
	defer sv.stop()
	if err := sv.start(); err != nil {
		return err
	}
	s.service.Store(sv)
	defer s.service.Store(nil)
	onReady()
	<-sv.ctx.Done()
	return context.Cause(sv.ctx)
}

// Handler returns the public routes, which are under /live/.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /live/socket", s.accept)
	mux.HandleFunc("GET /live/health", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*") // A page elsewhere asks before it connects again.
		if s.available(w) != nil {
			fmt.Fprintln(w, "ok")
		}
	})
	return mux
}

const unavailable = "live games cannot be stored just now"

// available returns the service if it can store a move, and otherwise answers the request.
func (s *Server) available(w http.ResponseWriter) *service {
	w.Header().Set("Cache-Control", "no-store")
	if sv := s.service.Load(); sv != nil {
		if _, err := sv.now(); err == nil {
			return sv
		}
	}
	http.Error(w, unavailable, http.StatusServiceUnavailable)
	return nil
}

func (s *Server) accept(w http.ResponseWriter, r *http.Request) {
	sv := s.available(w)
	if sv == nil {
		return
	}
	v := s.visitorOf(r)
	if !v.requests.Allow() {
		http.Error(w, "too many requests from this address", http.StatusTooManyRequests)
		return
	}
	conn, out, err := upgrade(w, r, s.options.Origins)
	if err != nil {
		return
	}
	if c := newSocket(sv, conn, out, v); !sv.add(c) {
		// A page is not told the status of a refused handshake, so it gets a message.
		c.refuse(protocol.TooManySockets)
	}
}

// sleep waits for a time, or until ctx is done.
func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
