package live

import (
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/session"
)

// folderOf returns a folder in which each key has the content of a file.
func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	s, err := store.Folder{Dir: dir, Log: slog.Default()}.Open(t.Context())
	must(t, err)
	defer s.Close()
	for key, path := range files {
		value, err := os.ReadFile(path)
		must(t, err)
		_, err = s.Write(t.Context(), key, value, 0)
		must(t, err)
	}
	return dir
}

const fixtureGame = "a5rlx6zbirhgoyru"

func TestVersion1IsTakenOverWithItsUptime(t *testing.T) {
	t.Parallel()
	dir := folderOf(t, map[string]string{heartbeatKey: "testdata/pulse-1.json", gamePrefix + fixtureGame: "referee/testdata/game-1.json"})
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.UnixMilli(1_800_000_000_000))) // when that heartbeat was written
		sim := startSimulation(t, dir, DefaultLimits())
		if sim.health() != http.StatusOK || sim.log.Len() > 0 {
			t.Errorf("health is %d, and the log %s", sim.health(), &sim.log)
		}
		if now, _ := sim.service.Load().now(); now.Uptime != 90_000 || sim.keys()["player"] != 2 {
			t.Errorf("the time is %+v, and the store has %v", now, sim.keys())
		}
	})
}

func TestALostHeartbeatIsRebuiltFromTheGames(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, folderOf(t, map[string]string{gamePrefix + fixtureGame: "referee/testdata/game-2.json"}), DefaultLimits())
		if now, _ := sim.service.Load().now(); now.Uptime != 25_000 {
			t.Errorf("the time is %+v, want that of the game's last change", now)
		}
	})
}

// The fixtures were written by "morris serve" and "morris backup", and are never changed. The
// host has a game with a clock and an invitation with a code.
func TestAFolderAndABackupOfVersion1GoOn(t *testing.T) {
	t.Parallel()
	whole, mended, restored := t.TempDir(), t.TempDir(), t.TempDir()
	must(t, os.CopyFS(whole, os.DirFS("testdata/folder-1")))
	must(t, os.CopyFS(mended, os.DirFS("testdata/folder-1")))
	must(t, os.Remove(filepath.Join(mended, "games.db")))
	backup, err := store.OpenBackup("testdata/games-1.backup")
	must(t, err)
	s, err := store.Folder{Dir: restored, Log: slog.Default()}.Open(t.Context())
	must(t, err)
	must(t, Restore(t.Context(), backup, s, func() {}))
	s.Close()
	for _, dir := range []string{whole, mended, restored} {
		synctest.Test(t, func(t *testing.T) {
			sim := startSimulation(t, dir, DefaultLimits())
			host := sim.page("the-secret-of-the-host-0")
			games := host.do(follow).Games
			if len(games) != 2 || games[1].State.Moves != "d6 f4" || games[1].Black.Name != "Guest" || games[1].State.Clock.White < 290_000 {
				t.Fatalf("the host has %+v", games)
			}
			if found := host.do(protocol.Request{Type: protocol.Find, Code: games[0].Code}).Found; found != games[0].ID {
				t.Errorf("the code leads to %q", found)
			}
			if host.open(games[1].ID).act(session.Play, "a1"); (sim.log.Len() > 0) != (dir == mended) {
				t.Errorf("the log is %q", &sim.log)
			}
		})
	}
}
