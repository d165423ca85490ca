package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	streamName       = "MORRIS_GAMES"
	valuePrefix      = "morris.value."
	changePrefix     = "morris.change."
	broadcastSubject = "morris.news"

	clusterReplicas = 3
	natsTimeout     = 3 * time.Second
)

// NATS keeps a store in JetStream, where any number of instances can share it.
//
// A value is the last message on its key's subject. The values are in a plain stream rather
// than a key-value bucket, since a bucket may be read from a replica that lags.
type NATS struct {
	urls string
	log  *slog.Logger
}

// NewNATS returns the backend at some URLs, separated by commas. It does not yet connect.
func NewNATS(urls string, log *slog.Logger) (NATS, error) {
	for address := range strings.SplitSeq(urls, ",") {
		if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
			address = "nats://" + address
		}
		if _, err := url.Parse(address); err != nil {
			return NATS{}, errors.New("bad NATS address: want one like nats://host:4222") // The URL may hold a password.
		}
	}
	return NATS{urls, log}, nil
}

// A natsStore is one connection, which never reconnects: the server that answered next might
// have other games, or other settings.
type natsStore struct {
	conn   *nats.Conn
	js     jetstream.JetStream
	stream jetstream.Stream
}

// connect returns a store whose stream is nil if there is none.
func (n NATS) connect(ctx context.Context) (*natsStore, error) {
	conn, err := nats.Connect(n.urls, nats.Name("morris"), nats.NoReconnect(),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { n.log.Warn("NATS reports a fault", "error", err) }))
	if err != nil {
		return nil, fmt.Errorf("NATS cannot be reached: %w", err)
	}
	s := &natsStore{conn: conn}
	if s.js, err = jetstream.New(conn, jetstream.WithDefaultTimeout(natsTimeout)); err == nil {
		// A cluster that has no leader never answers, so it is better asked again soon.
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		s.stream, err = s.js.Stream(ctx, streamName)
	}
	if err != nil && !errors.Is(err, jetstream.ErrStreamNotFound) {
		conn.Close()
		return nil, fmt.Errorf("NATS does not answer for the stream %s: %w", streamName, err)
	}
	return s, nil
}

