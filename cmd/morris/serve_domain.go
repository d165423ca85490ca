package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"

	"example.com/morris/internal/https"
	"example.com/morris/internal/site"
)

// domainFlags put serve on the internet with no proxy.
type domainFlags struct {
	Domain   *string `placeholder:"NAME" help:"Serve HTTPS under this name, with a certificate that is got and renewed for you. This accepts the authority's terms."`
	HTTPAddr *string `name:"http-addr" placeholder:"HOST:PORT" help:"With --domain, where to listen for HTTP and redirect it (default: :80)."`
	ACME     *string `name:"acme" placeholder:"URL" help:"With --domain, the directory of the certificate authority (default: that of Let's Encrypt)."`
}

// Validate refuses flags that contradict each other. Kong calls it.
func (c *serveCmd) Validate() error {
	switch domain := c.Domain != nil; {
	case !domain && c.HTTPAddr != nil:
		return errors.New("--http-addr needs --domain")
	case !domain && c.ACME != nil:
		return errors.New("--acme needs --domain")
	case domain && c.Open:
		return errors.New("--domain and --open can't be used together")
	case domain && c.Proxies != nil && *c.Proxies != 0:
		return errors.New("--domain and --proxies can't be used together: behind a proxy, leave HTTPS to it and give --url")
	}
	return nil
}

// httpsServer returns the server that the flags describe, without its listeners.
func (c *serveCmd) httpsServer() (*https.Server, error) {
	name, err := https.ParseDomain(*c.Domain)
	if err != nil {
		return nil, fmt.Errorf("--domain: %w", err)
	}
	// The port of --addr is not the public one: mostly a router or a container forwards 443 to it.
	public, err := site.ParseAddress(cmp.Or(c.URL, "https://"+name))
	if err != nil || public.Scheme != "https" || public.Hostname() != name || public.Path != "" && public.Path != "/" {
		return nil, fmt.Errorf("with --domain, --url can only add a port, as in https://%s:8443/", name)
	}
	public.Path = "/"
	directory := valueOr(c.ACME, https.LetsEncrypt)
	if u, err := url.Parse(directory); err != nil || u.Scheme != "https" || u.Host == "" {
		return nil, fmt.Errorf("--acme: bad address %q: want one like %s", directory, https.LetsEncrypt)
	}
	return &https.Server{
		Public:    public,
		Directory: directory,
		Folder:    filepath.Join(c.folder(), "certificates"),
		Log:       stderrLog(),
	}, nil
}

func (c *serveCmd) serveDomain(ctx context.Context) error {
	server, err := c.httpsServer()
	if err != nil {
		return err
	}
	game, err := urlFlag{server.Public.String()}.site(c.Tables)
	if err != nil {
		return err
	}
	if server.Secure, err = listen("--addr", valueOr(c.Addr, ":443")); err != nil {
		return err
	}
	if server.Plain, err = listen("--http-addr", valueOr(c.HTTPAddr, ":80")); err != nil {
		return err
	}
	// Trust no X-Forwarded-For. A proxy cannot add it inside TLS, so even from loopback it would
	// be the visitor's own.
	c.Proxies = new(0)
	stopLive, err := c.startLive(ctx, game)
	if err != nil {
		return err
	}
	defer stopLive()
	fmt.Println(server.Public)
	server.Log.Info("listening", "https", server.Secure.Addr(), "http", server.Plain.Addr())
	defer c.startSolve(ctx)()
	return server.Serve(ctx, game)
}
