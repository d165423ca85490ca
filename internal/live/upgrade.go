package live

import (
	"bufio"
	"net"
	"net/http"

	"github.com/coder/websocket"
)

// upgrade makes a WebSocket of a request from an allowed origin, or else answers it. It also
// returns the connection underneath, whose deadlines cost no allocation, as a context's do.
func upgrade(w http.ResponseWriter, r *http.Request, origins []string) (*websocket.Conn, net.Conn, error) {
	h := &hijacker{ResponseWriter: w}
	conn, err := websocket.Accept(h, r, &websocket.AcceptOptions{OriginPatterns: origins})
	return conn, h.raw, err
}

type hijacker struct {
	http.ResponseWriter
	raw net.Conn
}

// Hijack gives the socket buffers that fit most messages. Those of net/http would be half the server's memory.
func (h *hijacker) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	const usualRequest, usualReply = 256, 1024
	h.raw, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers = bufio.NewReadWriter(bufio.NewReaderSize(h.raw, usualRequest), bufio.NewWriterSize(h.raw, usualReply))
	}
	return h.raw, buffers, err
}
