package live

import (
	"net/http"
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/realclientip/realclientip-go"
	"golang.org/x/time/rate"
)

// Limits bound what anyone can ask of a server. All but the stored ones hold for each instance.
type Limits struct {
	Sockets           int
	SocketsPerAddress int
	Watchers          int // of one game, and also the sockets of one seat

	Requests           Rate // of one socket
	Greetings          Rate // likewise
	RequestsPerAddress Rate // with each new socket as one
	GamesPerAddress    Rate
	GuessesPerAddress  Rate // of short codes that lead nowhere

	// Past either of these there is no new game. Those that there are go on.
	StoredGames, StoredBytes uint64
}

// A Rate allows a burst, and then one more at every interval.
type Rate struct {
	Burst int
	Every time.Duration
}

// DefaultLimits are those that docs/live.md states.
func DefaultLimits() Limits {
	return Limits{
		Sockets: 20_000, SocketsPerAddress: 1000, Watchers: 200,
		Requests:           Rate{200, 50 * time.Millisecond},
		Greetings:          Rate{5, 5 * time.Second},
		RequestsPerAddress: Rate{10_000, time.Millisecond},
		GamesPerAddress:    Rate{1000, 30 * time.Second},
		GuessesPerAddress:  Rate{200, 10 * time.Second},
		StoredGames:        1_000_000, StoredBytes: 1 << 30,
	}
}

func (r Rate) limiter() *rate.Limiter { return rate.NewLimiter(rate.Every(r.Every), r.Burst) }

// A visitor is everyone behind one address.
type visitor struct {
	requests, games, guesses *rate.Limiter

	sockets int // under the server's lock
}

// visitors remembers the addresses that were seen last.
type visitors struct {
	limits  Limits
	address realclientip.Strategy
	known   *lru.Cache[netip.Prefix, *visitor]
}

func newVisitors(o Options) *visitors {
	const remembered = 100_000
	known, _ := lru.New[netip.Prefix, *visitor](remembered) // Both fail only for a count below 1.
	v := &visitors{limits: o.Limits, address: realclientip.RemoteAddrStrategy{}, known: known}
	if forwarded, err := realclientip.NewRightmostTrustedCountStrategy("X-Forwarded-For", o.Proxies); err == nil {
		v.address = realclientip.NewChainStrategy(forwarded, v.address)
	}
	return v
}

func (v *visitors) of(r *http.Request) *visitor {
	// One household has a whole /64 of IPv6. Those whose address cannot be told count as one.
	const household = 64
	address, _ := netip.ParseAddr(v.address.ClientIP(r.Header, r.RemoteAddr))
	network, _ := address.Unmap().Prefix(min(address.Unmap().BitLen(), household))
	if known, ok := v.known.Get(network); ok {
		return known
	}
	fresh := &visitor{requests: v.limits.RequestsPerAddress.limiter(), games: v.limits.GamesPerAddress.limiter(), guesses: v.limits.GuessesPerAddress.limiter()}
	if known, ok, _ := v.known.PeekOrAdd(network, fresh); ok {
		return known
	}
	return fresh
}
