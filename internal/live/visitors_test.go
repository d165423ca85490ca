package live

import (
	"net/http"
	"testing"
)

func forwardedRequest(peer string, forwardedFor ...string) *http.Request {
	return &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": forwardedFor}}
}

func TestWhoseAddressCounts(t *testing.T) {
	for _, c := range []struct {
		name    string
		proxies int
		request *http.Request
		want    string
	}{
		{"a proxy on this machine", LocalProxy, forwardedRequest("127.0.0.1:1", "192.0.2.1"), "192.0.2.1"},
		{"the same over IPv6", LocalProxy, forwardedRequest("[::1]:1", "2001:db8::1"), "2001:db8::1"},
		{"the same on a socket for both", LocalProxy, forwardedRequest("[::ffff:127.0.0.2]:1", "::ffff:192.0.2.1"), "192.0.2.1"},
		{"what the visitor wrote before it", LocalProxy, forwardedRequest("127.0.0.1:1", "192.0.2.9, 192.0.2.1"), "192.0.2.1"},
		{"or in a header of its own", LocalProxy, forwardedRequest("127.0.0.1:1", "192.0.2.9", "192.0.2.1"), "192.0.2.1"},
		{"a last entry that is no address", LocalProxy, forwardedRequest("127.0.0.1:1", "192.0.2.9, unknown"), "127.0.0.1"},
		{"a last entry that is loopback", LocalProxy, forwardedRequest("127.0.0.1:1", "192.0.2.9, 127.0.0.3"), "127.0.0.3"},
		{"a browser on this machine", LocalProxy, forwardedRequest("127.0.0.1:1"), "127.0.0.1"},
		{"another machine", LocalProxy, forwardedRequest("198.51.100.1:1", "192.0.2.1"), "198.51.100.1"},
		{"one on a private network", LocalProxy, forwardedRequest("10.0.0.1:1", "192.0.2.1"), "10.0.0.1"},
		{"one that claims to be this one", LocalProxy, forwardedRequest("10.0.0.1:1", "192.0.2.1, 127.0.0.1"), "10.0.0.1"},
		{"no proxies", 0, forwardedRequest("127.0.0.1:1", "192.0.2.1"), "127.0.0.1"},
		{"one proxy anywhere", 1, forwardedRequest("10.0.0.1:1", "192.0.2.9, 192.0.2.1"), "192.0.2.1"},
		{"two proxies", 2, forwardedRequest("127.0.0.1:1", "192.0.2.9, 192.0.2.1, 10.0.0.1"), "192.0.2.1"},
		{"fewer than were promised", 2, forwardedRequest("10.0.0.1:1", "192.0.2.1"), "10.0.0.1"},
	} {
		if got := addressOf(c.request, c.proxies); got.String() != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestOneVisitorsGuessesLockNobodyElseOutBehindALocalProxy(t *testing.T) {
	s := New(nil, Options{Proxies: LocalProxy, Limits: DefaultLimits()})
	mayGuess := func(address string) bool {
		return s.visitorOf(forwardedRequest("127.0.0.1:1", address)).guesses.Allow()
	}
	for range DefaultLimits().GuessesPerAddress.Burst {
		mayGuess("2001:db8::1")
	}
	if mayGuess("2001:db8::2") {
		t.Error("the same household may go on guessing")
	}
	if !mayGuess("2001:db8:0:1::1") || !mayGuess("192.0.2.1") {
		t.Error("another visitor is locked out")
	}
}
