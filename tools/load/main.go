// Load measures the live server on loopback, beside a bare WebSocket echo under the same load.
//
//	go run ./tools/load                  500 and 5,000 games, for a minute each
//	go run ./tools/load -games 100 -time 10s
//	go run ./tools/load -sync 5ms        as on a slow disk; this needs strace
//	go run ./tools/load -solve           while the server solves nine men's
//	go run ./tools/load pool             1,000 strangers who arrive within 10 s
//	go run ./tools/load swiss            the rounds of a Swiss of 256
//	go run ./tools/load rooms            100 rooms of 30 in tournaments, each with a wall
//
// It builds morris and runs it as a user would, with its usual limits and a data folder of its
// own. Each game has two sockets that ping as the page does, a clock, and a random move at
// every interval. docs/measurements.md has the figures.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"
)

type workload struct {
	games          int
	every, measure time.Duration
	sync           time.Duration // is added to each of the server's syncs
	solve          bool
}

func main() {
	var p workload
	games := flag.String("games", "500,5000", "how many games at once, for each run")
	flag.DurationVar(&p.every, "every", 5*time.Second, "the time between a game's moves")
	flag.DurationVar(&p.measure, "time", time.Minute, "how long to measure each run")
	flag.DurationVar(&p.sync, "sync", 0, "have strace hold each of the server's syncs back for so long")
	flag.BoolVar(&p.solve, "solve", false, "give the server --solve, and no tables")
	echo := flag.Bool("echo", false, "be the echo server")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if *echo {
		err = serveEcho(ctx)
	} else {
		err = buildAndRun(ctx, p, flag.Arg(0), strings.Split(*games, ","))
	}
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

// slowSyncs returns a command whose syncs take longer. It is stopped for no other system call,
// and stays the child of whoever starts it.
func slowSyncs(delay time.Duration, command ...string) []string {
	if delay == 0 {
		return command
	}
	const syncs = "fsync,fdatasync"
	inject := fmt.Sprintf("--inject=%s:delay_exit=%d", syncs, delay.Microseconds())
	return append([]string{"strace", "--daemonize", "--follow-forks", "--seccomp-bpf", "--output=" + os.DevNull, "--trace=" + syncs, inject}, command...)
}

func buildAndRun(ctx context.Context, p workload, name string, sizes []string) error {
	play := map[string]scenario{"pool": crowd(1000, 10*time.Second), "swiss": swiss(256), "rooms": rooms(100, 30)}[name]
	if play == nil && name != "" || p.every <= 0 {
		return fmt.Errorf("want pool, swiss, rooms or nothing, and an interval, not %q and %v", name, p.every)
	}
	folder, err := os.MkdirTemp("", "morris-load-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if out, err := exec.CommandContext(ctx, "go", "build", "-o", folder, "example.com/morris/cmd/morris").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	morris := func(data string) []string {
		command := []string{filepath.Join(folder, "morris"), "--addr", "127.0.0.1:0", "--data", filepath.Join(folder, data), "--proxies", "1"}
		if p.solve {
			command = append(command, "--solve", "--tables", filepath.Join(folder, data+"-tables"))
		}
		return slowSyncs(p.sync, command...)
	}
	if play != nil {
		return runScenario(ctx, p, play, morris("data"))
	}
	return compare(ctx, p, sizes, morris)
}

// compare measures games on morris and on the echo, for each of some numbers of games.
func compare(ctx context.Context, p workload, sizes []string, morris func(data string) []string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	defer out.Flush()
	fmt.Fprintln(out, "server\tgames\tmoves\tmedian ms\t99% ms\tworst ms\tCPU µs a move\tpeak MB\t")
	for i, size := range sizes {
		if p.games, err = strconv.Atoi(size); err != nil || p.games < 1 {
			return fmt.Errorf("want a number of games, not %q", size)
		}
		live, err := run(ctx, p, startLiveGame, morris("data"+strconv.Itoa(i))...)
		if err != nil {
			return err
		}
		bare, err := run(ctx, p, startEchoGame, self, "-echo")
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "morris\t%d\t%s\necho\t%[1]d\t%[3]s\nratio\t\t%s\n", p.games, live, bare, live.ratio(bare))
	}
	return nil
}
