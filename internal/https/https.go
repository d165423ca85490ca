// Package https serves a site under a domain name, with a certificate that it gets
// from an ACME authority and renews. docs/hosting.md describes it for a host.
//
// CertMagic does the protocol, chooses when to renew, and backs off after a failure.
// This package gives it a storage that cannot fail, and says in the log what it did.
package https

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"path/filepath"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/site"
)

// LetsEncrypt is the directory of the authority that most sites want.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

const (
	saveRetry = 5 * time.Second

	// orderRetry is the wait after one of the few failures that CertMagic does not retry by
	// itself.
	orderRetry = 15 * time.Minute
)

// A Server is one site's HTTPS, and the plain HTTP that leads to it.
type Server struct {
	// Public is where visitors find the site. Its host name is one that [ParseDomain] gave.
	Public *url.URL

	// Secure and Plain are the TCP listeners that the world reaches as ports 443 and 80.
	// The authority needs either one to check the name.
	Secure, Plain net.Listener

	Directory string // the authority's URL
	Folder    string // for the certificate, its key and the account with the authority
	Log       *slog.Logger

	// Tests set these.
	roots      *x509.CertPool
	checkEvery time.Duration
}

// Serve answers requests until ctx is done, as [site.Serve] does. It orders a certificate
// at once, unless it has one. Until then handshakes fail.
func (s *Server) Serve(ctx context.Context, handler http.Handler) error {
	files := openStorage(filepath.Join(s.Folder, s.Public.Hostname()+".json.gz"), s.Log)
	defer files.close()
	config, issuer, cache := s.configure(files)
	defer cache.Stop()
	secure := config.TLSConfig()
	// A browser opens its WebSockets with HTTP/1.1, since Go does not offer them over HTTP/2.
	secure.NextProtos = append([]string{"h2", "http/1.1"}, secure.NextProtos...)

	tasks, ctx := errgroup.WithContext(ctx)
	tasks.Go(func() error { return site.Serve(ctx, tls.NewListener(s.Secure, secure), handler) })
	tasks.Go(func() error { return site.Serve(ctx, s.Plain, issuer.HTTPChallengeHandler(redirect(s.Public))) })
	tasks.Go(func() error {
		for {
			if s.manage(ctx, config, cache) || !sleep(ctx, orderRetry) {
				return nil
			}
		}
	})
	for sleep(ctx, cmp.Or(s.checkEvery, saveRetry)) {
		files.flush()
	}
	return tasks.Wait()
}

// configure sets CertMagic up. Until it is stopped, the cache renews what it holds.
func (s *Server) configure(files *storage) (config *certmagic.Config, issuer *certmagic.ACMEIssuer, cache *certmagic.Cache) {
	silent := zap.NewNop() // Its own log has visitors' addresses, and a dozen lines for an order.
	ready := make(chan struct{})
	defer close(ready)
	cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert:   func(certmagic.Certificate) (*certmagic.Config, error) { <-ready; return config, nil },
		RenewCheckInterval: s.checkEvery,
		Logger:             silent,
	})
	config = certmagic.New(cache, certmagic.Config{
		Storage:             files,
		DisableStorageCheck: true,
		DefaultServerName:   s.Public.Hostname(),                         // for a health check by address
		OCSP:                certmagic.OCSPConfig{DisableStapling: true}, // Let's Encrypt no longer has OCSP.
		Logger:              silent,
		OnEvent: func(ctx context.Context, event string, data map[string]any) error {
			s.report(ctx, files, event, data)
			return nil
		},
	})
	// For a challenge CertMagic tries to listen by itself. Finding these taken, it leaves the answer to us.
	secure, plain := s.Secure.Addr().(*net.TCPAddr), s.Plain.Addr().(*net.TCPAddr)
	var host string
	if !secure.IP.IsUnspecified() {
		host = secure.IP.String()
	}
	issuer = certmagic.NewACMEIssuer(config, certmagic.ACMEIssuer{
		CA: s.Directory, Agreed: true, TrustedRoots: s.roots, Logger: silent,
		ListenHost: host, AltTLSALPNPort: secure.Port, AltHTTPPort: plain.Port,
	})
	config.Issuers = []certmagic.Issuer{issuer}
	return config, issuer, cache
}

// manage waits for a certificate, and reports whether CertMagic now serves and renews it.
// The calls named Async return when they are done, and try again until then. ManageAsync
// would do all this, but tells neither when it has finished nor that it has failed.
func (s *Server) manage(ctx context.Context, config *certmagic.Config, cache *certmagic.Cache) bool {
	name := s.Public.Hostname()
	if config.ObtainCertAsync(ctx, name) != nil {
		return false // Each failed order is in the log.
	}
	certificate, err := config.CacheManagedCertificate(ctx, name)
	if err == nil && certificate.Expired() { // It cannot wait for the cache's next check.
		cache.Remove([]string{certificate.Hash()})
		if config.RenewCertAsync(ctx, name, false) != nil {
			return false
		}
		_, err = config.CacheManagedCertificate(ctx, name)
	}
	if err != nil {
		s.Log.Error("the certificate cannot be used", "error", err)
		return false
	}
	s.Log.Info("the site is online", "url", s.Public)
	return true
}

// report logs one of CertMagic's events. At the end of an order the storage is whole, so it is saved then.
func (s *Server) report(ctx context.Context, files *storage, event string, data map[string]any) {
	switch {
	case event == "cert_obtaining":
		s.Log.Info("ordering a certificate", "domain", s.Public.Hostname(), "from", s.Directory)
	case event == "cert_obtained":
		files.save()
		s.Log.Info("got a certificate", "domain", s.Public.Hostname())
	case event == "cert_failed" && ctx.Err() == nil:
		files.save() // It may have a new account.
		s.Log.Error("the order of a certificate failed, and will be tried again; the name must lead to this machine, with port 80 or 443 open",
			"domain", s.Public.Hostname(), "error", data["error"])
	}
}

// redirect sends every request to the same path on the site, whatever host it names.
func redirect(public *url.URL) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		to := url.URL{Scheme: public.Scheme, Host: public.Host, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
	})
}

// sleep waits for a time, and reports false if ctx is done first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
