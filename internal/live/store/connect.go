package store

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// Connect returns a store in the NATS at some URLs, parted by commas. It keeps trying to
// reach them, at first and after every loss.
func Connect(urls string, log *slog.Logger) (*Store, error) {
	const retry, ping = 250 * time.Millisecond, time.Second
	conn, err := nats.Connect(urls,
		nats.Name("morris"), nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.ReconnectWait(retry),
		nats.IgnoreAuthErrorAbort(), nats.PingInterval(ping), nats.MaxPingsOutstanding(3), logErrors(log),
		nats.ReconnectBufSize(-1), // A write fails at once, rather than land when nobody waits for it.
	)
	if bad, ok := errors.AsType[*url.Error](err); ok {
		err = bad.Err // The URL may hold a password.
	}
	if err != nil {
		return nil, fmt.Errorf("bad NATS address: %w", err)
	}
	return &Store{conn: conn, stop: func() {}}, nil
}

// Embed returns a store in a folder, which it makes if need be and locks. The NATS that
// runs it is in this process, and opens no port.
func Embed(dir string, log *slog.Logger) (_ *Store, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, fmt.Errorf("another Morris is using %s", dir)
	}
	embedded, err := server.NewServer(&server.Options{
		DontListen: true, NoSigs: true, JetStream: true, StoreDir: dir,
		SyncAlways: true, // Otherwise it acknowledges a write up to two minutes before it syncs.
	})
	if err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	stop := func() {
		embedded.Shutdown()
		embedded.WaitForShutdown()
		_ = lock.Close()
	}
	defer func() {
		if err != nil {
			stop()
		}
	}()
	logger := &serverLog{log: log}
	embedded.SetLogger(logger, false, false)
	embedded.Start()
	if fatal := logger.fatal.Load(); fatal != nil {
		return nil, *fatal
	}
	conn, err := nats.Connect("", nats.InProcessServer(embedded), nats.Timeout(time.Minute), nats.MaxReconnects(-1), logErrors(log))
	if err != nil {
		return nil, err
	}
	return &Store{conn: conn, stop: stop}, nil
}

func logErrors(log *slog.Logger) nats.Option {
	return nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS reports a fault", "error", err) })
}

// A serverLog passes the embedded server's errors on, and keeps the one that stops it from starting.
type serverLog struct {
	log   *slog.Logger
	fatal atomic.Pointer[error]
}

func (l *serverLog) Fatalf(format string, values ...any) {
	l.fatal.CompareAndSwap(nil, new(fmt.Errorf(format, values...)))
}

func (l *serverLog) Errorf(format string, values ...any) {
	l.log.Error("NATS reports a fault", "error", fmt.Sprintf(format, values...))
}

func (*serverLog) Warnf(string, ...any)   {}
func (*serverLog) Noticef(string, ...any) {}
func (*serverLog) Debugf(string, ...any)  {}
func (*serverLog) Tracef(string, ...any)  {}
