package main

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"sync"
	"testing"

	"example.com/morris/internal/live"
	"example.com/morris/internal/live/store"
)

func TestATableGoesOnPastWhereItsGameWouldEnd(t *testing.T) {
	const moves = 600
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	games, err := store.Embed(t.TempDir(), log)
	if err != nil {
		t.Fatal(err)
	}
	defer games.Close()
	limits := live.DefaultLimits()
	limits.Requests.Burst = 2 * moves
	server := live.New(games, live.Options{Limits: limits, Log: log})
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	if err := server.Start(ctx); err != nil {
		t.Fatal(err)
	}
	running.Go(func() { server.Run(ctx) })
	web := httptest.NewServer(server.Handler())
	defer web.Close()

	seated, err := playLive(ctx, web.URL+"/", 0)
	for range moves {
		if err == nil {
			_, err = seated.move(ctx)
		}
	}
	if err != nil || seated.(*liveTable).game.Seq != 2+moves {
		t.Fatalf("got %+v (%v), want %d stored steps", seated, err, moves)
	}
}
