package site

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"regexp"
	"time"
)

const (
	readTimeout   = 10 * time.Second // a request is only its headers
	writeTimeout  = 10 * time.Minute // the largest table, 100 MB, at 1.6 Mbit/s
	idleTimeout   = 2 * time.Minute
	shutdownGrace = 2 * time.Second
	maxHeader     = 64 << 10 // room for the cookies of other programs on localhost
)

// Serve answers requests on listener until ctx is done. Then it lets the
// answers under way finish, for a moment at most, and returns nil.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    readTimeout,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: maxHeader,
		ErrorLog:       log.New(serverErrorLog{os.Stderr}, "", 0),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// serverErrorLog passes on those of net/http's messages that are about the server. It drops the
// others, such as a failed handshake, which a visitor causes and which have the visitor's address.
type serverErrorLog struct{ log io.Writer }

var serverError = regexp.MustCompile(`(?s)^http2?: (Accept error|panic)(?: serving \S+)?(: .*)`)

func (f serverErrorLog) Write(message []byte) (int, error) {
	if parts := serverError.FindSubmatch(message); parts != nil {
		fmt.Fprintf(f.log, "http: %s%s", parts[1], parts[2])
	}
	return len(message), nil
}
