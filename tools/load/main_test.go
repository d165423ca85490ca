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

func TestAGameGoesOnPastWhereItWouldEnd(t *testing.T) {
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
	<-server.FirstAttempt()
	web := httptest.NewServer(server.Handler())
	defer web.Close()

	g, err := startLiveGame(ctx, web.URL+"/", 0)
	for range moves {
		if err == nil {
			_, err = g.move(ctx)
		}
	}
	if err != nil || g.(*liveGame).view.Seq != 2+moves {
		t.Fatalf("got %+v (%v), want %d stored changes", g, err, moves)
	}
}
