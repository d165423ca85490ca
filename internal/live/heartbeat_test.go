package live

import (
	"crypto/rand"
	"log/slog"
	mathrand "math/rand/v2"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/session"
)

const day = 24 * time.Hour

func TestNoStepOfTheWallClockCostsTimeOrAGame(t *testing.T) {
	t.Parallel()
	dir, random := t.TempDir(), mathrand.New(mathrand.NewPCG(1, 2))
	walls := []time.Duration{2 * time.Hour, time.Hour, time.Hour + time.Minute, 100 * day, 2 * time.Hour}
	for range 5 {
		walls = append(walls, time.Duration(random.Int64N(int64(10_000*day))))
	}
	var timed, leisurely, invited, code string
	host, left := rand.Text(), 300_000
	for i, wall := range walls {
		synctest.Test(t, func(t *testing.T) {
			time.Sleep(wall)
			sim := startSimulation(t, dir, DefaultLimits())
			white := sim.page(host)
			if i == 0 {
				timed, leisurely = begin(white, sim.page(rand.Text()), "300+0", "d6", "f4"), begin(white, sim.page(rand.Text()), "")
				invited = white.invite("")
				white.open(invited).do(protocol.Request{Type: protocol.GetCode})
				code = white.game.Code
			}
			// Each start gives the players time to come back, and each stop up to a beat.
			const ran = 10_000
			pass(reconnectGrace + ran*time.Millisecond)
			got := white.open(timed).game
			if spent := left - got.State.Clock.White; got.Stage != protocol.Playing || spent > ran+500 || spent < ran-1500 {
				t.Errorf("at %v White had %d ms, and %d later has %+v", wall, left, ran, got.State.Clock)
			}
			left = got.State.Clock.White
			if white.open(leisurely); white.do(protocol.Request{Type: protocol.Find, Code: code}).Found != invited || sim.log.Len() > 0 {
				t.Errorf("at %v the log is %s", wall, &sim.log)
			}
		})
	}
}

// age makes it as if the server of a folder had run for longer.
func age(t *testing.T, dir string, by time.Duration) {
	t.Helper()
	s, err := store.Folder{Dir: dir, Log: slog.Default()}.Open(t.Context())
	must(t, err)
	defer s.Close()
	e, err := s.Read(t.Context(), heartbeatKey)
	must(t, err)
	h, err := decodeHeartbeat(e.Value)
	must(t, err)
	_, err = s.Write(t.Context(), heartbeatKey, h.after(by).encode(), e.Revision)
	must(t, err)
}

func (sim *simulation) keys() (kinds map[string]int) {
	kinds = map[string]int{}
	must(sim.t, sim.service.Load().store.Each(sim.t.Context(), func(e store.Entry) error {
		kind, _, _ := strings.Cut(e.Key, ".")
		kinds[kind]++
		return nil
	}))
	return kinds
}

func TestEverythingExpiresByTheTimeThatTheServerHasRun(t *testing.T) {
	t.Parallel()
	dir, host := t.TempDir(), rand.Text()
	var idle, played string
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		white := sim.page(host)
		played, idle = begin(white, sim.page(rand.Text()), ""), white.invite("")
		white.open(idle).do(protocol.Request{Type: protocol.GetCode})
	})
	age(t, dir, referee.GameLife-day)
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		sim.page(host).open(played).act(session.Play, "d6")
		if pass(time.Second); sim.stored(idle) == nil || sim.keys()["code"] != 0 {
			t.Errorf("a day before its end the store has %v", sim.keys())
		}
	})
	age(t, dir, 2*day)
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		pass(time.Second)
		if games := sim.page(host).do(follow).Games; len(games) != 1 || games[0].ID != played || sim.stored(idle) != nil {
			t.Errorf("a day after the invitation's end its host has %+v", games)
		}
	})
	age(t, dir, referee.GameLife+day)
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		if pass(time.Second); len(sim.keys()) != 1 {
			t.Errorf("in the end the store has %v, want only the heartbeat", sim.keys())
		}
	})
}

