package referee

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

// The secrets of the two players, and of someone else.
const white, black, watcher = "white's secret", "black's secret", "a watcher's secret"

// A table holds a game, which goes through its stored form after every request.
type table struct {
	*Game
	t       testing.TB
	now     Now
	present Presence
	acts    int
}

func invite(t testing.TB, clock string) *table {
	t.Helper()
	g, err := New(protocol.Request{Secret: white, Name: "Ann", Rules: "nine-fly-50", Clock: clock}, morris.White, Now{Uptime: 5000})
	if err != nil {
		t.Fatal(err)
	}
	return &table{Game: g, t: t, now: Now{Uptime: 5000}}
}

// playing returns a game in which the players have made some moves, in no time.
func playing(t testing.TB, clock, moves string) *table {
	t.Helper()
	g := invite(t, clock)
	g.want(protocol.Done, black, protocol.Request{Type: protocol.Join, Name: "Bo"})
	for i, to := range strings.Fields(moves) {
		g.want(protocol.Done, []string{white, black}[i%2], g.move(to))
	}
	return g
}

func (g *table) act(verb session.Verb) protocol.Request {
	g.acts++
	return protocol.Request{ID: fmt.Sprint(g.acts), Type: protocol.Act, Verb: verb, At: g.Seq}
}

func (g *table) move(to string) protocol.Request {
	r := g.act(session.Play)
	r.To = to
	return r
}

func (g *table) wait(d time.Duration) { g.now.Uptime += d.Milliseconds() }

func (g *table) want(want protocol.Reason, secret string, r protocol.Request) {
	g.t.Helper()
	next, reason := g.Do(KeyOf(secret), &r, g.present, g.now)
	if reason != want {
		g.t.Fatalf("%+v with %s: got %q, want %q", r, secret, reason, want)
	}
	data, err := next.Encode()
	if err == nil {
		g.Game, err = Decode(data)
	}
	if err != nil {
		g.t.Fatal(err)
	}
}

// ignores is want for a request that must change nothing.
func (g *table) ignores(want protocol.Reason, secret string, r protocol.Request) {
	g.t.Helper()
	if next, reason := g.Do(KeyOf(secret), &r, g.present, g.now); reason != want || next != g.Game {
		g.t.Errorf("%+v with %s: got %q and %+v, want %q and no change", r, secret, reason, next, want)
	}
}

func (g *table) seenBy(secret string) *protocol.Game { return g.View(KeyOf(secret), g.present, g.now) }

func TestOnlyASeatsHolderActsForIt(t *testing.T) {
	g := playing(t, "", "d6 f4")
	g.want(protocol.Done, black, g.act(session.OfferDraw))
	for _, stranger := range []string{watcher, "", string(KeyOf(white)), g.ID} {
		for _, verb := range session.Play.Values() {
			r := g.move("a1")
			r.Verb = verb
			g.ignores(protocol.NoSeat, stranger, r)
		}
		for _, ask := range []protocol.RequestType{protocol.Carry, protocol.Cancel, protocol.GetCode} {
			g.ignores(protocol.NoSeat, stranger, protocol.Request{Type: ask})
		}
		g.ignores(protocol.Taken, stranger, protocol.Request{Type: protocol.Join})
	}

	g.ignores(protocol.Reason(session.NotYourTurn), black, g.move("a1"))
	for _, verb := range []session.Verb{session.Accept, session.Decline, session.Undo, session.Redo, session.OfferRematch} {
		g.ignores(notAllowed, black, g.act(verb))
	}
	if g.want(protocol.Done, black, g.act(session.OfferDraw)); g.Stage() != protocol.Playing {
		t.Error("Black agreed to its own draw")
	}
	resignation := g.act(session.Resign)
	resignation.Side = protocol.White
	if g.want(protocol.Done, black, resignation); g.State.Conceded != "1-0" {
		t.Errorf("Black resigned, and the result is %s", g.State.Conceded)
	}
}

