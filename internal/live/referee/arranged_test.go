package referee

import (
	"strings"
	"testing"
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/tournament"
	"example.com/morris/internal/session"
)

func strangers(t *testing.T) *table {
	t.Helper()
	g, err := BetweenStrangers("g", [2]Stranger{
		{KeyOf(white), protocol.Alias{Hue: "red", Animal: "wolf"}}, {KeyOf(black), protocol.Alias{Hue: "blue", Animal: "swan"}},
	}, Now{})
	if err != nil {
		t.Fatal(err)
	}
	return &table{Game: g, t: t}
}

func arrangement(round int, clock string) Arrangement {
	return Arrangement{
		ID: "g", Host: Host{Room: "room", Seq: 1, Round: round}, Rules: "nine-fly-50", Clock: clock,
		Names: [2]string{"Ann", "Bo"}, Keys: [2][]Key{{KeyOf(white)}, {KeyOf(black)}},
	}
}

func hosted(t *testing.T, a Arrangement, moves string) *table {
	t.Helper()
	begun, err := a.Begin(Now{})
	if err != nil {
		t.Fatal(err)
	}
	g := &table{Game: begun, t: t}
	for i, to := range strings.Fields(moves) {
		g.want(protocol.Done, []string{white, black}[i%2], g.move(to))
	}
	return g
}

func (g *table) obey(a Arrangement, seq int, result tournament.Result) {
	g.t.Helper()
	var err error
	a.Host.Seq, a.Host.Ruled, a.Result = seq, result != tournament.Running, result
	if g.Game, err = g.Obey(a, g.now); err != nil {
		g.t.Fatal(err)
	}
}

func TestAGameIsCalledOffWhenAFirstMoveIsOverdue(t *testing.T) {
	for name, test := range map[string]struct {
		begin func() *table
		limit time.Duration
	}{
		"strangers":       {func() *table { return strangers(t) }, 30 * time.Second},
		"a tournament":    {func() *table { return hosted(t, arrangement(1, ""), "") }, 3 * time.Minute},
		"a room's, timed": {func() *table { return hosted(t, arrangement(0, "60+0"), "") }, 3 * time.Minute},
	} {
		for _, absentee := range []morris.Color{morris.White, morris.Black} {
			g := test.begin()
			if absentee == morris.Black {
				g.wait(test.limit - time.Second)
				g.want(protocol.Done, white, g.move("d6"))
			}
			if g.wait(test.limit - time.Second); g.CheckTimeout(g.now) != g.Game || *g.seenBy(white).StartIn != 1000 || g.seenBy(white).ClaimIn != nil {
				t.Errorf("%s: a second before its limit the game is %+v", name, g.seenBy(white))
			}
			g.wait(time.Second)
			if got, ok := g.CheckTimeout(g.now).Absentee(); !ok || got != absentee {
				t.Errorf("%s: the absentee is %v (%v), want %v", name, got, ok, absentee)
			}
		}
	}
	for name, g := range map[string]*table{
		"friends": playing(t, "60+0", ""), "a room's, untimed": hosted(t, arrangement(0, ""), ""), "begun": hosted(t, arrangement(1, ""), "d6 f4"),
	} {
		if in, limited := g.TimeoutIn(g.now); limited {
			t.Errorf("%s: it ends in %v", name, in)
		}
	}
}

func TestStrangersKeepTheirAliasesInARematch(t *testing.T) {
	g := strangers(t)
	g.want(protocol.Done, white, g.act(session.Resign))
	g.want(protocol.Done, white, g.act(session.OfferRematch))
	g.want(protocol.Done, black, g.act(session.Accept))
	rematch, err := g.Rematch(g.now)
	if v := rematch.View("", Presence{}, g.now); err != nil || v.White.Name != "Blue Swan" || v.Black.Alias.Animal != "wolf" || v.StartIn == nil || rematch.Version != 3 {
		t.Errorf("got %+v (%v)", v, err)
	}
}

func TestNothingGoesBehindARoomsBack(t *testing.T) {
	for round, want := range []protocol.Reason{protocol.Done, notAllowed} {
		g := hosted(t, arrangement(round, "600+0"), "d6 f4")
		g.want(notAllowed, white, protocol.Request{Type: protocol.Carry, Pass: "pass"})
		g.want(protocol.Taken, watcher, protocol.Request{Type: protocol.Join})
		g.want(want, black, g.act(session.OfferTakeback))
		g.wait(3 * time.Minute)
		g.want(want, black, protocol.Request{Type: protocol.Claim})
		g.want(notAllowed, black, g.act(session.OfferRematch))
		if g.seenBy(watcher).Room != "" || g.seenBy(white).Room != "room" {
			t.Errorf("a watcher sees %+v, and White %+v", g.seenBy(watcher), g.seenBy(white))
		}
	}
}

func TestAGameObeysItsRoomsLatestWord(t *testing.T) {
	a := arrangement(1, "60+0")
	g := hosted(t, a, "a7 b6 d7 d6 g7")
	moved := a
	moved.Names[0], moved.Keys[0] = "Anna", []Key{KeyOf("tablet")}
	g.obey(moved, 3, tournament.Running)
	if g.obey(a, 2, tournament.Running); g.seenBy("tablet").White.Name != "Anna" || g.seenBy("tablet").You != "white" || g.seenBy(white).You != "" {
		t.Errorf("after a move to another device it is %+v", g.seenBy("tablet"))
	}
	for i, result := range []tournament.Result{tournament.Draw, tournament.Void, tournament.BlackWins} {
		g.wait(5 * time.Second)
		g.obey(moved, 4+i, result)
		v := g.seenBy("tablet")
		_, ticking := g.TimeoutIn(g.now)
		if void := result == tournament.Void; !v.Ruled || ticking || v.State.Clock.White != 55_000 || void != (v.Stage == protocol.Cancelled) || !void && v.State.Conceded != string(result) {
			t.Errorf("after a ruling of %s it is %+v with %+v", result, v, v.State.Clock)
		}
	}

	played := hosted(t, a, "d6 f4")
	played.want(protocol.Done, white, played.act(session.Resign))
	if played.obey(moved, 2, tournament.Draw); played.State.Conceded != "0-1" || played.Host.Ruled || played.seenBy(white).You != "white" {
		t.Errorf("a game that was played out becomes %+v", played.seenBy(white))
	}
}

func TestAGameOfVersion3GoesOn(t *testing.T) {
	stored, err := Decode(fixture(t, 3))
	if err != nil {
		t.Fatal(err)
	}
	g := &table{Game: stored, t: t, now: Now{Uptime: 25_000}}
	if again, _ := g.Encode(); string(again) != strings.TrimSpace(string(fixture(t, 3))) {
		t.Errorf("it is written again as %s", again)
	}
	if g.want(protocol.Done, black, g.move("f4")); g.seenBy(black).Round != 2 || g.seenBy(black).Room != "room" || g.seenBy(black).White.Name != "Ann" || g.seenBy(black).Black.Name != "Red Wolf" {
		t.Errorf("got %+v", g.seenBy(black))
	}
}
