package https

import (
	"bufio"
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/morris/internal/disk"
	"example.com/morris/internal/https/acmetest"
)

const usualLife = 90 * 24 * time.Hour

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

// A testSite is a site that can be started again and again, and its authority.
type testSite struct {
	*acmetest.Authority
	t            *testing.T
	name, folder string
	checkEvery   time.Duration

	secure, plain string
	log           *acmetest.Log
	stop          func()
}

func newTestSite(t *testing.T, life time.Duration) *testSite {
	t.Helper()
	// CertMagic keeps challenges and renewals by name for the whole process.
	name := strings.ToLower(rand.Text()) + ".test"
	return &testSite{Authority: acmetest.Start(t, life), t: t, name: name, folder: filepath.Join(t.TempDir(), "certificates"), checkEvery: 50 * time.Millisecond}
}

func (r *testSite) file() string { return filepath.Join(r.folder, r.name+".json.gz") }

func (r *testSite) start() {
	read, write := io.Pipe()
	s := &Server{
		Public: &url.URL{Scheme: "https", Host: r.name, Path: "/"}, Secure: listen(r.t), Plain: listen(r.t),
		Directory: r.Directory, Folder: r.folder, Log: slog.New(slog.NewTextHandler(write, nil)),
		roots: r.Roots, checkEvery: r.checkEvery,
	}
	r.secure, r.plain, r.log = s.Secure.Addr().String(), s.Plain.Addr().String(), acmetest.Follow(r.t, read)
	ctx, cancel := context.WithCancel(r.t.Context())
	result := make(chan error)
	go func() { result <- s.Serve(ctx, http.NotFoundHandler()) }()
	r.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-result; err != nil {
			r.t.Error(err)
		}
		write.Close()
	})
	r.t.Cleanup(r.stop)
}

// online starts the site, and returns its certificate once it has one.
func (r *testSite) online() *x509.Certificate {
	r.t.Helper()
	r.start()
	r.SetAddresses(r.secure, r.plain)
	r.log.Await("the site is online")
	return r.certificate()
}

// certificate returns what a visitor is shown, which must have been good for the name when it was issued.
func (r *testSite) certificate() *x509.Certificate {
	r.t.Helper()
	conn, err := tls.Dial("tcp", r.secure, &tls.Config{ServerName: r.name, InsecureSkipVerify: true})
	must(r.t, err)
	defer conn.Close()
	chain, between := conn.ConnectionState().PeerCertificates, x509.NewCertPool()
	between.AddCert(chain[1])
	_, err = chain[0].Verify(x509.VerifyOptions{DNSName: r.name, Roots: r.Roots, Intermediates: between, CurrentTime: chain[0].NotBefore})
	must(r.t, err)
	return chain[0]
}

// otherServer is the address of a server that is not the site.
func otherServer(t *testing.T) string {
	t.Helper()
	other := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(other.Close)
	return other.Listener.Addr().String()
}

func TestACertificateIsOrderedAtTheStartAndOutlivesARestart(t *testing.T) {
	t.Parallel()
	r := newTestSite(t, usualLife)
	first := r.online()
	r.stop()
	if again := r.online(); !again.Equal(first) || r.Orders.Load() != 1 {
		t.Errorf("after a restart there were %d orders", r.Orders.Load())
	}
	if conn, err := tls.Dial("tcp", r.secure, &tls.Config{ServerName: "other.test", InsecureSkipVerify: true}); err == nil {
		conn.Close()
		t.Error("another name got a certificate")
	}
}

func TestEitherPortIsEnoughForAnOrder(t *testing.T) {
	t.Parallel()
	for _, open := range []string{"80", "443"} {
		t.Run(open, func(t *testing.T) {
			t.Parallel()
			r := newTestSite(t, usualLife)
			if r.start(); open == "80" {
				r.SetAddresses(otherServer(t), r.plain)
			} else {
				r.SetAddresses(r.secure, otherServer(t))
			}
			r.log.Await("the site is online")
			r.certificate()
		})
	}
}

func TestAFailedOrderIsOneLineWithItsCause(t *testing.T) {
	t.Parallel()
	r := newTestSite(t, usualLife)
	r.start()
	r.SetAddresses(otherServer(t), otherServer(t))
	if line := r.log.Await("level=ERROR"); !strings.Contains(line, "will be tried again") || !strings.Contains(line, "urn:ietf:params:acme:error:") {
		t.Errorf("got %s", line)
	}
	r.stop()
	if log := r.log.All(); strings.Count(log, "level=ERROR") != 1 || strings.Contains(log, "online") {
		t.Errorf("the log is\n%s", log)
	}
	r.online()
}

