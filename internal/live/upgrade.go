package live

import (
	"bufio"
	"net"
	"net/http"

	"github.com/coder/websocket"
)

// upgrade makes a WebSocket of a request from an allowed origin, or else answers it. It also
// returns the outbox through which the socket writes.
func upgrade(w http.ResponseWriter, r *http.Request, origins []string) (*websocket.Conn, *outbox, error) {
	h := &hijacker{ResponseWriter: w}
	conn, err := websocket.Accept(h, r, &websocket.AcceptOptions{OriginPatterns: origins})
	return conn, h.out, err
}

type hijacker struct {
	http.ResponseWriter
	out *outbox
}

// Hijack gives the socket small buffers. Those of net/http would be half the server's memory.
func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	const usualRequest = 256
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	h.out = &outbox{Conn: conn}
	reader := buffers.Reader
	if reader.Buffered() == 0 {
		reader = bufio.NewReaderSize(conn, usualRequest)
	}
	return h.out, bufio.NewReadWriter(reader, bufio.NewWriterSize(h.out, usualRequest)), nil
}
