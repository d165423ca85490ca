package main

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/session"
)

const swissPlayers, swissRounds = 30, 5

func TestASwissIsPlayedToItsEndThoughTheServerIsKilled(t *testing.T) {
	t.Parallel()
	server := startMorris(t, *chaosSeed, "--data", t.TempDir())
	playSwiss(t, [2]*process{server, server}, func(context.Context, int) {
		server.stop(os.Kill)
		server.start()
	})
}

func TestASwissIsPlayedToItsEndThoughInstancesAndANodeAreKilled(t *testing.T) {
	t.Parallel()
	nats := startCluster(t)
	instances := [2]*process{startMorris(t, *chaosSeed, "--nats", nats.urls), startMorris(t, *chaosSeed+1, "--nats", nats.urls)}
	playSwiss(t, instances, func(ctx context.Context, n int) {
		if n == 3 {
			nats.leader(ctx, t).stop(os.Kill)
			return
		}
		instances[n%2].stop(os.Kill) // The organiser is on the first, so that one dies as it pairs.
		instances[n%2].start()
	})
}

// A stubbornClient connects again after any failure.
type stubbornClient struct {
	address, secret, room string
	games                 map[string]protocol.Game // as the server has last told them
}

// keepTrying does a task on one connection after another, until it is done or the server is wrong.
func (p *stubbornClient) keepTrying(ctx context.Context, task func(*client.Conn) error) (err error) {
	for ; ctx.Err() == nil; time.Sleep(50 * time.Millisecond) {
		var conn *client.Conn
		if conn, err = client.Dial(ctx, p.address, nil); err == nil {
			err = task(conn)
			_ = conn.CloseNow()
		}
		if err == nil || errors.Is(err, errWrong) {
			return err
		}
	}
	return fmt.Errorf("%w, after %w", ctx.Err(), err)
}

func (p *stubbornClient) request(r protocol.Request) protocol.Request {
	r.Secret, r.Room = p.secret, p.room
	return r
}

// ask repeats a request until it is answered.
func (p *stubbornClient) ask(ctx context.Context, r protocol.Request) error {
	return p.keepTrying(ctx, func(conn *client.Conn) error {
		reply, err := conn.Ask(ctx, p.request(r))
		if err == nil && reply.Reason != protocol.Done {
			return fmt.Errorf("%w: it refused %+v as %s", errWrong, r, reply.Reason)
		}
		return err
	})
}

// play follows the player's games, and acts in each, until they have seen them all end.
func (p *stubbornClient) play(ctx context.Context, conn *client.Conn) error {
	_, err := conn.Send(ctx, p.request(protocol.Request{Type: protocol.Follow}))
	for err == nil {
		var reply protocol.Reply
		if reply, err = conn.Receive(ctx); reply.Game != nil {
			reply.Games = append(reply.Games, *reply.Game)
		}
		for _, g := range reply.Games {
			if known := p.games[g.ID]; known.Seq > g.Seq {
				continue
			} else if known.Stage == protocol.Over && known.State.Conceded != g.State.Conceded {
				return fmt.Errorf("%w: %+v has become %+v", errWrong, known, g)
			}
			p.games[g.ID] = g
			if r, due := nextAct(&g); due {
				r.Game = g.ID
				_, err = conn.Send(ctx, p.request(r))
			}
		}
		unfinished := func(g protocol.Game) bool { return g.Stage != protocol.Over }
		if len(p.games) >= swissRounds && !slices.ContainsFunc(slices.Collect(maps.Values(p.games)), unfinished) {
			return nil
		}
	}
	return err
}

// nextAct makes a few moves, and then ends the game in a way that its ID decides.
func nextAct(g *protocol.Game) (r protocol.Request, due bool) {
	s, _ := session.Resume(g.State, session.Seats{{Kind: session.Elsewhere}, {Kind: session.Elsewhere}})
	lot, toMove := int(crc32.ChecksumIEEE([]byte(g.ID))), s.Position().Turn().String() == string(g.You)
	r = protocol.Request{Type: protocol.Act, Verb: session.Resign, At: g.Seq}
	switch {
	case g.State.Offers != session.Offers{}:
		r.Verb, toMove = session.Accept, !toMove
	case s.Game().Len() < 2+lot%2:
		r = client.Move(g, s.Position().Moves()[0])
	case lot%3 == 0:
		r.Verb = session.OfferDraw
	}
	return r, toMove && g.Stage == protocol.Playing
}

