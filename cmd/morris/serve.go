package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"

	"example.com/morris/internal/site"
)

// The default port is fixed because a browser keeps saved games by origin.
type serveCmd struct {
	Addr string `default:"127.0.0.1:9246" placeholder:"HOST:PORT" help:"Where to listen (default: ${default})."`
	Open bool   `help:"Open the game in a browser, also if another Morris already serves it there."`
	urlFlag
	tablesFlag
	liveFlags
}

func (c *serveCmd) Run(ctx context.Context) error {
	game, err := c.site(c.Tables)
	if err != nil {
		return err
	}
	listener, err := listen("--addr", c.Addr)
	if running := "http://" + c.Addr + "/"; err != nil && c.Open && servesMorris(ctx, running) {
		fmt.Println(running)
		return openBrowser(running)
	}
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	wait, err := c.startLive(ctx, game)
	if err != nil {
		return err
	}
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
	err = site.Serve(ctx, listener, game)
	stop()
	wait()
	return err
}

// listen opens the address that a flag gives.
func listen(flag, address string) (net.Listener, error) {
	// An empty address would listen on every network, as nobody asked.
	if _, _, err := net.SplitHostPort(address); err != nil {
		return nil, fmt.Errorf("bad address %q: want HOST:PORT, such as 127.0.0.1:8080", address)
	}
	listener, err := net.Listen("tcp", address)
	if refusal, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w): choose another address with %s", address, refusal.Err, flag)
	}
	return listener, err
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