func TestAShortLivedCertificateIsRenewedWhileItIsServed(t *testing.T) {
	t.Parallel()
	r := newTestSite(t, 3*time.Second) // With less, Pebble suggests no time for a renewal that CertMagic accepts.
	first := r.online()
	// The second renewal begins only when the first is in use.
	r.log.Await("got a certificate")
	r.log.Await("ordering a certificate")
	if r.certificate().Equal(first) {
		t.Error("the first certificate is still served")
	}
	r.stop()
	for _, content := range openStorage(r.file(), slog.New(slog.DiscardHandler)).files {
		if block, _ := pem.Decode(content); block != nil && block.Type == "CERTIFICATE" && !bytes.Equal(block.Bytes, first.Raw) {
			return
		}
	}
	t.Error("no later certificate was saved")
}

func TestACertificateThatExpiredWhileTheServerWasOffIsRenewedAtTheStart(t *testing.T) {
	t.Parallel()
	r := newTestSite(t, usualLife)
	r.checkEvery = time.Hour
	old := r.online()
	r.stop()
	old.NotBefore, old.NotAfter, old.SignatureAlgorithm = old.NotBefore.AddDate(-1, 0, 0), old.NotAfter.AddDate(-1, 0, 0), x509.PureEd25519
	expired, err := x509.CreateCertificate(rand.Reader, old, &x509.Certificate{}, old.PublicKey, ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	must(t, err)
	files := openStorage(r.file(), slog.New(slog.DiscardHandler))
	for key := range files.files {
		if strings.HasSuffix(key, ".crt") {
			files.files[key] = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: expired})
		}
	}
	files.save()
	if renewed := r.online(); renewed.NotAfter.Before(time.Now()) || r.Orders.Load() != 2 {
		t.Errorf("after %d orders it serves one that ends at %s", r.Orders.Load(), renewed.NotAfter)
	}
}

func TestADamagedFileCostsOneOrder(t *testing.T) {
	t.Parallel()
	r := newTestSite(t, usualLife)
	r.online()
	r.stop()
	content, err := os.ReadFile(r.file())
	must(t, err)
	content[len(content)/2] ^= 1
	must(t, os.WriteFile(r.file(), content, 0o600))

	second := r.online()
	r.stop()
	if log := r.log.All(); !strings.Contains(log, `level=WARN msg="the saved certificate cannot be read`) {
		t.Errorf("the log is\n%s", log)
	}
	if kept, err := os.ReadFile(r.file() + ".damaged"); string(kept) != string(content) {
		t.Errorf("the damaged file was not kept (%v)", err)
	}
	if third := r.online(); !third.Equal(second) || r.Orders.Load() != 2 {
		t.Errorf("there were %d orders", r.Orders.Load())
	}
}

func TestADiskThatTakesNothingOnlyDelaysTheCopy(t *testing.T) {
	t.Parallel()
	r := newTestSite(t, usualLife)
	obstacle := r.file() + disk.Unfinished
	must(t, os.MkdirAll(obstacle, 0o755))
	first := r.online()
	must(t, os.Remove(obstacle))
	r.log.Await("the certificate is saved")
	r.stop()
	if log := r.log.All(); strings.Count(log, `level=ERROR msg="the certificate cannot be saved yet`) != 1 {
		t.Errorf("the log is\n%s", log)
	}
	if again := r.online(); !again.Equal(first) {
		t.Error("a restart ordered another certificate")
	}
}

func TestTheRedirectNeverLeavesTheDomain(t *testing.T) {
	for request, want := range map[string]string{
		"GET /":                         "/",
		"GET /de/help.html?a=b%20c":     "/de/help.html?a=b%20c",
		"POST /a%2Fb":                   "/a%2Fb",
		"GET //other.test/":             "//other.test/",
		`GET /\other.test`:              "/%5Cother.test",
		"GET http://other.test/help":    "/help",
		"GET http:.other.test":          "",
		"GET http://a@other.test?b=c.d": "?b=c.d",
	} {
		r, err := http.ReadRequest(bufio.NewReader(strings.NewReader(request + " HTTP/1.1\r\nHost: other.test\r\n\r\n")))
		must(t, err)
		w := httptest.NewRecorder()
		redirect(&url.URL{Scheme: "https", Host: "play.test:8443", Path: "/"}).ServeHTTP(w, r)
		if got := w.Header().Get("Location"); w.Code != http.StatusPermanentRedirect || got != "https://play.test:8443"+want {
			t.Errorf("%s: got %d to %s", request, w.Code, got)
		}
	}
}
