package site

import (
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// serve starts s on a free port.
func serve(t *testing.T, s *Site) (listener net.Listener, stop func(), stopped <-chan error) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	t.Cleanup(stop)
	result := make(chan error, 1)
	go func() { result <- Serve(ctx, listener, s) }()
	return listener, stop, result
}

func TestAThousandConnectionsAndACleanStop(t *testing.T) {
	s, _ := testSite(t)
	listener, stop, stopped := serve(t, s)

	// All are open before any asks.
	connections := make([]net.Conn, 1000)
	for i := range connections {
		var err error
		if connections[i], err = net.Dial("tcp", listener.Addr().String()); err != nil {
			t.Fatal(err)
		}
		defer connections[i].Close()
	}
	var clients sync.WaitGroup
	for _, c := range connections {
		clients.Go(func() {
			if _, err := io.WriteString(c, "GET /assets/main-A.js HTTP/1.0\r\n\r\n"); err != nil {
				t.Error(err)
			}
			if answer, err := io.ReadAll(c); !strings.HasSuffix(string(answer), "\r\n\r\n"+script) {
				t.Errorf("got %.40q (%v)", answer, err)
			}
		})
	}
	clients.Wait()

	stop()
	if err := <-stopped; err != nil {
		t.Errorf("Serve returned %v", err)
	}
	if err := listener.Close(); err == nil {
		t.Error("the listener was left open")
	}
}

func TestAStopIsNotHeldUpByAClientThatNeverReads(t *testing.T) {
	t.Parallel() // It waits out the grace.
	s, parent := testSite(t)
	const size = 64 << 20 // more than a connection's buffers hold
	if err := os.Truncate(filepath.Join(parent, table), size); err != nil {
		t.Fatal(err)
	}
	listener, stop, stopped := serve(t, s)
	response, err := http.Get("http://" + listener.Addr().String() + "/" + table)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	stop()
	if err := <-stopped; err != nil {
		t.Errorf("Serve returned %v", err)
	}
	if n, err := io.Copy(io.Discard, response.Body); err == nil {
		t.Errorf("the connection outlived the server, and sent %d bytes", n)
	}
}

func TestTheLogHasTheServersFaultsAndNoVisitorsAddress(t *testing.T) {
	for message, want := range map[string]string{
		"http: TLS handshake error from 192.0.2.1:5: EOF\n":                       "",
		"http2: server: error reading preface from client 192.0.2.1:5: reset\n":   "",
		"timeout waiting for SETTINGS frames from 192.0.2.1:5\n":                  "",
		"http: panic serving 192.0.2.1:5: oops\ngoroutine 7\n":                    "http: panic: oops\ngoroutine 7\n",
		"http2: panic serving [2001:db8::1]:5: oops\n":                            "http: panic: oops\n",
		"http: Accept error: accept tcp [::]:443: accept4: too many open files\n": "http: Accept error: accept tcp [::]:443: accept4: too many open files\n",
	} {
		var got strings.Builder
		if _, err := io.WriteString(serverErrorLog{&got}, message); got.String() != want || err != nil {
			t.Errorf("%q is logged as %q (%v)", message, &got, err)
		}
	}
}
