package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"

	"example.com/morris/internal/site"
)

// defaultAddr has a fixed port, because a browser keeps saved games by origin.
const defaultAddr = "127.0.0.1:9246"

type serveCmd struct {
	Addr        *string `placeholder:"HOST:PORT" help:"Where to listen (default: 127.0.0.1:9246). With --domain it is for HTTPS, and :443 unless given."`
	Open        bool    `help:"Open the game in a browser, also if another Morris already serves it there."`
	Solve       bool    `help:"Solve the missing tables of nine men's in the background, for Perfect and exact reviews."`
	domainFlags         // in serve_domain.go
	urlFlag
	tablesFlag
	liveFlags // in serve_live.go
}

func (c *serveCmd) Run(ctx context.Context) error {
	if c.Domain != nil {
		return c.serveDomain(ctx)
	}
	game, err := c.site(c.Tables)
	if err != nil {
		return err
	}
	addr := valueOr(c.Addr, defaultAddr)
	listener, err := listen("--addr", addr)
	if running := "http://" + addr + "/"; err != nil && c.Open && servesMorris(ctx, running) {
		fmt.Println(running)
		return openBrowser(running)
	}
	if err != nil {
		return err
	}
	stopLive, err := c.startLive(ctx, game)
	if err != nil {
		return err
	}
	defer stopLive()
	go game.PrepareGzip()
	addresses := urls(listener.Addr().(*net.TCPAddr))
	for _, url := range addresses {
		fmt.Println(url)
	}
	fmt.Fprintln(os.Stderr, "Open that address in a browser to play, and leave this window open. Ctrl-C stops the server.")
	if c.Open {
		go func() { // Some openers return only when the browser closes.
			if err := openBrowser(addresses[0]); err != nil {
				fmt.Fprintln(os.Stderr, "note:", oneLine(err.Error()))
			}
		}()
	}
	defer c.startSolve(ctx)()
	return site.Serve(ctx, listener, game)
}

// listen opens the address that a flag gives.
func listen(flag, address string) (net.Listener, error) {
	// An empty address would listen on every network, which nobody asked for.
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf("bad address %q: want HOST:PORT, such as 127.0.0.1:8080", address)
	}
	listener, err := net.Listen("tcp", address)
	if refusal, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): %s", address, refusal.Err, listenAdvice(flag, refusal))
	}
	return listener, err
}

func listenAdvice(flag string, refusal error) string {
	advice := "choose another address with " + flag
	if program, err := os.Executable(); err == nil && runtime.GOOS == "linux" && errors.Is(refusal, os.ErrPermission) {
		return fmt.Sprintf("allow ports below 1024 with `sudo setcap cap_net_bind_service=+ep %s`, or %s", program, advice)
	}
	return advice
}

// valueOr returns a flag's value if it was given, even an empty one.
func valueOr(flag *string, otherwise string) string {
	if flag == nil {
		return otherwise
	}
	return *flag
}

// urls returns the addresses to open. For a listener on every network they are
// the loopback one, and then those that a phone nearby can reach.
func urls(addr *net.TCPAddr) []string {
	url := func(ip net.IP) string { return fmt.Sprintf("http://%s/", &net.TCPAddr{IP: ip, Port: addr.Port}) }
	if !addr.IP.IsUnspecified() {
		return []string{url(addr.IP)}
	}
	all := []string{url(net.IPv4(127, 0, 0, 1))}
	networks, _ := net.InterfaceAddrs() // without them, the loopback address still serves
	for _, network := range networks {
		if n, ok := network.(*net.IPNet); ok && n.IP.To4() != nil && n.IP.IsGlobalUnicast() {
			all = append(all, url(n.IP))
		}
	}
	return all
}
