package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"maps"
	"net/http"
	"os/exec"
	"testing"
	"time"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

func get(t *testing.T, url string) (status int, body string) {
	t.Helper()
	response, err := http.Get(url)
	must(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(data)
}

// awaitHealth returns once a server's health has a status.
func awaitHealth(t *testing.T, server *process, status int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for got, _ := get(t, server.url()+"live/health"); got != status; got, _ = get(t, server.url()+"live/health") {
		must(t, ctx.Err())
		time.Sleep(20 * time.Millisecond)
	}
}

// A host makes and looks at games, each time on a new connection.
type host struct {
	t      *testing.T
	server *process
}

const hostSecret = "the-secret-of-a-test-host"

// ask sends requests in turn, and returns the answer to the last.
func (h host) ask(requests ...protocol.Request) (reply protocol.Reply, _ error) {
	conn, err := client.Dial(h.t.Context(), h.server.url(), nil)
	if err != nil {
		return reply, err
	}
	defer conn.CloseNow()
	for _, r := range requests {
		if r.Secret = cmp.Or(r.Secret, hostSecret); err == nil {
			reply, err = conn.Do(h.t.Context(), r)
		}
	}
	return reply, err
}

func (h host) tryInvite() (id string, _ error) {
	reply, err := h.ask(protocol.Request{Type: protocol.Invite, Nonce: rand.Text(), Rules: "nine-fly-50", Clock: "300+0", Side: protocol.White})
	return reply.Found, err
}

// begin returns a new game whose clock runs.
func (h host) begin() (id string) {
	h.t.Helper()
	const guest = "the-secret-of-a-test-guest"
	id, err := h.tryInvite()
	must(h.t, err)
	_, err = h.ask(protocol.Request{Type: protocol.Open, Game: id}, protocol.Request{Type: protocol.Join, Secret: guest},
		protocol.Request{Type: protocol.Act, Game: id, Verb: session.Play, To: "d6", At: 2},
		protocol.Request{Type: protocol.Act, Game: id, Secret: guest, Verb: session.Play, To: "f4", At: 3})
	must(h.t, err)
	return id
}

func (h host) resign(id string) {
	h.t.Helper()
	_, err := h.ask(protocol.Request{Type: protocol.Act, Game: id, Verb: session.Resign, At: 4})
	must(h.t, err)
}

// stages returns the stage of each of the host's games.
func (h host) stages() (map[string]protocol.Stage, error) {
	reply, err := h.ask(protocol.Request{Type: protocol.Follow})
	stages := map[string]protocol.Stage{}
	for _, g := range reply.Games {
		stages[g.ID] = g.Stage
	}
	return stages, err
}

func (h host) want(want map[string]protocol.Stage) {
	h.t.Helper()
	if got, err := h.stages(); err != nil || !maps.Equal(got, want) {
		h.t.Errorf("the games are %v (%v), want %v", got, err, want)
	}
}

// run runs a command to its end, and returns all that it printed.
func run(args ...string) (string, error) {
	output, err := exec.Command("morris", args...).CombinedOutput()
	return string(output), err
}
