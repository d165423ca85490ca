package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"sync"

	"example.com/morris/internal/live"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/site"
)

// liveFlags say how serve runs games between two devices.
type liveFlags struct {
	Data    string   `placeholder:"DIR" xor:"store" help:"Where live games are kept (default: ${data})."`
	Nats    string   `placeholder:"URL" xor:"store" help:"Keep them in this NATS cluster instead; several URLs are parted by commas."`
	NoLive  bool     `help:"Serve no live games."`
	Origin  []string `placeholder:"URL" help:"Let the pages of another site play here; may be repeated."`
	Proxies *int     `placeholder:"N" help:"How many proxies stand before this server, each adding to X-Forwarded-For (default: one if it is on this machine)."`
	Metrics string   `placeholder:"HOST:PORT" help:"Give figures to Prometheus at /metrics there (default: nowhere)."`
}

func (f liveFlags) options() (live.Options, error) {
	options := live.Options{Proxies: live.LocalProxy, Limits: live.DefaultLimits(), Log: slog.New(slog.NewTextHandler(os.Stderr, nil))}
	for _, address := range f.Origin {
		u, err := site.ParseAddress(address)
		if err != nil {
			return options, fmt.Errorf("--origin: %w", err)
		}
		options.Origins = append(options.Origins, u.Scheme+"://"+u.Host)
	}
	if f.Proxies == nil {
		return options, nil
	}
	options.Proxies = *f.Proxies
	return options, inRange("--proxies", *f.Proxies, 0, 10)
}

// errUnusable is a fault of the data folder, which stops live play and nothing else.
var errUnusable = errors.New("there is no live play, since its games cannot be kept")

// startLive serves live games beside a site until ctx is done. Wait returns once all are put away.
func (f liveFlags) startLive(ctx context.Context, game *site.Site) (wait func(), err error) {
	options, err := f.options()
	if err != nil || f.NoLive {
		return func() {}, err
	}
	server, games, err := f.open(ctx, options)
	if errors.Is(err, errUnusable) {
		fmt.Fprintln(os.Stderr, "note:", oneLine(err.Error()+"; --data chooses another folder"))
		return func() {}, nil
	} else if err != nil {
		return nil, err
	}
	var running sync.WaitGroup
	if f.Metrics != "" {
		listener, err := listen("--metrics", f.Metrics)
		if err != nil {
			games.Close()
			return nil, err
		}
		routes := http.NewServeMux()
		routes.Handle("GET /metrics", server.Metrics())
		fmt.Fprintf(os.Stderr, "Metrics are at http://%s/metrics\n", listener.Addr())
		running.Go(func() {
			if err := site.Serve(ctx, listener, routes); err != nil {
				options.Log.Error("the metrics are no longer served", "error", err)
			}
		})
	}
	running.Go(func() { collectEarly(ctx) })
	game.Mount(server.Handler())
	running.Go(func() {
		server.Run(ctx)
		games.Close()
	})
	return running.Wait, nil
}

// open waits for a data folder. It does not for a cluster, which may come up later.
func (f liveFlags) open(ctx context.Context, options live.Options) (server *live.Server, games *store.Store, err error) {
	if f.Nats != "" {
		if games, err = store.Connect(f.Nats, options.Log); err != nil {
			return nil, nil, err
		}
		return live.New(games, options), games, nil
	}
	if f.Data == "" {
		f.Data = dataFolder()
	}
	if games, err = store.Embed(f.Data, options.Log); err != nil {
		return nil, nil, fmt.Errorf("%w: %w", errUnusable, err)
	}
	server = live.New(games, options)
	if err := server.Start(context.WithoutCancel(ctx)); err != nil {
		games.Close()
		return nil, nil, fmt.Errorf("%w: %w", errUnusable, err)
	}
	return server, games, nil
}
