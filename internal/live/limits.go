package live

import (
	"time"

	"golang.org/x/time/rate"
)

// Limits bound what anyone can ask of a server. All but the stored ones hold for each instance.
type Limits struct {
	Sockets           int
	SocketsPerAddress int
	Watchers          int // of one game; it also bounds the sockets of one seat or one player
	GamesPerPlayer    int // on a player's list
	RoomsPerPlayer    int

	Requests           Rate // of one socket
	Greetings          Rate // of one socket
	RequestsPerAddress Rate // a new socket counts as one
	GamesPerAddress    Rate // invitations and rooms
	PairingsPerAddress Rate // searches of the pool, and the members and games of rooms
	GuessesPerAddress  Rate // of short codes that lead nowhere

	// Past either of these no new game begins, but existing games go on.
	StoredKeys, StoredBytes uint64
}

// A Rate allows a burst, and then one more at every interval.
type Rate struct {
	Burst int
	Every time.Duration
}

// DefaultLimits are those that docs/hosting.md states.
func DefaultLimits() Limits {
	return Limits{
		Sockets: 20_000, SocketsPerAddress: 2000, Watchers: 2000, GamesPerPlayer: 500, RoomsPerPlayer: 100,
		Requests:           Rate{200, 50 * time.Millisecond},
		Greetings:          Rate{5, 5 * time.Second},
		RequestsPerAddress: Rate{10_000, time.Millisecond},
		GamesPerAddress:    Rate{1000, 30 * time.Second},
		PairingsPerAddress: Rate{20_000, 2 * time.Second},
		GuessesPerAddress:  Rate{1000, 10 * time.Second},
		StoredKeys:         3_000_000, StoredBytes: 1 << 30,
	}
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Every(r.Every), r.Burst) }
