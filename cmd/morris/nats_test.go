package main

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
)

func TestRunningInstancesFollowAClusterThatIsRestoredOrEmptied(t *testing.T) {
	t.Parallel()
	cluster, ctx := startCluster(t), t.Context()
	conn, err := nats.Connect(cluster.urls, nats.MaxReconnects(-1), nats.ReconnectWait(50*time.Millisecond))
	must(t, err)
	defer conn.Close()
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(time.Second))
	must(t, err)
	// The stream is as no instance may leave it: on one node, and deleting by the wall clock.
	var stream jetstream.Stream
	for stream == nil && ctx.Err() == nil { // The cluster is electing its leader.
		stream, _ = js.CreateStream(ctx, jetstream.StreamConfig{Name: "MORRIS_GAMES", Subjects: []string{"morris.value.>"}, MaxAge: time.Hour})
		time.Sleep(50 * time.Millisecond)
	}
	hosts := []host{{t, startMorris(t, 0, "--nats", cluster.urls)}, {t, startMorris(t, 0, "--nats", cluster.urls)}}
	ready := func() {
		for _, h := range hosts {
			awaitHealth(t, h.server, http.StatusOK)
		}
	}
	ready()
	if info, err := stream.Info(ctx); err != nil || info.Config.Replicas != 3 || info.Config.MaxAge != 0 {
		t.Fatalf("the stream is %+v (%v)", info, err)
	}

	// survive has each instance hold a game open through a fault, which must end those sockets.
	survive := func(id string, fault func(), want map[string]protocol.Stage) {
		t.Helper()
		var watchers []*client.Conn
		for _, h := range hosts {
			watcher, err := client.Dial(ctx, h.server.url(), nil)
			must(t, err)
			defer watcher.CloseNow()
			_, err = watcher.Do(ctx, protocol.Request{Type: protocol.Open, Game: id})
			must(t, err)
			watchers = append(watchers, watcher)
		}
		fault()
		for _, watcher := range watchers {
			for err := error(nil); err == nil; {
				_, err = watcher.Receive(ctx)
			}
		}
		ready()
		for _, h := range hosts {
			h.want(want)
		}
	}
	first, file := hosts[0].begin(), filepath.Join(t.TempDir(), "games")
	said, err := run("backup", file, "--nats", cluster.urls)
	if err != nil {
		t.Fatal(said)
	}
	restore := func() {
		command := exec.Command("morris", "restore", file, "--nats", cluster.urls)
		command.Env = append(os.Environ(), "HOME="+t.TempDir(), "XDG_CONFIG_HOME=")
		if said, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s", said)
		}
	}
	// A beat that is on its way outlives a purge, and the instances then see no break in the beats.
	purge := func() {
		outages := func() int {
			for ; ; time.Sleep(10 * time.Millisecond) {
				var beat struct{ Outages int }
				if m, err := stream.GetLastMsgForSubject(ctx, "morris.value.pulse"); err == nil && json.Unmarshal(m.Data, &beat) == nil {
					return beat.Outages
				}
			}
		}
		for before := outages(); outages() >= before; {
			must(t, stream.Purge(ctx))
		}
	}
	hosts[1].resign(first)
	survive(hosts[1].begin(), restore, map[string]protocol.Stage{first: protocol.Playing})
	survive(first, purge, nil)
	survive(hosts[0].begin(), func() { must(t, js.DeleteStream(ctx, "MORRIS_GAMES")) }, nil)
	survive(hosts[1].begin(), restore, map[string]protocol.Stage{first: protocol.Playing})
	hosts[0].resign(first)
}
