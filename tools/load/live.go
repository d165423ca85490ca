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

// A liveTable plays random moves. Where one would end the game, it has a takeback instead.
type liveTable struct {
	players [2]*socket
	game    *protocol.Game
	random  *mathrand.Rand
}

func playLive(ctx context.Context, address string, n int) (_ table, err error) {
	t := &liveTable{random: mathrand.New(mathrand.NewPCG(uint64(n), 0))}
	for c := range t.players {
		if t.players[c], err = connect(ctx, address, n); err != nil {
			return nil, err
		}
	}
	host, guest, secret, guestSecret := t.players[morris.White], t.players[morris.Black], rand.Text(), rand.Text()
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
	t.game = guest.Game
	go host.listen(ctx)
	go guest.listen(ctx)
	return t, errors.Join(hostErr, openErr, joinErr)
}

func (t *liveTable) move(ctx context.Context) (time.Time, error) {
	s, err := client.Session(t.game)
	if err != nil {
		return time.Time{}, err
	}
	mover := s.Position().Turn()
	request := protocol.Request{Type: protocol.Act, Verb: session.OfferTakeback, At: t.game.Seq}
	if offers := t.game.State.Offers; offers != (session.Offers{}) {
		mover, request.Verb = mover.Opponent(), session.Accept
	} else if m, ok := t.choose(s.Position()); ok {
		request = client.Move(t.game, m)
	}
	if _, err := t.players[mover].Send(ctx, request); err != nil {
		return time.Time{}, err
	}
	own := t.players[mover].await(ctx, t.game.Seq+1)
	if own.err != nil {
		return time.Time{}, own.err
	}
	other := t.players[mover.Opponent()].await(ctx, t.game.Seq+1)
	t.game = own.game
	return other.at, other.err
}

// choose draws a move, and reports whether the game goes on after it.
func (t *liveTable) choose(p morris.Position) (morris.Move, bool) {
	moves := p.Moves()
	m := moves[t.random.IntN(len(moves))]
	return m, !p.After(m).Over()
}