func TestAFlagFallsWithNobodyThereAlsoAfterARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var short, long string
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		white, black := sim.page(rand.Text()), sim.page(rand.Text())
		short, long = begin(white, black, "10+0", "d6", "f4"), begin(white, black, "30+0", "d6", "f4")
		white.leave()
		black.leave()
		if pass(reconnectGrace + 10*time.Second); !sim.stored(short).Unfinished() {
			t.Error("the flag falls early")
		}
		if pass(2 * time.Second); sim.stored(short).State.Conceded != "0-1" {
			t.Errorf("the game stands as %+v", sim.stored(short).State)
		}
	})
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		if pass(reconnectGrace + 18*time.Second); !sim.stored(long).Unfinished() {
			t.Error("the flag falls early after the restart")
		}
		if pass(3 * time.Second); sim.stored(long).State.Conceded != "0-1" || len(sim.service.Load().activeGames()) > 0 {
			t.Errorf("after the restart the game stands as %+v", sim.stored(long).State)
		}
	})
}

func TestAnOutageCostsNoTimeThoughTheSameWaitLosesAGame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		stopped := startSimulation(t, dir, DefaultLimits())
		paused, _ := stopped.play("1+0")
		stopped.stop()

		running := startSimulation(t, t.TempDir(), DefaultLimits())
		unseen, gone := running.play("1+0")
		unseen.leave()
		gone.leave()
		_, black := running.play("1+0")
		if pass(reconnectGrace + 3*time.Second); black.game.State.Conceded != "0-1" || black.game.State.Clock.White != 0 {
			t.Errorf("got %+v, want White's loss on time", black.game.State)
		}
		if late := running.page("").open(unseen.game.ID).game; !over(late) {
			t.Errorf("the first to look at a game whose flag fell unseen gets %+v", late)
		}

		back := startSimulation(t, dir, DefaultLimits()).page(paused.secret).open(paused.game.ID).game
		if back.Stage != protocol.Playing || back.State.Clock.White < paused.game.State.Clock.White {
			t.Errorf("White had %+v, and comes back to %+v with %+v", paused.game.State.Clock, back, back.State.Clock)
		}
	})
}

func TestASecondStartWaitsForTheFolderAndThenGoesOn(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		first := startSimulation(t, dir, DefaultLimits())
		white, _ := first.play("20+0")
		second := startSimulation(t, dir, DefaultLimits())
		if pass(reconnectGrace + 5*time.Second); second.health() != http.StatusServiceUnavailable || first.health() != http.StatusOK {
			t.Errorf("the two have health %d and %d", first.health(), second.health())
		}
		go first.stop()
		if pass(2 * time.Second); second.health() != http.StatusOK {
			t.Fatalf("once the first has stopped, the second has logged %s", &second.log)
		}
		if back := second.page(white.secret).open(white.game.ID).game; back.State.Clock.White < 14_500 || back.Wait == 0 {
			t.Errorf("White comes back to %+v with %+v", back, back.State.Clock)
		}
		if log := second.log.String(); strings.Count(log, "another Morris is using") != 1 || !strings.Contains(log, "live play goes on") {
			t.Errorf("the log is %s", log)
		}
	})
}

func TestAStoreThatFailsEndsEverySocketAndStopsTheClocks(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		white, black := sim.play("20+0")
		pass(reconnectGrace + 5*time.Second)
		// With a file in its place, the folder cannot be made again.
		must(t, os.Rename(dir, dir+"-away"))
		must(t, os.WriteFile(dir, nil, 0o600))
		_, _ = white.conn.Send(t.Context(), protocol.Request{Type: protocol.Act, Verb: session.Resign, At: white.game.Seq})
		for _, p := range []*page{white, black} {
			if reply, answered := <-p.answers; answered {
				t.Errorf("with no store, the answer is %+v", reply)
			}
		}
		if pass(time.Minute); sim.health() != http.StatusServiceUnavailable {
			t.Errorf("health is %d", sim.health())
		}
		must(t, os.Remove(dir))
		must(t, os.Rename(dir+"-away", dir))
		pass(time.Second)
		if back := sim.page(white.secret).open(white.game.ID).game; back.Stage != protocol.Playing || back.State.Clock.White < 14_500 {
			t.Errorf("White comes back to %+v with %+v", back, back.State.Clock)
		}
	})
}
