// Package pool is the queue of players who wait for a stranger.
//
// The instances of a server share one stored [Pool], and each keeps its own players' entries true
// to its sockets. Any instance may pair two entries, but only an entry's own takes it out, once it
// has made the game and told the player. So nobody is paired twice, whichever instance dies.
package pool

import (
	"encoding/json"
	"slices"

	"example.com/morris/internal/live/referee"
)

const storedVersion = 1

// A Pool is the queue, from its front. It is stored as JSON: testdata/pool-1.json is an example.
type Pool struct {
	Version int     `json:"version"`
	Entries []Entry `json:"entries"`
}

// An Entry is one player on one instance.
type Entry struct {
	Key      referee.Key `json:"key"`
	Instance string      `json:"instance"`
	Match    Match       `json:"match,omitzero"`
}

func (e Entry) waits() bool { return e.Match.Game == "" }

// A Match is a game that has been decided on, and may have yet to be made.
type Match struct {
	Game    string              `json:"game"`
	Players [2]referee.Stranger `json:"players"`
}

// Decode reads what [Pool.Encode] wrote. Anything else is an empty pool, which the instances fill again.
func Decode(data []byte) (p Pool) {
	if json.Unmarshal(data, &p) != nil || p.Version != storedVersion {
		return Pool{}
	}
	return p
}

// Encode returns the pool as it is stored.
func (p Pool) Encode() []byte {
	p.Version = storedVersion
	data, _ := json.Marshal(p) // It is only strings.
	return data
}

// A Seeker is a player who waits on an instance.
type Seeker struct {
	Key   referee.Key
	First bool // their last opponent never moved
}

// A Health is what one instance knows of another.
type Health int

// The kinds of health.
const (
	Alive   Health = iota
	Unheard        // it may be either, so its entries are neither paired nor dropped
	Dead
)

// An Instance is what one instance knows.
type Instance struct {
	Name    string
	Seekers []Seeker        // in the order of their coming
	Served  map[string]bool // the games of which it has told its players
	Health  func(instance string) Health
	Match   func(a, b referee.Key) Match
}

// Next returns the pool with an instance's own entries brought up to date, and all who wait paired.
func (p Pool) Next(in Instance) Pool {
	seeks := map[referee.Key]bool{}
	for _, s := range in.Seekers {
		seeks[s.Key] = true
	}
	entries := slices.DeleteFunc(slices.Clone(p.Entries), func(e Entry) bool {
		return e.Instance == in.Name && (!seeks[e.Key] || in.Served[e.Match.Game])
	})
	for _, s := range in.Seekers {
		entries = in.add(entries, s)
	}
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return in.Health(e.Instance) == Dead })

	matches := map[referee.Key]Match{}
	for pair := range slices.Chunk(Pool{Entries: entries}.Waiting(in.Health), 2) {
		if len(pair) == 2 {
			match := in.Match(pair[0], pair[1])
			matches[pair[0]], matches[pair[1]] = match, match
		}
	}
	for i, e := range entries {
		if e.waits() {
			entries[i].Match = matches[e.Key]
		}
	}
	return Pool{p.Version, entries}
}

// add gives a seeker an entry. One who has one from another instance keeps its place, and its match.
func (in Instance) add(entries []Entry, s Seeker) []Entry {
	own, at := Entry{Key: s.Key, Instance: in.Name}, len(entries)
	if s.First {
		at = 0
	}
	for i, e := range entries {
		if e.Key == s.Key && e.Instance == in.Name {
			return entries
		} else if e.Key == s.Key && !in.Served[e.Match.Game] {
			own.Match, at = e.Match, i
		}
	}
	return slices.Insert(entries, at, own)
}

// Waiting returns the players who have no match, and are known to be there, from the front.
func (p Pool) Waiting(health func(instance string) Health) (keys []referee.Key) {
	listed := map[referee.Key]bool{}
	for _, e := range p.Entries {
		if e.waits() && health(e.Instance) == Alive && !listed[e.Key] {
			keys, listed[e.Key] = append(keys, e.Key), true
		}
	}
	return keys
}
