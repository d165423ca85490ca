package referee

import (
	"crypto/sha256"
	"encoding/base64"
	"slices"
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
)

const (
	// TicketLife is how long a short code or a pass is valid.
	TicketLife = time.Hour

	// maxKeys is how many secrets can have one seat. One more replaces the oldest.
	maxKeys = 10
)

// A Key stands for a secret, which is never stored or kept in memory.
type Key string

// KeyOf returns a secret's key, which is its hash. The empty secret gives the empty key, which has
// no seat.
func KeyOf(secret string) Key {
	if secret == "" {
		return ""
	}
	sum := sha256.Sum256([]byte("seat " + secret))
	return Key(base64.RawURLEncoding.EncodeToString(sum[:16]))
}

type seat struct {
	Name  string          `json:"name,omitzero"`
	Alias *protocol.Alias `json:"alias,omitzero"` // a stranger's, who has no Name
	Keys  []Key           `json:"keys,omitzero"`
	Pass  ticket          `json:"pass,omitzero"`  // the key of a pass
	Score float64         `json:"score,omitzero"` // before this game

	// The seat's last Act: its ID, and the Seq that it made.
	Acted   string `json:"acted,omitzero"`
	ActedAt int    `json:"actedAt,omitzero"`
}

func (s seat) name() string {
	if s.Alias != nil {
		return s.Alias.String()
	}
	return s.Name
}

func (s seat) taken() bool { return len(s.Keys) > 0 }

func (s *seat) add(key Key) {
	s.Keys = slices.Concat(s.Keys[max(0, len(s.Keys)+1-maxKeys):], []Key{key})
}

// A ticket is a short code or a pass, with its expiry.
type ticket struct {
	Text  string `json:"text"`
	Until int64  `json:"until"` // in the server's uptime
}

func newTicket(text string, now Now) ticket {
	return ticket{text, now.Uptime + TicketLife.Milliseconds()}
}

func (t ticket) admits(text string, now Now) bool { return t.Text == text && now.Uptime < t.Until }

// Seat returns the colour that a key plays, if any.
func (g *Game) Seat(key Key) (c morris.Color, ok bool) {
	i := slices.IndexFunc(g.Seats[:], func(s seat) bool { return slices.Contains(s.Keys, key) })
	return morris.Color(max(i, 0)), i >= 0
}

// HasCode reports whether a short code leads to this game now.
func (g *Game) HasCode(code string, now Now) bool {
	return g.Stage() == protocol.Invited && g.Code.admits(code, now)
}

// NeedsCode reports whether a key is the host's, of an invitation that has no short code now.
func (g *Game) NeedsCode(key Key, now Now) bool {
	_, host := g.Seat(key)
	return host && g.Stage() == protocol.Invited && now.Uptime >= g.Code.Until
}

// Keys returns the keys of both seats.
func (g *Game) Keys() []Key { return slices.Concat(g.Seats[0].Keys, g.Seats[1].Keys) }

// Share gives key the seat that any of the others has. It returns g itself if key has a seat
// already, or the others have none. It refuses to give one player both seats of an unfinished
// game.
func (g *Game) Share(key Key, others []Key, now Now) (*Game, protocol.Reason) {
	var held [2]bool
	for _, k := range append(slices.Clip(others), key) {
		if c, ok := g.Seat(k); ok {
			held[c] = true
		}
	}
	if held[morris.White] && held[morris.Black] && g.Unfinished() {
		return g, protocol.Opponents
	}
	c := slices.Index(held[:], true)
	if _, seated := g.Seat(key); seated || c < 0 {
		return g, protocol.Done
	}
	next := g.successor(now)
	next.Seats[c].add(key)
	return next, protocol.Done
}

func (g *Game) join(key Key, name string, now Now) (*Game, protocol.Reason) {
	if g.Stage() != protocol.Invited {
		return g, protocol.Taken
	}
	next := g.successor(now)
	next.Seats[slices.IndexFunc(g.Seats[:], func(s seat) bool { return !s.taken() })] = seat{Name: name, Keys: []Key{key}}
	next.Code, next.Since = ticket{}, now.Uptime
	return next, protocol.Done
}

// redeem gives a key the seat that a pass is for. A pass works once, so the link that
// carried it is worth nothing afterwards.
func (g *Game) redeem(key Key, pass string, now Now) (*Game, protocol.Reason) {
	for c, s := range g.Seats {
		if s.Pass.admits(string(KeyOf(pass)), now) {
			next := g.successor(now)
			next.Seats[c].add(key)
			next.Seats[c].Pass = ticket{}
			return next, protocol.Done
		}
	}
	return g, protocol.BadPass
}
