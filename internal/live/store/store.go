// Package store keeps live games in NATS JetStream, and carries news between the
// instances that share it. It knows nothing of morris.
//
// A value is the last message on its key's subject, and is replaced only by a
// writer who names its revision. So no instance owns a game. The values are in a
// plain stream rather than a key-value bucket, since a bucket may be read from a
// replica that lags, and this is read from the leader.
package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// The refusals. After any other error, a write may or may not have been made.
var (
	ErrMissing  = errors.New("there is no such key")
	ErrConflict = errors.New("another write came first")
)

const (
	valuePrefix  = "morris.value."
	changePrefix = "morris.change."
	codePrefix   = "morris.code."
	newsSubject  = "morris.news"

	clusterReplicas = 3
)

// A Store is a connection to JetStream. Make one with [Embed] or [Connect], and call
// [Store.Prepare] before it is used.
type Store struct {
	conn *nats.Conn
	stop func() // ends the embedded server, if there is one

	js            jetstream.JetStream
	values, codes jetstream.Stream
}

// An Entry is a value with its revision. Revisions grow, and are never 0.
type Entry struct {
	Value    []byte
	Revision uint64
}

// Prepare makes the streams, unless they are there. A value is deleted valueLife after it
// was last written, and a code after codeLife.
func (s *Store) Prepare(ctx context.Context, valueLife, codeLife time.Duration) (err error) {
	if !s.conn.IsConnected() {
		return errors.Join(errors.New("NATS cannot be reached"), s.conn.LastError())
	}
	if s.js, err = jetstream.New(s.conn); err != nil {
		return err
	}
	config := jetstream.StreamConfig{Name: "MORRIS_CODES", Subjects: []string{codePrefix + ">"}, MaxAge: codeLife, MaxMsgsPerSubject: 1}
	if s.conn.ConnectedClusterName() != "" {
		config.Replicas = clusterReplicas
	}
	if s.codes, err = s.js.CreateOrUpdateStream(ctx, config); err != nil {
		return err
	}
	config.Name, config.Subjects, config.MaxAge = "MORRIS_GAMES", []string{valuePrefix + ">"}, valueLife
	config.RePublish = &jetstream.RePublish{Source: valuePrefix + ">", Destination: changePrefix + ">"}
	s.values, err = s.js.CreateOrUpdateStream(ctx, config)
	return err
}

// Close ends the connection, and the embedded server if there is one.
func (s *Store) Close() {
	s.conn.Close()
	s.stop()
}

// Read returns a key's latest value.
func (s *Store) Read(ctx context.Context, key string) (Entry, error) {
	return last(ctx, s.values, valuePrefix+key)
}

// Write replaces the value that has a revision, or with 0 makes a new key. It returns
// the next revision once the value is on disk.
func (s *Store) Write(ctx context.Context, key string, value []byte, revision uint64) (uint64, error) {
	return s.publish(ctx, valuePrefix+key, value, revision)
}

// Size returns the number of keys, and the bytes of their values.
func (s *Store) Size(ctx context.Context) (keys, bytes uint64, err error) {
	// Info would write to a handle that other goroutines read.
	stream, err := s.js.Stream(ctx, s.values.CachedInfo().Config.Name)
	if err != nil {
		return 0, 0, err
	}
	return stream.CachedInfo().State.Msgs, stream.CachedInfo().State.Bytes, nil
}

// Claim makes a code stand for a key, unless it stands for one already.
func (s *Store) Claim(ctx context.Context, code, key string) error {
	_, err := s.publish(ctx, codePrefix+code, []byte(key), 0)
	return err
}

// LookUp returns the key that a code stands for.
func (s *Store) LookUp(ctx context.Context, code string) (string, error) {
	entry, err := last(ctx, s.codes, codePrefix+code)
	return string(entry.Value), err
}

func last(ctx context.Context, stream jetstream.Stream, subject string) (Entry, error) {
	message, err := stream.GetLastMsgForSubject(ctx, subject)
	switch {
	case errors.Is(err, jetstream.ErrMsgNotFound):
		return Entry{}, ErrMissing
	case err != nil:
		return Entry{}, fmt.Errorf("reading from NATS: %w", err)
	}
	return Entry{message.Data, message.Sequence}, nil
}

func (s *Store) publish(ctx context.Context, subject string, value []byte, revision uint64) (uint64, error) {
	// A cluster gives this code while another write to the subject is on its way.
	const writeInFlight = 10164
	ack, err := s.js.Publish(ctx, subject, value, jetstream.WithExpectLastSequencePerSubject(revision))
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok &&
		(refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence || refusal.ErrorCode == writeInFlight) {
		return 0, ErrConflict
	} else if err != nil {
		return 0, fmt.Errorf("writing to NATS: %w", err)
	}
	return ack.Sequence, nil
}

// Follow calls changed after each write by any instance, in their order. Those calls are
// not guaranteed: missed is called instead, at the first write after any that were lost.
func (s *Store) Follow(changed func(key string, entry Entry), missed func()) error {
	var latest uint64
	_, err := s.conn.Subscribe(changePrefix+">", func(m *nats.Msg) {
		entry := Entry{Value: m.Data}
		var err error
		if entry.Revision, err = strconv.ParseUint(m.Header.Get(jetstream.SequenceHeader), 10, 64); err != nil {
			return
		}
		if entry.Revision > latest+1 {
			missed()
		}
		latest = entry.Revision
		changed(strings.TrimPrefix(m.Subject, changePrefix), entry)
	})
	return err
}

// Tell sends news to every instance, this one too. It is not stored, and may be lost.
func (s *Store) Tell(news []byte) { _ = s.conn.Publish(newsSubject, news) }

// Listen calls heard with all news, in each instance's order.
func (s *Store) Listen(heard func(news []byte)) error {
	_, err := s.conn.Subscribe(newsSubject, func(m *nats.Msg) { heard(m.Data) })
	return err
}
