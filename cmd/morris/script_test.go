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

// joined is a game's Seq once it has both players. Each act of a script adds one.
const joined = 2

// A script is a whole game, worked out beforehand with no server. So the server's game at
// any Seq can be only one thing, and an act that is lost or doubled shows at once.
type script struct {
	secrets [2]string
	clock   string
	acts    []scriptedAct

	mu     sync.Mutex
	stored int // the highest Seq that anyone has been told of
	ends   [2]*protocol.Game
}

type scriptedAct struct {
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
		r := client.Move(&protocol.Game{Seq: joined + len(sc.acts)}, m)
		r.ID, r.Verb = fmt.Sprint("act", len(sc.acts)), verb
		sc.acts = append(sc.acts, scriptedAct{who, r, s.State()})
		return true
	}
	for !s.Over() {
		mover, anyone, moves := s.Position().Turn(), morris.Color(random.IntN(2)), s.Position().Moves()
		switch m, roll := moves[random.IntN(len(moves))], random.IntN(20); {
		case len(sc.acts) >= longest:
			do(anyone, session.Resign, morris.Move{})
		case roll < 2 && do(anyone, session.OfferTakeback, morris.Move{}):
			do(anyone.Opponent(), session.Accept, morris.Move{})
		case roll == 2 && do(anyone, session.OfferDraw, morris.Move{}):
			do(anyone.Opponent(), session.Decline, morris.Move{})
		case roll%2 == 0 && m.Take != morris.NoPoint:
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

// A scriptedPlayer plays one side of a script as the page would, and also repeats itself.
type scriptedPlayer struct {
	*script
	color      morris.Color
	address    string
	random     *rand.Rand
	progress   func() // is called for each act that is acknowledged
	unanswered *protocol.Request
}

func (p *scriptedPlayer) play(ctx context.Context) error {
	for ctx.Err() == nil {
		if err := p.playOneConnection(ctx); err == nil || errors.Is(err, errWrong) {
			return err
		}
		time.Sleep(50 * time.Millisecond)
	}
	return fmt.Errorf("%s is stuck at %d of %d: %w", p.color, p.noteStored(0), joined+len(p.acts), ctx.Err())
}

// playOneConnection plays for as long as one connection lasts.
func (p *scriptedPlayer) playOneConnection(ctx context.Context) error {
	conn, err := client.Dial(ctx, p.address, nil)
	if err != nil {
		return err
	}
	defer conn.CloseNow()
	err = p.takeSeat(ctx, conn)
	for ; err == nil; err = p.next(ctx, conn) {
		done := conn.Game.Seq - joined
		state := conn.Game.State
		if state.Clock = nil; done > len(p.acts) || done > 0 && state != p.acts[done-1].after {
			return fmt.Errorf("%w: after %d acts it has %+v", errWrong, done, state)
		}
		if p.noteStored(conn.Game.Seq); done == len(p.acts) && p.unanswered == nil {
			p.ends[p.color] = conn.Game
			return nil
		}
	}
	return err
}

func (p *scriptedPlayer) takeSeat(ctx context.Context, conn *client.Conn) error {
	stored, secret := p.noteStored(0), p.secrets[p.color]
	if p.color == morris.White && stored == 0 {
		invite := protocol.Request{Type: protocol.Invite, Secret: secret, Rules: morris.DefaultRules().Name(), Clock: p.clock, Side: protocol.White}
		if err := p.ask(ctx, conn, invite); err != nil {
			return err
		}
		stored = p.noteStored(1)
	}
	if stored == 0 {
		return errors.New("there is no invitation yet")
	}
	if err := p.ask(ctx, conn, protocol.Request{Type: protocol.Open, Game: referee.IDOf(p.secrets[morris.White], ""), Secret: secret}); err != nil {
		return err
	}
	if conn.Game.Seq < stored {
		return fmt.Errorf("%w: it acknowledged %d, and now has %+v", errWrong, stored, conn.Game)
	}
	return p.ask(ctx, conn, protocol.Request{Type: protocol.Join, Secret: secret})
}

// next sends the player's next act, or waits to be told of the other's.
func (p *scriptedPlayer) next(ctx context.Context, conn *client.Conn) error {
	done := conn.Game.Seq - joined
	if p.unanswered == nil && (done < 0 || p.acts[done].who != p.color) {
		_, err := conn.Receive(ctx)
		return err
	}
	if p.unanswered == nil {
		p.unanswered = &p.acts[done].request
	}
	r := *p.unanswered
	if old := p.acts[p.random.IntN(r.At-joined+1)]; old.who == p.color && p.random.IntN(2) == 0 {
		_, _ = conn.Send(ctx, old.request) // If it fails, so does the next.
	}
	if p.random.IntN(5) == 0 {
		_, _ = conn.Send(ctx, r)
	}
	if err := p.ask(ctx, conn, r); err != nil {
		return err
	}
	p.unanswered = nil
	p.noteStored(r.At + 1)
	p.progress()
	return nil
}

func (*scriptedPlayer) ask(ctx context.Context, conn *client.Conn, r protocol.Request) error {
	switch reply, err := conn.Ask(ctx, r); {
	case err != nil || reply.Reason == protocol.Done:
		return err
	case reply.Reason == protocol.TooFast:
		return errors.New("too fast")
	default:
		return fmt.Errorf("%w: it refused %+v as %s", errWrong, r, reply.Reason)
	}
}

// noteStored notes a Seq that is said to be stored, and returns the highest.
func (sc *script) noteStored(seq int) int {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	sc.stored = max(sc.stored, seq)
	return sc.stored
}
