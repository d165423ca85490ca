package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// natsNode is the program "nats-node NAME DIR CLIENTS PEERS ROUTES": a NATS server as
// docs/hosting.md sets one up. Clients and peers reach it at those two addresses.
func natsNode() {
	name, dir, clients, peers, routes := os.Args[1], os.Args[2], os.Args[3], os.Args[4], os.Args[5]
	node, err := server.NewServer(&server.Options{
		ServerName: name, JetStream: true, StoreDir: dir, SyncAlways: true,
		Host: "127.0.0.1", Port: server.RANDOM_PORT, ClientAdvertise: clients,
		Cluster: server.ClusterOpts{Name: "morris", Host: "127.0.0.1", Port: server.RANDOM_PORT, Advertise: peers},
		Routes:  server.RoutesFromStr(routes),
	})
	if err != nil {
		log.Fatal(err)
	}
	node.ConfigureLogger()
	if node.Start(); !node.ReadyForConnections(time.Minute) {
		log.Fatal("it did not start")
	}
	fmt.Println(node.Addr(), node.ClusterAddr())
	node.WaitForShutdown()
}

// A cluster is three processes, each named by its index.
type cluster struct {
	nodes [3]*process
	urls  string
}

func startCluster(t *testing.T) *cluster {
	t.Helper()
	var (
		c            cluster
		relays       [len(c.nodes)][]*relay
		urls, routes []string
	)
	for i := range relays {
		relays[i] = []*relay{newRelay(t, 0), newRelay(t, 0)}
		urls, routes = append(urls, "nats://"+relays[i][0].address), append(routes, "nats://"+relays[i][1].address)
	}
	for i, own := range relays {
		c.nodes[i] = startProcess(t, own, "nats-node", strconv.Itoa(i), t.TempDir(), own[0].address, own[1].address, strings.Join(routes, ","))
	}
	c.urls = strings.Join(urls, ",")
	return &c
}

// leader returns the node that takes the games' writes, whose loss is the worst.
func (c *cluster) leader(ctx context.Context, t *testing.T) *process {
	t.Helper()
	conn, err := nats.Connect(c.urls)
	must(t, err)
	defer conn.Close()
	js, err := jetstream.New(conn)
	must(t, err)
	stream, err := js.Stream(ctx, "MORRIS_GAMES")
	must(t, err)
	info := stream.CachedInfo()
	index, err := strconv.Atoi(info.Cluster.Leader)
	if err != nil || info.Config.Replicas != len(c.nodes) {
		t.Fatalf("the games have %d replicas, led by %q", info.Config.Replicas, info.Cluster.Leader)
	}
	return c.nodes[index]
}
