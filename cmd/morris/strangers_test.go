package main

import (
	"fmt"
	"os"
	"testing"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/client"
)

func TestStrangersOnDifferentInstancesGetOneGameEach(t *testing.T) {
	t.Parallel()
	nats := startCluster(t)
	instances := [2]*process{startMorris(t, *chaosSeed, "--nats", nats.urls), startMorris(t, *chaosSeed+1, "--nats", nats.urls)}
	var (
		seeking errgroup.Group
		found   [40]string
	)
	for n := range found {
		if n == len(found)/2 {
			instances[0].stop(os.Kill)
			instances[0].start()
		}
		p := &stubbornClient{address: instances[n%2].url(), secret: fmt.Sprintf("secret-of-stranger-number-%d", n)}
		seeking.Go(func() error {
			return p.keepTrying(t.Context(), func(conn *client.Conn) (err error) {
				found[n], err = conn.Seek(t.Context(), p.secret)
				return err
			})
		})
	}
	must(t, seeking.Wait())
	players := map[string]int{}
	for _, id := range found {
		players[id]++
	}
	if len(players) != len(found)/2 {
		t.Errorf("the games have these players: %v", players)
	}
}
