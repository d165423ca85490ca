package main

import (
	"context"
	"fmt"
	"net"
	"net/http"

	"example.com/morris/internal/site"
)

type serveCmd struct {
	Addr string `default:"127.0.0.1:9246" placeholder:"HOST:PORT" help:"Where to listen (default: ${default})."`
	tablesFlag
}

func (c *serveCmd) Run(ctx context.Context) error {
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	go http.Serve(listener, http.FileServerFS(site.Dist()))
	<-ctx.Done()
	return nil
}
