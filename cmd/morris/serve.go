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
	tablesFlag
}

func (c *serveCmd) Run(ctx context.Context) error {
	// An empty address would listen on every network, as nobody asked.
	if _, _, err := net.SplitHostPort(c.Addr); err != nil {
		return fmt.Errorf("bad address %q: want HOST:PORT, such as 127.0.0.1:8080", c.Addr)
	}
	game, err := site.New(c.Tables)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Addr)
	if running := "http://" + c.Addr + "/"; err != nil && c.Open && servesMorris(ctx, running) {
		fmt.Println(running)
		return openBrowser(running)
	}
	if refusal, ok := errors.AsType[*net.OpError](err); ok {
		return fmt.Errorf("cannot listen on %s (%w): choose another address with --addr", c.Addr, refusal.Err)
	} else if err != nil {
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
	return game.Serve(ctx, listener)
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
