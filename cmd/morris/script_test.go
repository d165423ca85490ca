package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/session"
)

// joined is a game's Seq once it has both players. Each step of a script adds one.
const joined = 2

// A script is a whole game, worked out beforehand with no server. So the server's game at
// any Seq can be only one thing, and an act that is lost or doubled shows at once.
type script struct {
	secrets [2]string
	clock   string
	steps   []step

	mu     sync.Mutex
	stored int // the highest Seq that anyone has been told of
	ends   [2]*protocol.Game
}

type step struct {
	who     morris.Color
	request protocol.Request
	after   session.State
}

// newScript has random moves, captures in one part and in two, takebacks and declined draws.
func newScript(random *rand.Rand) *script {
	const longest = 80
	sc := &script{clock: []string{"", "3600+5"}[random.IntN(2)]}
	for c := range sc.secrets {
		sc.secrets[c] = fmt.Sprintf("secret-%016x", random.Uint64())
	}
	elsewhere := session.Seat{Kind: session.Elsewhere}
	s := session.New(morris.NewGame(morris.DefaultRules().Start()), session.Seats{elsewhere, elsewhere})
	do := func(who morris.Color, verb session.Verb, m morris.Move) bool {
		if s.Apply(who, session.Action{Verb: verb, Move: m}) != session.Accepted {
			return false
		}
		r := client.Move(&protocol.Game{Seq: joined + len(sc.steps)}, m)
		r.ID, r.Verb = fmt.Sprint("step", len(sc.steps)), verb
		sc.steps = append(sc.steps, step{who, r, s.State()})
		return true
	}
	for !s.Over() {
		mover, anyone, moves := s.Position().Turn(), morris.Color(random.IntN(2)), s.Position().Moves()
		switch m, luck := moves[random.IntN(len(moves))], random.IntN(20); {
		case len(sc.steps) >= longest:
			do(anyone, session.Resign, morris.Move{})
		case luck < 2 && do(anyone, session.OfferTakeback, morris.Move{}):
			do(anyone.Opponent(), session.Accept, morris.Move{})
		case luck == 2 && do(anyone, session.OfferDraw, morris.Move{}):
			do(anyone.Opponent(), session.Decline, morris.Move{})
		case luck%2 == 0 && m.Take != morris.NoPoint:
			do(mover, session.Play, morris.Move{From: m.From, To: m.To})
			do(mover, session.Play, morris.Move{Take: m.Take})
		default:
			do(mover, session.Play, m)
		}
	}
	return sc
}

// errWrong is the server's fault. Any other error is the connection's, and is to be expected.
var errWrong = errors.New("the server is wrong")

// An actor plays one side of a script as the page would, and also repeats itself.
type actor struct {
	*script
	color      morris.Color
	address    string
	random     *rand.Rand
	progress   func() // is called for each step that is acknowledged
	unanswered *protocol.Request
}

func (a *actor) play(ctx context.Context) error {
	for ctx.Err() == nil {
		if err := a.visit(ctx); err == nil || errors.Is(err, errWrong) {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
	return fmt.Errorf("%s is stuck at %d of %d: %w", a.color, a.raise(0), joined+len(a.steps), ctx.Err())
}

// visit plays for as long as one connection lasts.
func (a *actor) visit(ctx context.Context) error {
	conn, err := client.Dial(ctx, a.address, nil)
	if err != nil {
		return err
	}
	defer conn.CloseNow()
	err = a.sitDown(ctx, conn)
	for ; err == nil; err = a.next(ctx, conn) {
		done := conn.Game.Seq - joined
		state := conn.Game.State
		if state.Clock = nil; done > len(a.steps) || done > 0 && state != a.steps[done-1].after {
			return fmt.Errorf("%w: after %d steps it has %+v", errWrong, done, state)
		}
		if a.raise(conn.Game.Seq); done == len(a.steps) && a.unanswered == nil {
			a.ends[a.color] = conn.Game
			return nil
		}
	}
	return err
}

func (a *actor) sitDown(ctx context.Context, conn *client.Conn) error {
	stored, secret := a.raise(0), a.secrets[a.color]
	if a.color == morris.White && stored == 0 {
		invite := protocol.Request{Type: protocol.Invite, Secret: secret, Rules: morris.DefaultRules().Name(), Clock: a.clock, Side: protocol.White}
		if err := a.ask(ctx, conn, invite); err != nil {
			return err
		}
		stored = a.raise(1)
	}
	if stored == 0 {
		return errors.New("there is no invitation yet")
	}
	if err := a.ask(ctx, conn, protocol.Request{Type: protocol.Open, Game: referee.IDOf(a.secrets[morris.White], ""), Secret: secret}); err != nil {
		return err
	}
	if conn.Game.Seq < stored {
		return fmt.Errorf("%w: it acknowledged %d, and now has %+v", errWrong, stored, conn.Game)
	}
	return a.ask(ctx, conn, protocol.Request{Type: protocol.Join, Secret: secret})
}

// next takes the actor's step, or waits to be told of the other's.
func (a *actor) next(ctx context.Context, conn *client.Conn) error {
	done := conn.Game.Seq - joined
	if a.unanswered == nil && (done < 0 || a.steps[done].who != a.color) {
		_, err := conn.Receive(ctx)
		return err
	}
	if a.unanswered == nil {
		a.unanswered = &a.steps[done].request
	}
	r := *a.unanswered
	if old := a.steps[a.random.IntN(r.At-joined+1)]; old.who == a.color && a.random.IntN(2) == 0 {
		_, _ = conn.Send(ctx, old.request) // If it fails, so does the next.
	}
	if a.random.IntN(5) == 0 {
		_, _ = conn.Send(ctx, r)
	}
	if err := a.ask(ctx, conn, r); err != nil {
		return err
	}
	a.unanswered = nil
	a.raise(r.At + 1)
	a.progress()
	return nil
}

func (*actor) ask(ctx context.Context, conn *client.Conn, r protocol.Request) error {
	switch reply, err := conn.Ask(ctx, r); {
	case err != nil || reply.Reason == protocol.Done:
		return err
	case reply.Reason == protocol.TooFast:
		return errors.New("too fast")
	default:
		return fmt.Errorf("%w: it refused %+v as %s", errWrong, r, reply.Reason)
	}
}

// raise notes a Seq that is said to be stored, and returns the highest.
func (sc *script) raise(seq int) int {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	sc.stored = max(sc.stored, seq)
	return sc.stored
}
