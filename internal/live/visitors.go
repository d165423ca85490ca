package live

import (
	"net/http"
	"net/netip"

	"github.com/realclientip/realclientip-go"
	"golang.org/x/time/rate"
)

// LocalProxy is the [Options.Proxies] that takes a peer on loopback for a proxy, and any other
// peer for the visitor. Only a program on this machine can then name an address.
const LocalProxy = -1

// A visitor is everyone behind one address.
type visitor struct {
	requests, games, pairings, guesses *rate.Limiter

	sockets int // under the lock of the service
}

// maxVisitors is how many addresses are remembered: those that were seen last.
const maxVisitors = 100_000

func (s *Server) visitorOf(r *http.Request) *visitor {
	// One household has a whole /64 of IPv6. Those whose address cannot be told count as one.
	const household = 64
	address := addressOf(r, s.options.Proxies)
	network, _ := address.Prefix(min(address.BitLen(), household))
	if known, ok := s.visitors.Get(network); ok {
		return known
	}
	limits := s.options.Limits
	fresh := &visitor{
		requests: limits.RequestsPerAddress.limiter(), games: limits.GamesPerAddress.limiter(),
		pairings: limits.PairingsPerAddress.limiter(), guesses: limits.GuessesPerAddress.limiter(),
	}
	if known, ok, _ := s.visitors.PeekOrAdd(network, fresh); ok {
		return known
	}
	return fresh
}

// addressOf returns the address that the outermost trusted proxy saw, or else the peer's.
func addressOf(r *http.Request, proxies int) netip.Addr {
	read := func(from realclientip.Strategy) netip.Addr {
		address, _ := netip.ParseAddr(from.ClientIP(r.Header, r.RemoteAddr))
		return address.Unmap()
	}
	peer := read(realclientip.RemoteAddrStrategy{})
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
