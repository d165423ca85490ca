package main

import (
	"context"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

// A liveGame plays random moves. Where one would end the game, it has a takeback instead.
type liveGame struct {
	players [2]*socket
	view    *protocol.Game
	random  *mathrand.Rand
}

func startLiveGame(ctx context.Context, address string, n int) (_ game, err error) {
	g := &liveGame{random: mathrand.New(mathrand.NewPCG(uint64(n), 0))}
	for c := range g.players {
		if g.players[c], err = connect(ctx, address, n); err != nil {
			return nil, err
		}
	}
	host, guest, secret, guestSecret := g.players[morris.White], g.players[morris.Black], rand.Text(), rand.Text()
	_, hostErr := host.Do(ctx, protocol.Request{Type: protocol.Follow, Secret: secret})
	_, guestErr := guest.Do(ctx, protocol.Request{Type: protocol.Follow, Secret: guestSecret})
	if err := errors.Join(hostErr, guestErr); err != nil {
		return nil, err
	}
	invited, err := host.Do(ctx, protocol.Request{
		Type: protocol.Invite, Secret: secret, Name: "Host", Rules: morris.DefaultRules().Name(), Clock: "600+5", Side: protocol.White,
	})
	if err != nil {
		return nil, err
	}
	_, hostErr = host.Do(ctx, protocol.Request{Type: protocol.Open, Game: invited.Found, Secret: secret})
	_, openErr := guest.Do(ctx, protocol.Request{Type: protocol.Open, Game: invited.Found})
	_, joinErr := guest.Do(ctx, protocol.Request{Type: protocol.Join, Secret: guestSecret, Name: "Guest"})
	g.view = guest.Game
	go host.listen(ctx)
	go guest.listen(ctx)
	return g, errors.Join(hostErr, openErr, joinErr)
}

func (g *liveGame) move(ctx context.Context) (time.Time, error) {
	s, err := session.Resume(g.view.State, session.Seats{{Kind: session.Elsewhere}, {Kind: session.Elsewhere}})
	if err != nil {
		return time.Time{}, err
	}
	mover := s.Position().Turn()
	request := protocol.Request{Type: protocol.Act, Verb: session.OfferTakeback, At: g.view.Seq}
	if offers := g.view.State.Offers; offers != (session.Offers{}) {
		mover, request.Verb = mover.Opponent(), session.Accept
	} else if m, ok := g.choose(s.Position()); ok {
		request = client.Move(g.view, m)
	}
	if _, err := g.players[mover].Send(ctx, request); err != nil {
		return time.Time{}, err
	}
	own := g.players[mover].await(ctx, g.view.Seq+1)
	if own.err != nil {
		return time.Time{}, own.err
	}
	other := g.players[mover.Opponent()].await(ctx, g.view.Seq+1)
	g.view = own.game
	return other.at, other.err
}

// choose draws a move, and reports whether the game goes on after it.
func (g *liveGame) choose(p morris.Position) (morris.Move, bool) {
	moves := p.Moves()
	m := moves[g.random.IntN(len(moves))]
	return m, !p.After(m).Over()
}
