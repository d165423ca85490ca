package live

import (
	"net/http"
	"net/netip"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/realclientip/realclientip-go"
	"golang.org/x/time/rate"
)

// LocalProxy is the [Options.Proxies] that takes a peer on loopback for a proxy, and any other
// peer for the visitor. Only a program on this machine can then name an address.
const LocalProxy = -1

// A visitor is everyone behind one address.
type visitor struct {
	requests, games, guesses *rate.Limiter

	sockets int // under the lock of the service
}

// visitors remembers the addresses that were seen last.
type visitors struct {
	limits  Limits
	proxies int
	known   *lru.Cache[netip.Prefix, *visitor]
}

func newVisitors(o Options) *visitors {
	const remembered = 100_000
	known, _ := lru.New[netip.Prefix, *visitor](remembered) // It fails only for a count below 1.
	return &visitors{limits: o.Limits, proxies: o.Proxies, known: known}
}

func (v *visitors) of(r *http.Request) *visitor {
	// One household has a whole /64 of IPv6. Those whose address cannot be told count as one.
	const household = 64
	address := v.address(r)
	network, _ := address.Prefix(min(address.BitLen(), household))
	if known, ok := v.known.Get(network); ok {
		return known
	}
	fresh := &visitor{requests: v.limits.RequestsPerAddress.limiter(), games: v.limits.GamesPerAddress.limiter(), guesses: v.limits.GuessesPerAddress.limiter()}
	if known, ok, _ := v.known.PeekOrAdd(network, fresh); ok {
		return known
	}
	return fresh
}

// address returns the address that the outermost trusted proxy saw, or else the peer's.
func (v *visitors) address(r *http.Request) netip.Addr {
	read := func(from realclientip.Strategy) netip.Addr {
		address, _ := netip.ParseAddr(from.ClientIP(r.Header, r.RemoteAddr))
		return address.Unmap()
	}
	peer, proxies := read(realclientip.RemoteAddrStrategy{}), v.proxies
	if proxies == LocalProxy && peer.IsLoopback() {
		proxies = 1
	}
	if proxies < 1 {
		return peer
	}
	forwarded, _ := realclientip.NewRightmostTrustedCountStrategy("X-Forwarded-For", proxies) // It fails only for a count below 1.
	if address := read(forwarded); address.IsValid() {
		return address
	}
	return peer
}
