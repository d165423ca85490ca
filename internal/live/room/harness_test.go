package room

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/tournament"
	"example.com/morris/internal/session"
)

const teacher, outsider = "the teacher's secret", "an outsider's secret"

type fields = protocol.RoomFields

// pupil returns the secret of the member who joined as number n.
func pupil(n int) string { return fmt.Sprint("the secret of pupil ", n) }

// A class is a room with its games, which is settled as the server does it. The room goes through
// its stored form after every change.
type class struct {
	*Room
	t     testing.TB
	now   Now
	games map[int]*referee.Game
}

func newClass(t testing.TB, pupils int) *class {
	t.Helper()
	c := &class{t: t, now: Now{referee.Now{Uptime: 5000}, time.Unix(1_800_000_000, 0)}, games: map[int]*referee.Game{}}
	c.Room = New(protocol.Request{Secret: teacher, Name: "Class 4b", Rules: "nine-fly-50", Clock: "600+5"}, Secrets{"12345678", "the wall's pass", "salt"}, c.now)
	for n := 1; n <= pupils; n++ {
		c.join(n)
	}
	return c
}

func (c *class) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *class) join(n int) {
	c.t.Helper()
	c.want(protocol.Done, pupil(n), protocol.JoinRoom, protocol.Request{Name: fmt.Sprint("Pupil ", n)})
}

// try carries out a request, and holds what every request must: the room that it was made of stays
// as it was, a refusal changes nothing, and nor does a repeat.
func (c *class) try(secret string, q protocol.Request) protocol.Reason {
	c.t.Helper()
	before := c.encoded()
	next, reason := c.Do(referee.KeyOf(secret), q, c.now)
	if c.encoded() != before || reason != protocol.Done && next != c.Room {
		c.t.Fatalf("%s changed the room, and was answered %q", q.Action, reason)
	}
	if again, why := next.Do(referee.KeyOf(secret), q, c.now); reason == protocol.Done && (again != next || why != protocol.Done) {
		c.t.Fatalf("%+v has an effect when it is repeated, or is refused as %q", q, why)
	}
	c.store(next)
	c.settle()
	return reason
}

func (c *class) want(want protocol.Reason, secret string, action protocol.Action, q protocol.Request) {
	c.t.Helper()
	q.Action = action
	if got := c.try(secret, q); got != want {
		c.t.Fatalf("%+v: got %q, want %q", q, got, want)
	}
}

func (c *class) do(secret string, action protocol.Action, f fields) {
	c.t.Helper()
	c.want(protocol.Done, secret, action, protocol.Request{RoomFields: f})
}

func (c *class) encoded() string {
	data, err := c.Encode()
	c.must(err)
	return string(data)
}

func (c *class) store(r *Room) {
	c.t.Helper()
	data, err := r.Encode()
	c.must(err)
	c.Room, err = Decode(data)
	c.must(err)
	if c.encoded() != string(data) {
		c.t.Fatalf("%s is read as %s", data, c.encoded())
	}
}

func (c *class) settle() {
	c.t.Helper()
	for !c.Deleted {
		seen := map[int]*referee.Game{}
		for _, number := range c.Pending() {
			want := c.Arrangement(number)
			var err error
			if g := c.games[number]; g == nil {
				c.games[number], err = want.Begin(c.now.Now)
			} else {
				c.games[number], err = g.CheckTimeout(c.now.Now).Obey(want, c.now.Now)
			}
			c.must(err)
			seen[number] = c.games[number]
		}
		next := c.Settle(seen, c.now)
		if next == c.Room {
			return
		}
		c.store(next)
	}
}

func (c *class) wait(d time.Duration) {
	c.t.Helper()
	c.now.Uptime += d.Milliseconds()
	c.settle()
}

func (c *class) view() *protocol.Room { return c.View(nil, c.now) }

func (c *class) membership(secret string) *protocol.Membership {
	return c.Membership(Viewer{Key: referee.KeyOf(secret)})
}

func (c *class) act(number, member int, verb session.Verb, to string) {
	c.t.Helper()
	g := c.games[number]
	r := protocol.Request{ID: fmt.Sprint(g.Seq), Type: protocol.Act, Verb: verb, To: to, At: g.Seq}
	next, reason := g.Do(c.member(member).Keys[0], &r, referee.Presence{}, c.now.Now)
	if c.games[number] = next; reason != protocol.Done {
		c.t.Fatalf("in game %d, %s by %d is refused as %s", number, verb, member, reason)
	}
	c.settle()
}

// playRound has the higher ID resign in each running game, but for some members' games.
func (c *class) playRound(except ...int) {
	c.t.Helper()
	for _, g := range c.view().Games {
		if g.Result == tournament.Running && !slices.Contains(except, g.White) && !slices.Contains(except, g.Black) {
			c.act(g.Number, max(g.White, g.Black), session.Resign, "")
		}
	}
}

func (c *class) start(f fields) {
	c.t.Helper()
	if f.Tournament = len(c.Tournaments) + 1; f.System == "" {
		f.System = protocol.Swiss
	}
	c.want(protocol.Done, teacher, protocol.Start, protocol.Request{Rules: "nine-fly-50", RoomFields: f})
}

// gameOf returns a member's game among those that are shown, or one with no number.
func (c *class) gameOf(member int) (latest protocol.RoomGame) {
	for _, g := range c.view().Games {
		if g.White == member || g.Black == member {
			latest = g
		}
	}
	return latest
}

func (c *class) points() map[int]float64 {
	points := map[int]float64{}
	for _, s := range c.view().Tournament.Standings {
		points[s.Player] = s.Points
	}
	return points
}

func (c *class) expect(what string, got, want any) {
	c.t.Helper()
	if !reflect.DeepEqual(got, want) {
		c.t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func (c *class) expectPhase(phase protocol.Phase, round int) {
	c.t.Helper()
	if got := c.view().Tournament; got.Phase != phase || got.Round != round {
		c.t.Fatalf("it is %s at round %d, want %s at %d", got.Phase, got.Round, phase, round)
	}
}