// Open gives the stream three replicas in a cluster. A lone server must show that it syncs every write.
func (n NATS) Open(ctx context.Context) (Store, error) {
	s, err := n.connect(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.prepare(ctx); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Each reads from any server, whatever its settings.
func (n NATS) Each(ctx context.Context, visit func(Entry) error) error {
	s, err := n.connect(ctx)
	if err != nil {
		return err
	}
	defer s.Close()
	if s.stream == nil {
		return errors.New("that NATS holds no live games")
	}
	return s.Each(ctx, visit)
}

func (s *natsStore) prepare(ctx context.Context) (err error) {
	config := jetstream.StreamConfig{
		Name: streamName, Subjects: []string{valuePrefix + ">"}, MaxMsgsPerSubject: 1, Replicas: clusterReplicas,
		RePublish: &jetstream.RePublish{Source: valuePrefix + ">", Destination: changePrefix + ">"},
	}
	if s.conn.ConnectedClusterName() == "" {
		if config.Replicas = 1; !s.syncsAlways() {
			return errors.New(`this NATS stands alone and does not show that it syncs every write: set "sync_interval: always" ` +
				`and let Morris read that at ` + settingsSubject + `, or make it a cluster of three; docs/hosting.md has both`)
		}
	}
	if s.stream != nil {
		// To change a stream the cluster needs a leader of its own, which it may be electing.
		if is := s.stream.CachedInfo().Config; is.Replicas >= config.Replicas && is.MaxAge == 0 && is.MaxMsgsPerSubject == 1 &&
			is.RePublish != nil && is.Storage == jetstream.FileStorage && is.PersistMode == jetstream.DefaultPersistMode {
			return nil
		}
	}
	if s.stream, err = s.js.CreateOrUpdateStream(ctx, config); err != nil {
		return fmt.Errorf("the stream %s needs file storage, the default persist_mode and num_replicas %d: %w", streamName, config.Replicas, err)
	}
	return nil
}

// settingsSubject is the only place where NATS tells a client how it syncs. It is the system account's.
const settingsSubject = "$SYS.REQ.SERVER.PING.JSZ"

func (s *natsStore) syncsAlways() bool {
	var answer struct {
		Server struct{ ID string }
		Data   struct {
			Config struct {
				SyncAlways bool `json:"sync_always"`
			}
		}
	}
	reply, err := s.conn.Request(settingsSubject, nil, natsTimeout)
	return err == nil && json.Unmarshal(reply.Data, &answer) == nil && answer.Server.ID == s.conn.ConnectedServerId() && answer.Data.Config.SyncAlways
}

func (s *natsStore) Read(ctx context.Context, key string) (Entry, error) {
	message, err := s.stream.GetLastMsgForSubject(ctx, valuePrefix+key)
	switch {
	case errors.Is(err, jetstream.ErrMsgNotFound):
		return Entry{}, ErrMissing
	case err != nil:
		return Entry{}, fmt.Errorf("reading from NATS: %w", err)
	}
	return Entry{key, message.Data, message.Sequence}, nil
}

func (s *natsStore) Write(ctx context.Context, key string, value []byte, revision uint64) (uint64, error) {
	// A cluster gives this code while another write to the subject is on its way.
	const writeInFlight = 10164
	ack, err := s.js.Publish(ctx, valuePrefix+key, value, jetstream.WithExpectLastSequencePerSubject(revision))
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok &&
		(refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence || refusal.ErrorCode == writeInFlight) {
		return 0, ErrConflict
	} else if err != nil {
		return 0, fmt.Errorf("writing to NATS: %w", err)
	}
	return ack.Sequence, nil
}

func (s *natsStore) Delete(ctx context.Context, key string, revision uint64) error {
	err := s.stream.Purge(ctx, jetstream.WithPurgeSubject(valuePrefix+key), jetstream.WithPurgeSequence(revision+1))
	if err != nil {
		return fmt.Errorf("deleting from NATS: %w", err)
	}
	return nil
}

func (s *natsStore) Each(ctx context.Context, visit func(Entry) error) error {
	if keys, _, err := s.Size(ctx); keys == 0 {
		return err
	}
	consumer, err := s.stream.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{MaxResetAttempts: 1})
	if err != nil {
		return fmt.Errorf("reading from NATS: %w", err)
	}
	// In a cluster, the first request for messages is now and then never answered. The library
	// asks again, with a new consumer, once it has missed two heartbeats.
	messages, err := consumer.Messages(jetstream.PullHeartbeat(500 * time.Millisecond))
	if err != nil {
		return fmt.Errorf("reading from NATS: %w", err)
	}
	defer messages.Stop()
	// NumPending can be 0 too soon, while a value is being replaced or a replica lags. So the
	// first time, the leader is asked which message is the last.
	lastMessage := sync.OnceValues(func() (Entry, error) { return s.Read(ctx, ">") })
	for ctx.Err() == nil {
		var about *jetstream.MsgMetadata
		waiting, cancel := context.WithTimeout(ctx, natsTimeout) // NextMaxWait would begin anew with each consumer.
		message, err := messages.Next(jetstream.NextContext(waiting))
		cancel()
		if err == nil {
			about, err = message.Metadata()
		}
		if err != nil {
			return fmt.Errorf("reading from NATS: %w", err)
		}
		if err := visit(Entry{strings.TrimPrefix(message.Subject(), valuePrefix), message.Data(), about.Sequence.Stream}); err != nil {
			return err
		}
		if about.NumPending > 0 {
			continue
		}
		if last, err := lastMessage(); err != nil && !errors.Is(err, ErrMissing) {
			return err
		} else if about.Sequence.Stream >= last.Revision {
			return nil
		}
	}
	return ctx.Err()
}

func (s *natsStore) Size(ctx context.Context) (keys, bytes uint64, err error) {
	// Info would write to a handle that other goroutines read.
	stream, err := s.js.Stream(ctx, streamName)
	if err != nil {
		return 0, 0, fmt.Errorf("reading from NATS: %w", err)
	}
	return stream.CachedInfo().State.Msgs, stream.CachedInfo().State.Bytes, nil
}

func (s *natsStore) Listen(l Listener) error {
	s.conn.SetClosedHandler(func(*nats.Conn) { l.Lost(errors.New("the connection to NATS is lost")) })
	var latest uint64
	_, changesErr := s.conn.Subscribe(changePrefix+">", func(m *nats.Msg) {
		revision, _ := strconv.ParseUint(m.Header.Get(jetstream.SequenceHeader), 10, 64)
		if latest == 0 || revision == latest+1 {
			l.Changed(Entry{strings.TrimPrefix(m.Subject, changePrefix), m.Data, revision})
		} else {
			l.Lost(errors.New("NATS has not passed on every change"))
		}
		latest = revision
	})
	_, broadcastErr := s.conn.Subscribe(broadcastSubject, func(m *nats.Msg) { l.Received(m.Data) })
	return errors.Join(changesErr, broadcastErr, s.conn.FlushTimeout(natsTimeout))
}

func (s *natsStore) Broadcast(message []byte) { _ = s.conn.Publish(broadcastSubject, message) }

func (s *natsStore) Close() { s.conn.Close() }
