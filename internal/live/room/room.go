// Package room runs a room: who is in it, who may do what, and which games it has. A room
// counts its games and gives them their players, while package referee runs each.
//
// It neither stores nor waits. A [Room] never changes: each request returns the next one, so
// that a request can be tried again if another write came first. A round is paired by that one
// write, and its games are made afterwards, under IDs that follow from their numbers. So
// whoever finds a room with a [Room.Pending] game can finish the work, as often as need be.
package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
)

const (
	storedVersion = 1

	day = 24 * time.Hour
)

// A Room is a room at one moment. It is stored as JSON: testdata/room-1.json is an example.
type Room struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	Seq     int    `json:"seq"`
	Changed int64  `json:"changed"` // in the server's uptime

	Name    string `json:"name,omitzero"`
	Terms   Terms  `json:"terms,omitzero"` // of games outside tournaments
	Closed  bool   `json:"closed,omitzero"`
	Deleted bool   `json:"deleted,omitzero"` // it is kept only until its games are gone
	Secrets

	Organisers []referee.Key `json:"organisers,omitzero"`
	Pass       pass          `json:"pass,omitzero"` // for the organiser's role
	Members    []member      `json:"members,omitzero"`
	LastMember int           `json:"lastMember,omitzero"` // the highest ID so far

	Challenges  []challenge     `json:"challenges,omitzero"`
	Games       []game          `json:"games,omitzero"`
	Tournaments []event         `json:"tournaments,omitzero"`
	Homework    []protocol.Task `json:"homework,omitzero"`
}

// Secrets are what the server draws at random for a new room.
type Secrets struct {
	Code string `json:"code"`          // the short code
	Wall string `json:"wall,omitzero"` // the pass that lets a projector see the room
	Salt string `json:"salt"`          // from which the IDs of its games follow
}

// Terms are what a game is played by.
type Terms struct {
	Rules string `json:"rules"`
	Clock string `json:"clock,omitzero"`
}

func termsOf(q protocol.Request) Terms { return Terms{q.Rules, q.Clock} }

// Now is a moment. Its date only labels games, and decides nothing.
type Now struct {
	referee.Now
	Date time.Time
}

// after returns the uptime some time from now.
func (now Now) after(d time.Duration) int64 { return now.Uptime + d.Milliseconds() }

// IDOf names the room that a CreateRoom makes, so one that is sent twice makes one.
func IDOf(q protocol.Request) string { return referee.IDOf(q.Secret, "room "+q.Nonce) }

// New returns the room that a CreateRoom asks for.
func New(q protocol.Request, secrets Secrets, now Now) *Room {
	return &Room{
		Version: storedVersion, ID: IDOf(q), Seq: 1, Changed: now.Uptime, Name: q.Name, Terms: termsOf(q),
		Secrets: secrets, Organisers: []referee.Key{referee.KeyOf(q.Secret)},
	}
}

// Decode reads what [Room.Encode] wrote.
func Decode(data []byte) (*Room, error) {
	var r Room
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, fmt.Errorf("bad stored room: %w", err)
	}
	if r.Version != storedVersion {
		return nil, fmt.Errorf("bad stored room: it has version %d, and this Morris knows %d", r.Version, storedVersion)
	}
	if !r.consistent() {
		return nil, errors.New("bad stored room: it refers to a member, game or round that it lacks")
	}
	return &r, nil
}

func (r *Room) consistent() bool {
	known := map[int]bool{}
	for _, m := range r.Members {
		known[m.ID] = true
	}
	unknown := func(id int) bool { return !known[id] }
	return r.Deleted || !slices.ContainsFunc(r.Games, func(g game) bool { return unknown(g.White) || unknown(g.Black) }) &&
		!slices.ContainsFunc(r.Challenges, func(c challenge) bool { return unknown(c.From) || unknown(c.To) }) &&
		!slices.ContainsFunc(r.Tournaments, func(e event) bool { return slices.ContainsFunc(e.Players, unknown) || !e.consistent(r.Games) })
}

// Encode returns the room as it is stored.
func (r *Room) Encode() ([]byte, error) { return json.Marshal(r) }

// Expired reports whether nobody has used the room for [protocol.RoomDays].
func (r *Room) Expired(now Now) bool { return now.after(-protocol.RoomDays*day) > r.Changed }

// Visit returns the room after somebody who belongs there has looked in. That keeps it from
// expiring, and changes it at most once a day.
func (r *Room) Visit(key referee.Key, now Now) *Room {
	if !r.Belongs(key) || now.after(-day) < r.Changed {
		return r
	}
	return r.successor(now)
}

// Delete returns the room with nothing left but what leads to its games and its code.
func (r *Room) Delete(now Now) *Room {
	return &Room{
		Version: r.Version, ID: r.ID, Seq: r.Seq + 1, Changed: now.Uptime, Deleted: true,
		Secrets: Secrets{Code: r.Code, Salt: r.Salt}, Games: make([]game, len(r.Games)),
	}
}

// successor returns a copy of r with the next Seq, for the caller to change. The caller must
// replace any list within an item of its lists, and not change that.
func (r *Room) successor(now Now) *Room {
	next := *r
	next.Seq, next.Changed = r.Seq+1, now.Uptime
	next.Members, next.Challenges, next.Games = slices.Clone(r.Members), slices.Clone(r.Challenges), slices.Clone(r.Games)
	next.Tournaments, next.Homework = slices.Clone(r.Tournaments), slices.Clone(r.Homework)
	return &next
}

// with returns a new list that has an item, at its end unless it was there.
func with[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(slices.Clip(list), item)
}

// without returns a new list that lacks an item.
func without[T comparable](list []T, item T) []T {
	if !slices.Contains(list, item) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), func(it T) bool { return it == item })
}