func TestAnActCountsOnceHoweverLateItsCopyComes(t *testing.T) {
	g := playing(t, "", "")
	first := g.move("d6")
	g.want(protocol.Done, white, first)
	g.ignores(protocol.Done, white, first)

	ask := g.act(session.OfferTakeback)
	g.want(protocol.Done, white, ask)
	yes := g.act(session.Accept)
	g.want(protocol.Done, black, yes)
	g.ignores(protocol.Stale, white, first) // The board is as it was then.

	g.want(protocol.Done, white, g.move("a1"))
	g.ignores(protocol.Stale, white, ask)
	g.want(protocol.Done, white, g.act(session.OfferDraw))
	g.ignores(protocol.Done, black, yes) // It does not accept the draw.
}

func TestNobodyActsOnWhatTheyHaveNotSeen(t *testing.T) {
	g := playing(t, "", "d6")
	move, yes, resignation := g.move("f4"), g.act(session.Accept), g.act(session.Resign)
	g.want(protocol.Done, white, g.act(session.OfferDraw))
	g.ignores(protocol.Stale, black, yes)
	g.want(protocol.Done, black, move) // An offer that crosses a move does not cost it.

	offer := g.act(session.OfferTakeback)
	resignation.At = g.Seq
	g.want(protocol.Done, white, g.move("a1"))
	g.ignores(protocol.Stale, black, offer)
	g.want(protocol.Done, black, resignation)
}

func TestNothingIsPlayedBeforeTheGuestComes(t *testing.T) {
	g := invite(t, "")
	g.ignores(notAllowed, white, g.move("d6"))
	g.ignores(protocol.Done, white, protocol.Request{Type: protocol.Join}) // The host opens their own link.

	g.want(protocol.Done, white, protocol.Request{Type: protocol.Cancel})
	g.ignores(protocol.Done, white, protocol.Request{Type: protocol.Cancel})
	g.ignores(protocol.Taken, black, protocol.Request{Type: protocol.Join})
	playing(t, "", "").ignores(notAllowed, white, protocol.Request{Type: protocol.Cancel})
}

func TestAShortCodeEndsAfterAnHourOrWithTheInvitation(t *testing.T) {
	g := invite(t, "")
	g.want(protocol.Done, white, protocol.Request{Type: protocol.GetCode, Code: "11111111"})
	g.wait(TicketLife - time.Second)
	g.ignores(protocol.Done, white, protocol.Request{Type: protocol.GetCode, Code: "22222222"})
	if own := g.seenBy(white); !g.HasCode("11111111", g.now) || own.Code != "11111111" || own.CodeFor != 1000 || g.seenBy(watcher).Code != "" {
		t.Errorf("the host sees %+v, and a watcher %+v", own, g.seenBy(watcher))
	}
	if g.wait(time.Second); g.HasCode("11111111", g.now) || g.seenBy(white).Code != "" {
		t.Error("the code outlives its hour")
	}
	g.want(protocol.Done, white, protocol.Request{Type: protocol.GetCode, Code: "22222222"})
	if g.want(protocol.Done, black, protocol.Request{Type: protocol.Join}); g.HasCode("22222222", g.now) {
		t.Error("the code outlives the invitation")
	}
}

func TestAPassGivesItsSeatToOneDevice(t *testing.T) {
	g := playing(t, "", "d6")
	carry, redeem := protocol.Request{Type: protocol.Carry, Pass: "pass"}, protocol.Request{Type: protocol.Join, Pass: "pass"}
	g.ignores(protocol.BadPass, "tablet", redeem)
	g.want(protocol.Done, black, carry)
	g.ignores(protocol.BadPass, "tablet", protocol.Request{Type: protocol.Join, Pass: "guess"})
	g.ignores(protocol.Done, white, redeem) // Nobody gets both seats.
	g.want(protocol.Done, "tablet", redeem)
	g.ignores(protocol.Done, "tablet", redeem)
	g.ignores(protocol.BadPass, watcher, redeem)
	g.want(protocol.Done, "tablet", g.move("f4"))
	if g.seenBy(black).You != "black" || g.seenBy(white).You != "white" {
		t.Errorf("the seats are %+v", g.Seats)
	}

	g.want(protocol.Done, black, carry)
	g.wait(TicketLife)
	g.ignores(protocol.BadPass, watcher, redeem)

	for device := range maxKeys - 1 {
		g.want(protocol.Done, "tablet", carry)
		g.want(protocol.Done, fmt.Sprint(device), redeem)
	}
	if g.seenBy(black).You != protocol.Watcher || g.seenBy("tablet").You != "black" {
		t.Errorf("after %d devices Black has %v", maxKeys+1, g.Seats[morris.Black].Keys)
	}
}

