package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"sync"
	"time"

	"example.com/morris/internal/live"
	"example.com/morris/internal/site"
)

// liveFlags say how serve runs games between two devices.
type liveFlags struct {
	storeFlags
	NoLive      bool     `help:"Serve no live games."`
	NoStrangers bool     `help:"Let only those who share a link or a code play each other."`
	Origin      []string `placeholder:"URL" help:"Let the pages of another site play here; may be repeated."`
	Proxies     *int     `placeholder:"N" help:"How many proxies stand before this server, each adding to X-Forwarded-For (default: one if it is on this machine)."`
	Metrics     string   `placeholder:"HOST:PORT" help:"Give figures to Prometheus at /metrics there (default: nowhere)."`
}

func (f liveFlags) options() (live.Options, error) {
	options := live.Options{Proxies: live.LocalProxy, NoStrangers: f.NoStrangers, Limits: live.DefaultLimits(), Log: stderrLog()}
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

// startLive serves live games beside a site, until ctx is done or stop is called. stop returns
// once the store is closed.
func (f liveFlags) startLive(ctx context.Context, game *site.Site) (stop func(), err error) {
	options, err := f.options()
	if err != nil || f.NoLive {
		return func() {}, err
	}
	backend, err := f.backend(options.Log)
	if err != nil {
		return nil, err
	}
	server := live.New(backend, options)
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	if f.Metrics != "" {
		listener, err := listen("--metrics", f.Metrics)
		if err != nil {
			cancel()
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
	running.Go(func() { server.Run(ctx) })
	// The first page should find live play ready, but a large store must not keep the site down.
	select {
	case <-server.FirstAttempt():
	case <-time.After(3 * time.Second):
	}
	return func() {
		cancel()
		running.Wait()
	}, nil
}
