package main

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/site"
)

// serveEcho sends every message back where it came from: the least that a server can do.
func serveEcho(ctx context.Context) error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	return site.Serve(ctx, listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer conn.CloseNow()
		for {
			kind, message, err := conn.Read(context.Background())
			if err != nil || conn.Write(context.Background(), kind, message) != nil {
				return
			}
		}
	}))
}

// An echoGame has two sockets that take turns to send an update of a real one's size.
type echoGame struct {
	players [2]*socket
	view    protocol.Game
}

func startEchoGame(ctx context.Context, address string, n int) (_ game, err error) {
	g := &echoGame{}
	g.view.State.Moves = "d6 f4 d2 b4 g7 d7 a1 g1 c5 e3 e5 d5"
	for c := range g.players {
		if g.players[c], err = connect(ctx, address, n); err != nil {
			return nil, err
		}
		go g.players[c].listen(ctx)
	}
	return g, nil
}

func (g *echoGame) move(ctx context.Context) (time.Time, error) {
	g.view.Seq++
	mover := g.players[g.view.Seq%2]
	if err := wsjson.Write(ctx, mover.Conn.Conn, protocol.Reply{Type: protocol.Update, Game: &g.view}); err != nil {
		return time.Time{}, err
	}
	u := mover.await(ctx, g.view.Seq)
	return u.at, u.err
}
