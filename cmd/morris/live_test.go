//go:build unix

package main

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/morris/internal/live/client"
	"example.com/morris/internal/live/protocol"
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

func TestTheSiteIsServedWithoutLivePlay(t *testing.T) {
	t.Parallel()
	locked, file := t.TempDir(), filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o644))
	if _, named := get(t, startMorris(t, 0, "--data", locked).url()+"live.json"); !strings.Contains(named, `"url":"live/"`) {
		t.Errorf("the first server names %s", named)
	}
	for flag, why := range map[string]string{"--data=" + locked: "another Morris is using " + locked, "--data=" + file: "not a directory", "--no-live": ""} {
		server := startMorris(t, 0, flag)
		page, _ := get(t, server.url())
		health, _ := get(t, server.url()+"live/health")
		if _, named := get(t, server.url()+"live.json"); page != http.StatusOK || health != http.StatusNotFound || !strings.Contains(named, `"url":""`) {
			t.Errorf("%s: the page has status %d, health %d, and live.json is %s", flag, page, health, named)
		}
		server.stop(os.Interrupt)
		note, _, _ := strings.Cut(server.stderr.String(), "Open that address")
		if lines := min(len(why), 1); strings.Count(note, "\n") != lines || !strings.Contains(note, why) {
			t.Errorf("%s: got %q, want %d line with %q", flag, note, lines, why)
		}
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
	blocks, err := filepath.Glob(filepath.Join(data, "jetstream/*/streams/MORRIS_GAMES/msgs/*.blk"))
	if len(blocks) != 1 {
		t.Fatalf("the games are in %v (%v)", blocks, err)
	}
	if stored, err := os.ReadFile(blocks[0]); !strings.Contains(string(stored), "Stored name") || strings.Contains(string(stored), secret) {
		t.Errorf("the disk has %q (%v)", stored, err)
	}
}
