package live

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"sync"
	"time"

	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

// A service is all that a server holds from opening its store until that fails. None of it
// outlasts a failure, so none can disagree with a store that was repaired or restored meanwhile.
type service struct {
	*Server
	store    store.Store
	instance string // this instance's name, in peer messages
	started  time.Time

	ctx      context.Context
	fail     context.CancelCauseFunc // ends the service
	stopping func() bool             // reports whether the server has ended too
	tasks    sync.WaitGroup

	heartbeat latestHeartbeat
	followers followers
	strangers strangers

	mu        sync.Mutex
	stopped   bool
	sockets   map[*socket]bool
	games     map[string]*activeGame
	rooms     map[string]*activeRoom
	lastHeard map[string]time.Time // by instance
}

func newService(ctx context.Context, s *Server, games store.Store) *service {
	sv := &service{
		Server: s, store: games, instance: rand.Text(), started: time.Now(),
		followers: followers{byKey: map[referee.Key][]*socket{}},
		strangers: strangers{changed: newSignal(), recount: newSignal(), wishes: map[*socket]*wish{}, seekers: map[*socket]*wish{}},
		sockets:   map[*socket]bool{}, games: map[string]*activeGame{}, rooms: map[string]*activeRoom{}, lastHeard: map[string]time.Time{},
	}
	sv.ctx, sv.fail = context.WithCancelCause(ctx)
	sv.stopping = func() bool { return ctx.Err() != nil }
	return sv
}

func (sv *service) start() error {
	if err := retryOnConflict(sv.ctx, sv.firstBeat); err != nil {
		return err
	}
	if err := sv.store.Listen(store.Listener{Changed: sv.onWrite, Received: sv.receive, Lost: sv.fail}); err != nil {
		return err
	}
	sv.every(beatEvery, func() {
		if err := retryOnConflict(sv.ctx, sv.beat); err != nil {
			sv.fail(err)
		}
	})
	sv.every(beatEvery, sv.checkInstances)
	sv.every(time.Second, sv.pingSilentSockets)
	sv.spawn(sv.keepSweeping)
	sv.startPool()
	return nil
}

// millis reads a monotonic clock that begins with the service, and is never 0.
func (sv *service) millis() int64 { return 1 + time.Since(sv.started).Milliseconds() }

// spawn runs a task that stop waits for, unless the service has stopped.
func (sv *service) spawn(task func()) {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if !sv.stopped {
		sv.tasks.Go(task)
	}
}

func (sv *service) every(interval time.Duration, task func()) {
	sv.spawn(func() {
		for sleep(sv.ctx, interval); sv.ctx.Err() == nil; sleep(sv.ctx, interval) {
			task()
		}
	})
}

// stop closes every socket, and returns when the store is no longer used.
func (sv *service) stop() {
	sv.fail(context.Canceled)
	sv.mu.Lock()
	sv.stopped = true
	for c := range sv.sockets {
		go c.closeWithService()
	}
	sv.mu.Unlock()
	sv.tasks.Wait()
	for _, a := range sv.activeGames() {
		a.timer.Stop()
	}
}

// add starts serving a socket, if there is room for it.
func (sv *service) add(c *socket) bool {
	sv.mu.Lock()
	defer sv.mu.Unlock()
	switch limits := sv.options.Limits; {
	case sv.stopped:
		go c.closeWithService()
		return true
	case len(sv.sockets) >= limits.Sockets || c.visitor.sockets >= limits.SocketsPerAddress:
		return false
	}
	sv.sockets[c] = true
	c.visitor.sockets++
	// On a goroutine of its own, so that the request's deep stack and its buffers are let go.
	sv.tasks.Go(func() {
		c.serve()
		sv.mu.Lock()
		defer sv.mu.Unlock()
		delete(sv.sockets, c)
		c.visitor.sockets--
	})
	return true
}

// onWrite is called for every write, by any instance.
func (sv *service) onWrite(e store.Entry) {
	if e.Key == heartbeatKey {
		if err := sv.receiveHeartbeat(e); err != nil {
			sv.fail(err)
		}
	} else if id, ok := strings.CutPrefix(e.Key, gamePrefix); ok {
		a := sv.acquireGame(id)
		defer sv.releaseGame(a)
		if _, known := a.current(); known < e.Revision {
			if g, err := referee.Decode(e.Value); err == nil {
				a.setGame(g, e.Revision)
			}
		}
	} else if id, ok := strings.CutPrefix(e.Key, roomPrefix); ok {
		sv.onRoomWrite(id, e)
	} else if e.Key == poolKey {
		sv.strangers.changed.raise()
	}
}

// retryOnConflict calls write until it returns anything but [store.ErrConflict].
func retryOnConflict(ctx context.Context, write func() error) error {
	for tries := 0; ctx.Err() == nil; tries++ {
		if err := write(); !errors.Is(err, store.ErrConflict) {
			return err
		}
		sleep(ctx, time.Duration(tries)*time.Millisecond)
	}
	return context.Cause(ctx)
}
