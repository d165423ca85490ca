package main

import (
	"context"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris"
)

var (
	chaosSeed  = flag.Uint64("chaos.seed", 1, "the seed of the live games and their faults, above 0")
	chaosGames = flag.Int("chaos.games", 12, "how many live games are played at once")
)

func TestNoMoveIsLostOrDoubledThoughTheServerIsKilled(t *testing.T) {
	t.Parallel()
	server := startMorris(t, *chaosSeed, "--data", t.TempDir())
	restart := func(context.Context) {
		server.stop(os.Kill)
		server.start()
	}
	playThrough(t, [2]*process{server, server}, restart, restart, restart, restart, restart)
}

// Package store tries many more kinds and places of damage, and package live steps the wall clock.
func TestNoMoveIsLostOrDoubledThoughEachFileIsDamaged(t *testing.T) {
	t.Parallel()
	data, random := t.TempDir(), rand.New(rand.NewPCG(*chaosSeed, 0))
	server := startMorris(t, *chaosSeed, "--data", data)
	damage := func(signal os.Signal, pattern string) func(context.Context) {
		return func(context.Context) {
			server.stop(signal)
			paths, _ := filepath.Glob(filepath.Join(data, pattern))
			if len(paths) == 0 {
				t.Fatalf("there is no %s", pattern)
			}
			content, err := os.ReadFile(paths[len(paths)-1])
			must(t, err)
			for range 5 {
				at := random.IntN(len(content))
				content[at/8] ^= 1
				clear(content[at:min(at+512, len(content))])
			}
			must(t, os.WriteFile(paths[len(paths)-1], content, 0o600))
			server.start()
		}
	}
	playThrough(t, [2]*process{server, server},
		damage(os.Kill, "games.db-wal"), damage(os.Interrupt, "games.db"), damage(os.Kill, "backups/*.changes"),
		damage(os.Interrupt, "backups/*.backup"), damage(os.Kill, "games.db-shm"), damage(os.Kill, "games.db"))
	if log := server.stderr.String(); !strings.Contains(log, "every entry was recovered") || strings.Count(log, "a backup is damaged") != 2 || strings.Contains(log, "mended, but") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestNoMoveIsLostOrDoubledThoughAnInstanceAndANodeAreKilled(t *testing.T) {
	t.Parallel()
	nats := startCluster(t)
	instances := [2]*process{startMorris(t, *chaosSeed, "--nats", nats.urls), startMorris(t, *chaosSeed+1, "--nats", nats.urls)}
	restart := func(p *process) func(context.Context) {
		return func(context.Context) {
			p.stop(os.Kill)
			p.start()
		}
	}
	// The node stays down, so the second instance comes back to a cluster of two.
	playThrough(t, instances, restart(instances[0]), func(ctx context.Context) { nats.leader(ctx, t).stop(os.Kill) }, restart(instances[1]))
}

// playThrough plays many games at once, with White on one server and Black on the other,
// while the faults strike at even shares of the way.
func playThrough(t *testing.T, servers [2]*process, faults ...func(context.Context)) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 60*time.Second)
	defer cancel()
	var scripts []*script
	acts := 0
	for n := range *chaosGames {
		scripts = append(scripts, newScript(rand.New(rand.NewPCG(*chaosSeed, uint64(n)))))
		acts += len(scripts[n].acts)
	}
	// With little room in the channel, the games cannot end while a fault is being arranged.
	acknowledged := make(chan bool, *chaosGames)
	players, ctx := errgroup.WithContext(ctx)
	progress := func() {
		select {
		case acknowledged <- true:
		case <-ctx.Done():
		}
	}
	for n, sc := range scripts {
		for c, server := range servers {
			p := &scriptedPlayer{script: sc, color: morris.Color(c), address: server.url(), progress: progress, random: rand.New(rand.NewPCG(*chaosSeed+uint64(c), uint64(n)))}
			players.Go(func() error { return p.play(ctx) })
		}
	}
	share := acts / (len(faults) + 1)
	for done := 1; done <= acts && ctx.Err() == nil; done++ {
		select {
		case <-acknowledged:
			if done%share == 0 && done/share <= len(faults) {
				faults[done/share-1](ctx)
			}
		case <-ctx.Done():
		}
	}
	must(t, players.Wait())

	for _, sc := range scripts {
		if white, black := sc.ends[morris.White].State, sc.ends[morris.Black].State; white.Moves != black.Moves || white.Clock != nil && *white.Clock != *black.Clock {
			t.Errorf("White ends with %+v, and Black with %+v", white, black)
		}
	}
	for _, server := range servers {
		cuts := server.relays[0].cuts.Load()
		t.Logf("%d acts, with %d connections cut", acts, cuts)
		if server.stop(os.Kill); cuts == 0 || strings.Contains(server.stderr.String(), "secret-") {
			t.Errorf("after %d cuts, the log is:\n%s", cuts, &server.stderr)
		}
	}
}
