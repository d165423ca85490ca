package live

import (
	"bytes"
	"errors"
	"net"
	"sync"
	"time"
)

// maxBacklog is how many bytes may wait for a socket before it is dropped.
const maxBacklog = 1 << 20

// An outbox is a connection whose writes never block. They are buffered until the page reads them,
// and a connection that falls too far behind is dropped.
type outbox struct {
	net.Conn

	mu       sync.Mutex
	waiting  *bytes.Buffer // nil if nothing is buffered
	held     bool
	flushing bool
	closing  bool
}

// Thousands of sockets are idle at any moment, so they share their buffers.
var outboxBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (o *outbox) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.waiting == nil {
		o.waiting = outboxBuffers.Get().(*bytes.Buffer)
	} else if o.waiting.Len() > maxBacklog {
		o.drop()
		return 0, net.ErrClosed
	}
	if !o.held && !o.flushing {
		o.flushing = true
		go o.flush()
	}
	return o.waiting.Write(data)
}

// hold keeps back what is written, until release.
func (o *outbox) hold() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.held = true
}

// release sends what was held. The caller may have to wait for the page.
func (o *outbox) release() {
	o.mu.Lock()
	mine := !o.flushing
	o.held, o.flushing = false, true
	if o.mu.Unlock(); mine {
		o.flush()
	}
}

func (o *outbox) flush() {
	for {
		o.mu.Lock()
		next, closing := o.waiting, o.closing
		o.waiting, o.flushing = nil, next != nil
		if o.mu.Unlock(); next == nil {
			if closing {
				o.drop()
			}
			return
		}
		if _, err := next.WriteTo(o.Conn); err != nil {
			o.drop()
		}
		next.Reset()
		outboxBuffers.Put(next)
	}
}

// Close ends reading at once, and the connection when what waits has been sent.
func (o *outbox) Close() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closing = true; !o.flushing {
		o.flushing = true
		go o.flush()
	}
	return errors.Join(o.SetReadDeadline(time.Now()), o.SetWriteDeadline(time.Now().Add(closeTimeout)))
}

// drop closes the connection now. It does so in the background, because TLS tries to write a last
// record.
func (o *outbox) drop() { go o.Conn.Close() }
