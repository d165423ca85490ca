// Package referee runs one game between two devices: who has which seat, what a
// request may change, and whose time has run out. The play itself is package
// session's, as in the page.
//
// It neither stores nor waits. A [Game] never changes: each request returns the next
// one, so that a request can be tried again if another write came first.
package referee

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

// The versions of the stored form. Only a game that needs the later one has it, so the instances of a
// cluster can be upgraded one at a time.
const (
	invitedVersion  = 2
	arrangedVersion = 3 // adds the games of strangers and of rooms
)

// GameLife is how long the server runs after a game's last change, before it deletes the game.
const GameLife = 90 * 24 * time.Hour

// A Game is a live game at one moment. It is stored as JSON: testdata has examples.
type Game struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	Seq     int    `json:"seq"`

	Seats [2]seat       `json:"seats"` // White's, then Black's
	State session.State `json:"state"`
	Moved int           `json:"moved"` // the Seq at which the board last changed

	// These are moments of the server's uptime.
	Since   int64 `json:"since"`   // when the board last changed, and the clocks stood as in State
	Changed int64 `json:"changed"` // when anything did

	Code      ticket `json:"code,omitzero"`
	Cancelled bool   `json:"cancelled,omitzero"`
	Abandoned bool   `json:"abandoned,omitzero"`
	Next      string `json:"next,omitzero"`

	Host Host `json:"host,omitzero"`

	session *session.Session // State, to be read only
}

// New returns the game that an Invite asks for, with its host in the seat of a colour.
func New(r protocol.Request, host morris.Color, now Now) (*Game, error) {
	var seats [2]seat
	seats[host] = seat{Name: r.Name, Keys: []Key{KeyOf(r.Secret)}}
	return begin(IDOf(r.Secret, r.Nonce), seats, r.Rules, r.Clock, now)
}

// IDOf names the game that a host's secret and nonce make, so an Invite that is sent twice makes one.
// The name is as hard to guess as the secret, and says nothing of it.
func IDOf(secret, nonce string) string {
	const length = 16
	sum := sha256.Sum256([]byte(strings.TrimSpace("game " + secret + " " + nonce)))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:length])
}

// rematchID counts on: abc, abc-2, abc-3.
func rematchID(id string) string {
	first, number, _ := strings.Cut(id, "-")
	n, _ := strconv.Atoi(cmp.Or(number, "1"))
	return first + "-" + strconv.Itoa(n+1)
}

func begin(id string, seats [2]seat, rules, control string, now Now) (*Game, error) {
	clock, err := session.NewClock(control)
	if err != nil {
		return nil, err
	}
	state := session.State{Rules: rules, Conceded: morris.Unfinished.String(), Clock: clock}
	version := invitedVersion
	if seats[0].Alias != nil {
		version = arrangedVersion
	}
	return resume(&Game{Version: version, ID: id, Seq: 1, Moved: 1, Seats: seats, State: state, Since: now.Uptime, Changed: now.Uptime})
}

// resume gives a game the session of its State.
func resume(g *Game) (_ *Game, err error) {
	elsewhere := session.Seat{Kind: session.Elsewhere}
	if g.session, err = session.Resume(g.State, session.Seats{elsewhere, elsewhere}); err != nil {
		return nil, fmt.Errorf("bad stored game: %w", err)
	}
	return g, nil
}

// Decode reads what [Game.Encode] wrote, and checks every move in it.
func Decode(data []byte) (*Game, error) {
	var g Game
	if err := json.Unmarshal(data, &g); err != nil {
		return nil, fmt.Errorf("bad stored game: %w", err)
	}
	if g.Version != invitedVersion && g.Version != arrangedVersion {
		return nil, fmt.Errorf("bad stored game: it has version %d, and this Morris knows %d", g.Version, arrangedVersion)
	}
	return resume(&g)
}

// Encode returns the game as it is stored.
func (g *Game) Encode() ([]byte, error) { return json.Marshal(g) }

// Expired reports whether the game has outlived [GameLife].
func (g *Game) Expired(now Now) bool { return now.Uptime-g.Changed > GameLife.Milliseconds() }

// Unfinished reports whether the game is in play, or waits for its guest.
func (g *Game) Unfinished() bool { return !g.Cancelled && !g.session.Over() }

// Session returns the play so far. The caller must not change it.
func (g *Game) Session() *session.Session { return g.session }

// Stage says how far the game has come.
func (g *Game) Stage() protocol.Stage {
	switch {
	case g.Cancelled:
		return protocol.Cancelled
	case !g.Seats[morris.White].taken() || !g.Seats[morris.Black].taken():
		return protocol.Invited
	case g.session.Over():
		return protocol.Over
	}
	return protocol.Playing
}

// Rematch returns the game that Next names: the same players, with the colours swapped.
func (g *Game) Rematch(now Now) (*Game, error) {
	var seats [2]seat
	for c, s := range g.Seats {
		seats[morris.Color(c).Opponent()] = seat{Name: s.Name, Alias: s.Alias, Keys: s.Keys, Score: g.score(morris.Color(c))}
	}
	var control string
	if g.State.Clock != nil {
		control = g.State.Clock.Control
	}
	return begin(g.Next, seats, g.State.Rules, control, now)
}

// score returns a side's points, with those of this game once it is over.
func (g *Game) score(c morris.Color) float64 {
	switch before := g.Seats[c].Score; g.session.Result() {
	case morris.WinFor(c):
		return before + 1
	case morris.Draw:
		return before + 0.5
	default:
		return before
	}
}

// successor returns a copy of g with the next Seq, for the caller to change.
func (g *Game) successor(now Now) *Game {
	next := *g
	next.Seq, next.Changed = g.Seq+1, now.Uptime
	return &next
}

// withSession returns the successor of g in which play has gone on to the given session.
func (g *Game) withSession(play *session.Session, now Now) *Game {
	next := g.successor(now)
	next.session, next.State = play, play.State()
	if next.State.Moves != g.State.Moves || next.State.Step != g.State.Step || next.State.Conceded != g.State.Conceded {
		next.Moved, next.Since = next.Seq, now.Uptime
	} else {
		next.State.Clock = g.State.Clock // An offer leaves the time running.
		_ = play.SetClock(g.State.Clock) // It was valid before.
	}
	if play.RematchAgreed() {
		next.Next = rematchID(g.ID)
	}
	return next
}
