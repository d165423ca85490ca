package main

import (
	"context"
	"errors"
	"log/slog"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"example.com/morris/internal/live"
	"example.com/morris/internal/live/store"
)

// serve returns the address of a server in this process.
func serve(t *testing.T) string {
	t.Helper()
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	limits := live.DefaultLimits()
	limits.Requests.Burst = 10_000
	server := live.New(store.Folder{Dir: t.TempDir(), Log: log}, live.Options{Limits: limits, Log: log})
	var running sync.WaitGroup
	t.Cleanup(running.Wait)
	running.Go(func() { server.Run(t.Context()) })
	<-server.FirstAttempt()
	web := httptest.NewServer(server.Handler())
	t.Cleanup(web.Close)
	return web.URL + "/"
}

func TestEachScenarioTimesAllThatItShould(t *testing.T) {
	for name, test := range map[string]struct {
		play scenario
		want int
	}{"pool": {crowd(20, time.Millisecond), 20}, "swiss": {swiss(8), 3}} {
		measured, err := test.play(t.Context(), workload{}, serve(t))
		if err != nil || len(measured[0].delays) != test.want {
			t.Errorf("%s: got %v (%v), want %d delays", name, measured, err, test.want)
		}
	}
}

func TestEveryMoveInARoomIsTimedToTheOpponentAndTheWall(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	class, moves := newClassroom(serve(t), 0, 4), &moveTimes{}
	class.think, class.moves = time.Millisecond, moves
	if err := errors.Join(class.gather(ctx), class.begin(ctx, 1, true), class.awaitRound(ctx, 1)); err != nil {
		t.Fatal(err)
	}
	if measured := moves.series(); len(measured[0].delays) < 2*shortestGame || len(measured[1].delays) < 2*shortestGame {
		t.Errorf("got %v", measured)
	}
}

func TestAGameGoesOnPastWhereItWouldEnd(t *testing.T) {
	const moves = 600
	ctx := t.Context()
	g, err := startLiveGame(ctx, serve(t), 0)
	for range moves {
		if err == nil {
			_, err = g.move(ctx)
		}
	}
	if err != nil || g.(*liveGame).view.Seq != 2+moves {
		t.Fatalf("got %+v (%v), want %d stored changes", g, err, moves)
	}
}
