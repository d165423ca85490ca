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
	limits := live.DefaultLimits()
	limits.Requests.Burst = 2 * moves
	server := live.New(store.Folder{Dir: t.TempDir(), Log: log}, live.Options{Limits: limits, Log: log})
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() { server.Run(ctx) })
	<-server.Tried()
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
