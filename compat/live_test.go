package compat

import (
	"encoding/json"
	"math"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// converse sends requests on one socket, and returns the answer to each. Updates may be
// skipped or repeated, so a script peeks to see a game.
func converse(t *testing.T, site string, requests []string) (answers []map[string]any) {
	t.Helper()
	socket, _, err := websocket.Dial(t.Context(), site+"live/socket", nil) //nolint:bodyclose // The library closes it.
	must(t, err)
	defer socket.CloseNow()
	for i, request := range requests {
		must(t, socket.Write(t.Context(), websocket.MessageText, []byte(request)))
		for len(answers) == i {
			var reply map[string]any
			if must(t, wsjson.Read(t.Context(), socket, &reply)); reply["type"] == "answer" {
				answers = append(answers, reply)
			}
		}
	}
	return answers
}

// dropTimeDependent drops what depends on the moment of an answer: two countdowns, and who is there.
func dropTimeDependent(object map[string]any) {
	for key, value := range object {
		if inner, ok := value.(map[string]any); ok {
			dropTimeDependent(inner)
		} else if key == "wait" || key == "codeFor" || key == "here" {
			delete(object, key)
		}
	}
}

// sameButForTime lets a clock of over an hour have run for some minutes. No other number is so large.
func sameButForTime(released, current any) bool {
	const hour = 3_600_000
	was, _ := released.(float64)
	is, _ := current.(float64)
	return released == current || was > hour && math.Abs(was-is) < hour/6
}

// The release's server wrote the folder data. Its games expired by the wall clock, so its clock was put
// a century ahead. Each section of games.txtar is a socket: a request, and then what the release
// answered when it was started on that folder, in turn.
func TestLiveGamesGoOnFromTheirFolder(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "live/games.txtar") {
		data, backup, restored := copyOf(t, filepath.Join(filepath.Dir(path), "data")), filepath.Join(t.TempDir(), "backup"), t.TempDir()
		run(t, data, "", "backup", backup, "--data", data)
		run(t, data, "", "restore", backup, "--data", restored)
		for _, dir := range []string{data, restored} {
			replayScripts(t, serve(t, "serve", "--data", dir), path)
		}
	}
}

func replayScripts(t *testing.T, site, scripts string) {
	t.Helper()
	const follow = `{"v":1,"id":"a","type":"follow","secret":"capture-black-000000000000000000"}`
	if games, _ := converse(t, site, []string{follow})[0]["games"].([]any); len(games) != 1 {
		t.Errorf("a released seat is listed with %v", games)
	}
	for name, script := range sections(t, scripts) {
		var requests, released []string
		for all := lines(script); len(all) > 0; all = all[2:] {
			requests, released = append(requests, all[0]), append(released, all[1])
		}
		for i, got := range converse(t, site, requests) {
			var want map[string]any
			must(t, json.Unmarshal([]byte(released[i]), &want))
			dropTimeDependent(want)
			for _, difference := range differences("answer", want, got, sameButForTime) {
				t.Errorf("%s: %s: %s", name, requests[i], difference)
			}
		}
	}
}

func TestTheLiveServerKeepsItsRoutes(t *testing.T) {
	t.Parallel()
	site := serve(t)
	wantJSON(t, strings.TrimSpace(ask(t, http.MethodGet, site+"live.json", http.Header{}).body), `{"version":1,"url":"live/"}`, sameValue)
	converse(t, site, []string{`{"v":1,"id":"a","type":"ping"}`})
	if got := ask(t, http.MethodGet, site+"live/health", http.Header{}); got.status != http.StatusOK {
		t.Errorf("live/health: status %d", got.status)
	}
}
