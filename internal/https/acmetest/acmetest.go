// Package acmetest runs Pebble, Let's Encrypt's authority for tests, on loopback. It checks
// each challenge for real, and finds every name at 127.0.0.1 through a DNS server of its own.
package acmetest

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// Pebble reads these from the environment alone. Without them it waits, and refuses requests, at random.
func init() {
	for name, value := range map[string]string{"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0", "PEBBLE_AUTHZREUSE": "0"} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
}

// An Authority issues certificates until the end of a test.
type Authority struct {
	Directory string

	// Roots has the roots of the directory and of what is issued. RootFile has the first, for SSL_CERT_FILE.
	Roots    *x509.CertPool
	RootFile string

	// Orders counts the orders that were finalized.
	Orders atomic.Int32

	t        *testing.T
	issuer   *ca.CAImpl
	records  *db.MemoryStore
	routes   atomic.Value // http.Handler
	released chan struct{}
	release  func()
}

func quiet() *log.Logger { return log.New(io.Discard, "", 0) }

// Start returns an authority whose certificates last for a time. It holds every request until [Authority.SetAddresses].
func Start(t *testing.T, life time.Duration) *Authority {
	t.Helper()
	a := &Authority{t: t, records: db.NewMemoryStore(), released: make(chan struct{})}
	a.release = sync.OnceFunc(func() { close(a.released) })
	a.issuer = ca.New(quiet(), a.records, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: uint64(life.Seconds())}})
	web := httptest.NewUnstartedServer(http.HandlerFunc(a.answer))
	web.Config.ErrorLog = quiet()
	web.StartTLS()
	t.Cleanup(web.Close)
	a.Directory, a.Roots, a.RootFile = web.URL+wfe.DirectoryPath, x509.NewCertPool(), filepath.Join(t.TempDir(), "root.pem")
	a.Roots.AddCert(web.Certificate())
	a.Roots.AddCert(a.issuer.GetRootCert(0).Cert)
	a.must(os.WriteFile(a.RootFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: web.Certificate().Raw}), 0o644))
	return a
}

func (a *Authority) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

func (a *Authority) answer(w http.ResponseWriter, r *http.Request) {
	select {
	case <-a.released:
	case <-r.Context().Done():
		return
	}
	if strings.HasPrefix(r.URL.Path, "/finalize-order/") {
		a.Orders.Add(1)
	}
	a.routes.Load().(http.Handler).ServeHTTP(w, r)
}

// SetAddresses gives the addresses that stand for ports 443 and 80 of every name.
func (a *Authority) SetAddresses(secure, plain string) {
	a.t.Helper()
	port := func(address string) int {
		resolved, err := net.ResolveTCPAddr("tcp", address)
		a.must(err)
		return resolved.Port
	}
	validator := va.New(quiet(), port(plain), port(secure), true, a.startDNS(), a.records)
	front := wfe.New(quiet(), a.records, validator, a.issuer, []string{"pebble.test"}, false, false, 0, 0)
	a.routes.Store(front.Handler())
	a.release()
}

func (a *Authority) startDNS() (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	a.must(err)
	a.t.Cleanup(func() { listener.Close() })
	answer := func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if q := query.Question[0]; q.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: q.Qtype, Class: q.Qclass}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply) // Pebble reports a missing answer.
	}
	go func() { _ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(answer)) }() // It ends with the listener.
	return listener.Addr().String()
}

// Client trusts the authority, finds every host at one address, and follows no redirect.
func (a *Authority) Client(address string) *http.Client {
	transport := &http.Transport{
		TLSClientConfig:   &tls.Config{RootCAs: a.Roots},
		ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, address)
		},
	}
	a.t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
}

// A Log lets a test wait for what a server says.
type Log struct {
	t     *testing.T
	lines chan string
	read  []string
}

// Follow reads a log until it ends.
func Follow(t *testing.T, r io.Reader) *Log {
	t.Helper()
	const plenty = 1000 // so that the server never waits for the test
	l := &Log{t: t, lines: make(chan string, plenty)}
	go func() {
		defer close(l.lines)
		for lines := bufio.NewScanner(r); lines.Scan(); {
			l.lines <- lines.Text()
		}
	}()
	return l
}

// Await returns the next line that has a phrase.
func (l *Log) Await(phrase string) string {
	l.t.Helper()
	for timeout := time.After(time.Minute); ; {
		select {
		case line, open := <-l.lines:
			if l.read = append(l.read, line); strings.Contains(line, phrase) {
				return line
			} else if open {
				continue
			}
		case <-timeout:
		}
		l.t.Fatalf("the log never had %q:\n%s", phrase, strings.Join(l.read, "\n"))
	}
}

// All waits for the end of the log, and returns the whole.
func (l *Log) All() string {
	for line := range l.lines {
		l.read = append(l.read, line)
	}
	return strings.Join(l.read, "\n")
}
