//go:build unix

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
)

func TestTheSiteIsServedWithoutLivePlay(t *testing.T) {
	t.Parallel()
	server := startMorris(t, 0, "--no-live")
	page, _ := get(t, server.url())
	health, _ := get(t, server.url()+"live/health")
	if _, named := get(t, server.url()+"live.json"); page != http.StatusOK || health != http.StatusNotFound || !strings.Contains(named, `"url":""`) {
		t.Errorf("the page has status %d, health %d, and live.json is %s", page, health, named)
	}
}

func TestASecondStartServesTheSiteAndThenTheGames(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := startMorris(t, 0, "--data", data)
	second := startMorris(t, 0, "--data", data)
	id := host{t, first}.begin()
	page, _ := get(t, second.url())
	if health, _ := get(t, second.url()+"live/health"); page != http.StatusOK || health != http.StatusServiceUnavailable {
		t.Errorf("the second has status %d, and health %d", page, health)
	}
	first.stop(os.Kill)
	awaitHealth(t, second, http.StatusOK)
	host{t, second}.want(map[string]protocol.Stage{id: protocol.Playing})
	if second.stop(os.Interrupt); strings.Count(second.stderr.String(), "another Morris is using "+data) != 1 {
		t.Errorf("it said %s", &second.stderr)
	}
}

func TestABackupOfARunningServerIsRestoredAndCanBeUndone(t *testing.T) {
	t.Parallel()
	data, file := t.TempDir(), filepath.Join(t.TempDir(), "games")
	h := host{t, startMorris(t, 0, "--data", data)}
	first := h.begin()
	if said, err := run("backup", file, "--data", data); err != nil || said != "Games in "+file+": 1\n" {
		t.Fatalf("backup says %q (%v)", said, err)
	}
	h.resign(first)
	second := h.begin()
	for refusal, args := range map[string][]string{
		"another Morris is using": {"restore", file, "--data", data},
		"is not a backup":         {"restore", filepath.Join(data, "games.db"), "--data", t.TempDir()},
		"holds no live games":     {"backup", file, "--data", t.TempDir()},
	} {
		if said, err := run(args...); err == nil || !strings.Contains(said, refusal) || strings.Count(said, "\n") != 1 {
			t.Errorf("%v says %q", args, said)
		}
	}
	for _, want := range []map[string]protocol.Stage{{first: protocol.Playing}, {first: protocol.Over, second: protocol.Playing}} {
		h.server.stop(os.Kill)
		said, err := run("restore", file, "--data", data)
		must(t, err)
		h.server.start()
		h.want(want)
		file = regexp.MustCompile(`kept in (.*): `).FindStringSubmatch(said)[1]
	}
}

func TestCtrlCTellsThePlayersAndKeepsNoSecret(t *testing.T) {
	t.Parallel()
	const secret = "only-this-device-knows-it"
	data := t.TempDir()
	server := startMorris(t, 0, "--data", data, "--metrics", "127.0.0.1:0")
	conn, err := client.Dial(t.Context(), server.url(), nil)
	must(t, err)
	defer conn.CloseNow()
	_, err = conn.Do(t.Context(), protocol.Request{Type: protocol.Invite, Secret: secret, Name: "Stored name", Rules: "six-fly-50", Side: protocol.Random})
	must(t, err)
	if status, _ := get(t, server.url()+"metrics"); status != http.StatusNotFound {
		t.Errorf("the public metrics have status %d", status)
	}
	if !server.stop(os.Interrupt) || !strings.HasPrefix(server.stderr.String(), "Metrics are at http://127.0.0.1:") {
		t.Errorf("it ended with %v, having said %s", server.cmd.ProcessState, &server.stderr)
	}
	if _, err := conn.Receive(t.Context()); websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("the player gets %v", err)
	}
	if stored, err := os.ReadFile(filepath.Join(data, "games.db")); !strings.Contains(string(stored), "Stored name") || strings.Contains(string(stored), secret) {
		t.Errorf("the disk has %q (%v)", stored, err)
	}
}