// playSwiss has a fault strike just as each round is paired, and again in the middle of the round.
func playSwiss(t *testing.T, servers [2]*process, fault func(ctx context.Context, n int)) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 150*time.Second)
	defer cancel()
	creation := protocol.Request{Type: protocol.CreateRoom, Secret: "secret-of-the-organiser", Name: "Club", Rules: "nine-fly-50"}
	organiser := &stubbornClient{address: servers[0].url(), secret: creation.Secret, room: room.IDOf(creation)}
	must(t, organiser.ask(ctx, creation))
	var players []*stubbornClient
	playing, ctx := errgroup.WithContext(ctx)
	for n := range swissPlayers {
		p := &stubbornClient{servers[n%2].url(), fmt.Sprintf("secret-of-player-number-%d", n), organiser.room, map[string]protocol.Game{}}
		players = append(players, p)
		playing.Go(func() error {
			if err := p.ask(ctx, protocol.Request{Type: protocol.InRoom, Name: fmt.Sprint(n), RoomFields: protocol.RoomFields{Action: protocol.JoinRoom}}); err != nil {
				return err
			}
			return p.keepTrying(ctx, func(conn *client.Conn) error { return p.play(ctx, conn) })
		})
	}
	view, err := organiser.direct(ctx, fault)
	must(t, errors.Join(err, playing.Wait()))
	checkSwiss(t, view, players)
	for _, server := range servers {
		if server.stop(os.Kill); server.relays[0].cuts.Load() == 0 || strings.Contains(server.stderr.String(), "secret-") {
			t.Errorf("after %d cuts, the log is:\n%s", server.relays[0].cuts.Load(), &server.stderr)
		}
	}
}

// await enters the room, sends any requests, and returns the room once it is as wanted.
func (p *stubbornClient) await(ctx context.Context, wanted func(*protocol.Room) bool, requests ...protocol.Request) (view *protocol.Room, _ error) {
	err := p.keepTrying(ctx, func(conn *client.Conn) (err error) {
		for _, r := range append([]protocol.Request{{Type: protocol.Enter}}, requests...) {
			_, _ = conn.Send(ctx, p.request(r)) // If it fails, so does the next.
		}
		for err == nil && (conn.Room == nil || !wanted(conn.Room)) {
			_, err = conn.Receive(ctx)
		}
		view = conn.Room
		return err
	})
	return view, err
}

// direct begins each round but the last, which the servers race to begin by themselves.
func (p *stubbornClient) direct(ctx context.Context, fault func(context.Context, int)) (*protocol.Room, error) {
	_, err := p.await(ctx, func(r *protocol.Room) bool { return len(r.Members) == swissPlayers })
	for round := 1; round <= swissRounds && err == nil; round++ {
		word := protocol.Request{Type: protocol.InRoom, Rules: "nine-fly-50", Clock: "600+0", RoomFields: protocol.RoomFields{
			Action: protocol.NextRound, Tournament: 1, Round: round, System: protocol.Swiss, Manual: round < swissRounds,
		}}
		switch round {
		case 1:
			word.Action = protocol.Start
		case swissRounds:
			word.Action = protocol.Pace
		}
		for n, results := range []int{0, swissPlayers / 4, swissPlayers / 2} {
			_, err = p.await(ctx, func(r *protocol.Room) bool {
				running := len(slices.DeleteFunc(slices.Clone(r.Games), func(g protocol.RoomGame) bool { return g.Result != "" }))
				return r.Tournament != nil && r.Tournament.Round == round && swissPlayers/2-running >= results
			}, word)
			if err == nil && n < 2 {
				fault(ctx, 2*round+n)
			}
		}
	}
	if err != nil {
		return nil, err
	}
	return p.await(ctx, func(r *protocol.Room) bool { return r.Tournament.Phase == protocol.Finished })
}

// checkSwiss holds the standings against the games as their players saw them end.
func checkSwiss(t *testing.T, view *protocol.Room, players []*stubbornClient) {
	t.Helper()
	points, opponents := map[string]float64{}, map[string][]string{}
	for n, p := range players {
		name, rounds := fmt.Sprint(n), map[int]bool{}
		for _, g := range p.games {
			own, other := g.White, g.Black
			if g.You == "black" {
				own, other = other, own
			}
			if own.Name != name || g.Stage != protocol.Over || rounds[g.Round] || slices.Contains(opponents[name], other.Name) {
				t.Errorf("player %d has %+v, among %d games", n, g, len(p.games))
			}
			points[name], opponents[name], rounds[g.Round] = points[name]+own.Score, append(opponents[name], other.Name), true
		}
	}
	for _, s := range view.Tournament.Standings {
		name, theirs := view.Members[s.Player-1].Name, 0.0
		for _, other := range opponents[name] {
			theirs += points[other]
		}
		if s.Points != points[name] || s.Opponents != theirs || len(opponents[name]) != swissRounds {
			t.Errorf("player %s stands as %+v, with %v points against %v, who have %v", name, s, points[name], opponents[name], theirs)
		}
	}
	if len(view.Tournament.Standings) != swissPlayers || view.Played != swissRounds*swissPlayers/2 {
		t.Errorf("%d players have played %d games", len(view.Tournament.Standings), view.Played)
	}
}
