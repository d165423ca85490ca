package store

import (
	"log/slog"
	"strconv"
	"sync"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

func TestEachAsksNATSAgainIfItsRequestIsLost(t *testing.T) {
	t.Parallel()
	node := startNATS(t, &server.Options{JetStream: true, StoreDir: t.TempDir()})
	s, err := NATS{node.ClientURL(), slog.Default()}.connect(t.Context())
	must(t, err)
	defer s.Close()
	s.stream, err = s.js.CreateStream(t.Context(), jetstream.StreamConfig{Name: streamName, Subjects: []string{valuePrefix + ">"}})
	must(t, err)
	_, err = s.Write(t.Context(), "key", []byte("value"), 0)
	must(t, err)

	// The first request for messages goes astray.
	const requests = "$JS.API.CONSUMER.MSG.NEXT.>"
	lost := make(chan bool, 1)
	must(t, node.GlobalAccount().AddMapping(requests, "astray.>"))
	_, err = s.conn.Subscribe("astray.>", func(*nats.Msg) { lost <- node.GlobalAccount().RemoveMapping(requests) })
	must(t, err)

	model{"key": "value"}.check(t, s)
	if len(lost) == 0 {
		t.Error("no request was lost")
	}
}

func TestEachVisitsAKeyThatIsReplacedMeanwhile(t *testing.T) {
	t.Parallel()
	s, _ := open(t, loneNATS(t))
	ctx := t.Context()
	must(t, overwrite(ctx, s, "first", []byte("value")))
	must(t, overwrite(ctx, s, "last", []byte("value")))
	for round := range 900 { // NATS allows 1,000 consumers.
		var writer sync.WaitGroup
		writer.Go(func() {
			for range round % 6 { // so that the write lands at different points of the visit
				_, _ = s.Read(ctx, "first")
			}
			if err := overwrite(ctx, s, "last", []byte(strconv.Itoa(round))); err != nil {
				t.Error(err)
			}
		})
		visited := contents(t, s)
		if writer.Wait(); len(visited) != 2 {
			t.Fatalf("round %d visited only %v", round, visited)
		}
	}
}
