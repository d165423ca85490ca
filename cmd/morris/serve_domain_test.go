//go:build linux

// Elsewhere SSL_CERT_FILE may not name the roots, and there is no systemd.

package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/coder/websocket"

	"example.com/morris/internal/https"
	"example.com/morris/internal/https/acmetest"
	"example.com/morris/internal/live"
	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
)

func TestADomainIsOnlineInOneCommand(t *testing.T) {
	t.Parallel()
	authority, data := acmetest.Start(t, 90*24*time.Hour), t.TempDir()
	server := exec.CommandContext(t.Context(), "morris", "--domain", "Play.test", "--acme", authority.Directory,
		"--addr", "127.0.0.1:0", "--http-addr", "127.0.0.1:0", "--data", data, "--tables", t.TempDir())
	var stdout strings.Builder
	server.Env, server.Stdout = append(os.Environ(), "SSL_CERT_FILE="+authority.RootFile), &stdout
	stderr, err := server.StderrPipe()
	must(t, err)
	must(t, server.Start())
	log := acmetest.Follow(t, stderr)
	listening := regexp.MustCompile(`https=(\S+) http=(\S+)`).FindStringSubmatch(log.Await("msg=listening"))
	secure, plain := listening[1], listening[2]
	authority.SetAddresses(secure, plain)
	log.Await("the site is online")

	get := func(client *http.Client, url string) (protocol, location, body string) {
		response, err := client.Get(url)
		must(t, err)
		defer response.Body.Close()
		content, err := io.ReadAll(response.Body)
		must(t, err)
		return response.Proto, response.Header.Get("Location"), string(content)
	}
	browser := authority.Client(secure)
	if _, to, _ := get(authority.Client(plain), "http://other.test/help.html?a"); to != "https://play.test/help.html?a" {
		t.Errorf("HTTP leads to %q", to)
	}
	if version, _, page := get(browser, "https://play.test/"); version != "HTTP/2.0" || !strings.Contains(page, `<link rel="canonical" href="https://play.test/">`) {
		t.Errorf("%s gives %.2000s", version, page)
	}
	if _, err := os.Stat(filepath.Join(data, "certificates", "play.test.json.gz")); err != nil {
		t.Error(err)
	}

	// A visitor cannot pass for others by the header, though the peer is on loopback.
	guess := func(address string, times int) (reason protocol.Reason) {
		header := http.Header{"Origin": {"https://play.test"}, "X-Forwarded-For": {address}}
		conn, _, err := websocket.Dial(t.Context(), "wss://play.test/live/socket", &websocket.DialOptions{HTTPClient: browser, HTTPHeader: header}) //nolint:bodyclose // Dial closes it.
		must(t, err)
		defer conn.CloseNow()
		player := &client.Conn{Conn: conn}
		_, err = player.Do(t.Context(), protocol.Request{Type: protocol.Invite, Secret: rand.Text(), Rules: "nine-fly-50", Side: protocol.White})
		must(t, err)
		for range times {
			reply, err := player.Ask(t.Context(), protocol.Request{Type: protocol.Find, Code: "00000000"})
			must(t, err)
			reason = reply.Reason
		}
		return reason
	}
	var ends []protocol.Reason
	for n := range 12 { // One socket may not make so many requests.
		ends = append(ends, guess(fmt.Sprint("192.0.2.", n+1), live.DefaultLimits().GuessesPerAddress.Burst/8))
	}
	if ends[0] != protocol.NoCode || ends[len(ends)-1] != protocol.TooManyGuesses {
		t.Errorf("the guesses end in %q", ends)
	}

	// The server gives up on this handshake before it closes the connection.
	scanner, err := net.Dial("tcp", secure)
	must(t, err)
	defer scanner.Close()
	_, err = io.WriteString(scanner, "no TLS\n")
	must(t, err)
	_, _ = io.ReadAll(scanner)

	browser.CloseIdleConnections()
	must(t, server.Process.Signal(syscall.SIGTERM))
	if all := log.All(); strings.Contains(all, scanner.LocalAddr().String()) || strings.Contains(all, "level=ERROR") {
		t.Errorf("the log is\n%s", all)
	}
	if must(t, server.Wait()); stdout.String() != "https://play.test/\n" {
		t.Errorf("it printed %q", &stdout)
	}
}

// parseServe reads a command line, and neither listens nor orders anything.
func parseServe(t *testing.T, line string) (*serveCmd, *https.Server) {
	t.Helper()
	var all commands
	_, err := kong.Must(&all, tagVariables()).Parse(strings.Fields(line))
	must(t, err)
	server, err := all.Serve.httpsServer()
	must(t, err)
	return &all.Serve, server
}

func TestWhereADomainsCertificateIsKeptAndItsSiteFound(t *testing.T) {
	usual := filepath.Join(dataFolder(), "certificates")
	for flags, want := range map[string][2]string{
		"":                              {usual, "https://play.test/"},
		"--nats nats://127.0.0.1:1":     {usual, "https://play.test/"},
		"--no-live --data d":            {"d/certificates", "https://play.test/"},
		"--addr :8443 --proxies 0":      {usual, "https://play.test/"},
		"--url https://play.test:8443":  {usual, "https://play.test:8443/"},
		"--url https://PLAY.test:443/ ": {usual, "https://play.test/"},
	} {
		if _, s := parseServe(t, "--domain play.test "+flags); s.Folder != want[0] || s.Public.String() != want[1] {
			t.Errorf("%q gives %s and %s, want %q", flags, s.Folder, s.Public, want)
		}
	}
}

func TestAPortThatIsNotAllowedSaysHowToAllowIt(t *testing.T) {
	refusal := &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", syscall.EACCES)}
	if got := listenAdvice("--addr", refusal); !strings.Contains(got, "sudo setcap cap_net_bind_service=+ep /") || !strings.HasSuffix(got, "--addr") {
		t.Errorf("got %q", got)
	}
}

func TestTheSystemdUnitAgreesWithTheFlagsAndTheGuide(t *testing.T) {
	const path = "deploy/morris@.service"
	unit, err := os.ReadFile("../../" + path)
	must(t, err)
	setting := func(name string) string {
		_, rest, _ := strings.Cut(string(unit), "\n"+name+"=")
		value, _, _ := strings.Cut(rest, "\n")
		return value
	}
	program, args, _ := strings.Cut(strings.ReplaceAll(setting("ExecStart"), "%i", "play.test"), " ")
	flags, server := parseServe(t, args)
	if server.Public.Host != "play.test" || flags.Data != "/var/lib/"+setting("StateDirectory") || flags.Tables != "/var/cache/"+setting("CacheDirectory") {
		t.Errorf("the unit serves %s from %s and %s, which are not its own folders", server.Public, flags.Data, flags.Tables)
	}
	for _, name := range []string{"docs/hosting.md", "tools/release/readme.txt"} {
		guide, err := os.ReadFile("../../" + name)
		must(t, err)
		for _, line := range []string{"install morris " + program, "install -m 644 " + path + " /etc/systemd/system/", "enable --now morris@play.example.org"} {
			if !strings.Contains(string(guide), line+"\n") {
				t.Errorf("%s lacks %q", name, line)
			}
		}
	}
}