func TestAMoveCostsWhatItsPlayerSawWithinTheAllowance(t *testing.T) {
	for name, c := range map[string]struct{ claimed, left int }{
		"300 ms on the way":           {55_300, 57_300},
		"a claim to have taken none":  {60_000, 58_000},
		"a claim of more than it had": {1 << 40, 58_000},
		"no claim":                    {0, 57_000},
	} {
		g := playing(t, "60+2", "d6 f4")
		g.wait(5 * time.Second)
		r := g.move("a1")
		r.Left = c.claimed
		if g.want(protocol.Done, white, r); *g.State.Clock != (session.Clock{Control: "60+2", White: c.left, Black: 60_000}) {
			t.Errorf("%s: got %+v, want %d", name, g.State.Clock, c.left)
		}
	}
}

func TestOffersAndTakebacksGiveNoTimeBack(t *testing.T) {
	g := playing(t, "60+0", "d6 f4")
	g.wait(10 * time.Second)
	g.want(protocol.Done, white, g.act(session.OfferTakeback))
	g.wait(10 * time.Second)
	if clock := g.seenBy(watcher).State.Clock; clock.White != 40_000 {
		t.Errorf("20 s into White's move the clocks show %+v", clock)
	}
	if g.want(protocol.Done, black, g.act(session.Accept)); g.State.Moves != "" || g.State.Clock.White != 40_000 {
		t.Errorf("after the takeback: %+v, %+v", g.State, g.State.Clock)
	}
}

func TestTheFlagFallsOnceNoMoveCanBeOnItsWay(t *testing.T) {
	g := playing(t, "60+0", "d6")
	g.wait(time.Hour) // The first moves are free.
	g.want(protocol.Done, black, g.move("f4"))
	if due, ok := g.TimeoutIn(g.now); !ok || due != time.Minute+LagAllowance {
		t.Errorf("the flag is due in %v", due)
	}
	g.wait(time.Minute + LagAllowance/2)
	inTime, tooLate := g.move("a1"), g.move("a1")
	inTime.Left = 100
	if next, reason := g.Do(KeyOf(white), &inTime, g.present, g.now); reason != protocol.Done || next.State.Clock.White != 100 {
		t.Errorf("a move made with 100 ms left: %q, %+v", reason, next.State.Clock)
	}
	if next, _ := g.Do(KeyOf(white), &tooLate, g.present, g.now); !next.session.OutOfTime() || next.State.Moves != "d6 f4" {
		t.Errorf("a move made with no time left gives %+v", next.State)
	}

	g.wait(LagAllowance / 2)
	if g.want(protocol.Stale, white, inTime); g.State.Conceded != "0-1" || !g.session.OutOfTime() || g.seenBy(black).Black.Score != 1 {
		t.Errorf("got %+v, want a loss on time", g.State)
	}
}

func TestARematchSwapsColoursAndKeepsTheScore(t *testing.T) {
	g := playing(t, "60+2", "d6 f4")
	rematch := func() {
		g.want(protocol.Done, white, g.act(session.OfferRematch))
		if g.Next != "" {
			t.Fatal("one side alone began a rematch")
		}
		g.want(protocol.Done, black, g.act(session.Accept))
		next, err := g.Rematch(g.now)
		if err != nil {
			t.Fatalf("the rematch is %+v (%v)", next, err)
		}
		g.Game = next
	}
	g.want(protocol.Done, black, g.act(session.Resign))
	rematch()
	if v := g.seenBy(white); v.You != "black" || v.Black.Name != "Ann" || v.Black.Score != 1 || v.White.Score != 0 || v.Stage != protocol.Playing || v.State.Clock.White != 60_000 {
		t.Errorf("the second game is %+v", v)
	}
	g.want(protocol.Done, white, g.act(session.OfferDraw))
	g.want(protocol.Done, black, g.act(session.Accept))
	rematch()
	if v := g.seenBy(white); v.ID != IDOf(white, "")+"-3" || v.You != "white" || v.White.Score != 1.5 || v.Black.Score != 0.5 {
		t.Errorf("the third game is %+v", v)
	}
}

func TestTheMoveAfterTheLastHasAReasonOfItsOwn(t *testing.T) {
	g := playing(t, "", "")
	const placed = "a7 a1 d7 d1 a4 g4 g1 g7 b6 d6 f6 b4 f4 f2 d2 b2 c5 e3"
	moves := placed + strings.Repeat(" c5-d5 e3-d3 d5-c5 d3-e3", protocol.MaxMoves/4)
	g.State.Rules, g.State.Moves = "nine-fly-0", strings.Join(strings.Fields(moves)[:protocol.MaxMoves-1], " ")
	var err error
	if g.Game, err = resume(g.Game); err != nil {
		t.Fatal(err)
	}
	last, next := g.move("d3"), g.move("c5")
	last.From, next.From, next.At = "e3", "d5", g.Seq+1
	g.want(protocol.Done, black, last)
	g.ignores(protocol.TooManyMoves, white, next)
	g.want(protocol.Done, white, g.act(session.Resign))
}

func fixture(t testing.TB, version int) []byte {
	t.Helper()
	data, err := os.ReadFile(fmt.Sprintf("testdata/game-%d.json", version))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAGameOfVersion1BecomesThatOfVersion2(t *testing.T) {
	migrate := func(data []byte, wall int64) string {
		g, err := Migrate(data, Now{Uptime: 25_000}, time.UnixMilli(wall))
		if err != nil {
			t.Fatal(err)
		}
		data, _ = g.Encode()
		return string(data)
	}
	const wall, day = 1_800_000_020_000, 86_400_000
	for version := 1; version <= 2; version++ {
		if got, want := migrate(fixture(t, version), wall), strings.TrimSpace(string(fixture(t, 2))); got != want {
			t.Errorf("version %d becomes\n%s, want\n%s", version, got, want)
		}
	}
	if got := migrate(fixture(t, 1), wall+day); strings.Contains(got, "pass") {
		t.Errorf("a pass that had run out comes back in %s", got)
	}
	if got := migrate(fixture(t, 1), wall-day); !strings.Contains(got, `"until":3625000`) {
		t.Errorf("a pass holds for more than an hour in %s", got)
	}
}

func TestAGameOfVersion2GoesOn(t *testing.T) {
	stored, err := Decode(fixture(t, 2))
	if err != nil {
		t.Fatal(err)
	}
	g := &table{Game: stored, t: t, now: Now{Uptime: 25_000}}
	if v := g.seenBy(white); v.You != "white" || v.White.Name != "Ann" || v.Black.Score != 1.5 || v.State.Offers.Black != session.DrawOffer || v.State.Clock.White != 42_000 {
		t.Errorf("got %+v with %+v", v, v.State.Clock)
	}
	g.want(protocol.Done, "tablet", protocol.Request{Type: protocol.Join, Pass: "pass"})
	capture := g.act(session.Play)
	capture.Take = "b6"
	if g.want(protocol.Done, white, capture); g.State.Moves != "a7 b6 d7 d6 g7xb6" {
		t.Errorf("got %+v", g.State)
	}

	for from, to := range map[string]string{`"version":2`: `"version":4`, "d7 d6": "d7 d7", `"*"`: `"2-0"`, "60+2": "60"} {
		if _, err := Decode([]byte(strings.Replace(string(fixture(t, 2)), from, to, 1))); err == nil {
			t.Errorf("a game with %s is read", to)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(fixture(f, 1))
	f.Add(fixture(f, 2))
	f.Add(fixture(f, 3))
	f.Fuzz(func(t *testing.T, data []byte) {
		stored, err := Migrate(data, Now{}, time.UnixMilli(0))
		if err != nil {
			return
		}
		g := &table{Game: stored, t: t}
		for _, verb := range session.Play.Values() {
			_, reason := g.Do(KeyOf(white), new(g.act(verb)), g.present, g.now)
			g.want(reason, white, protocol.Request{ID: fmt.Sprint(g.acts), Type: protocol.Act, Verb: verb, At: g.Seq})
			g.seenBy(white)
		}
	})
}
