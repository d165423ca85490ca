package store

import (
	"bytes"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/nats-io/nats-server/v2/server"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folderAt returns a folder, and what it logs.
func folderAt(dir string) (Folder, *bytes.Buffer) {
	var log bytes.Buffer
	return Folder{dir, slog.New(slog.NewTextHandler(&log, nil))}, &log
}

// open returns a store that is closed when the test ends, or earlier by stop.
func open(t *testing.T, p Backend) (_ Store, stop func()) {
	t.Helper()
	s, err := p.Open(t.Context())
	must(t, err)
	stop = sync.OnceFunc(s.Close)
	t.Cleanup(stop)
	return s, stop
}

func startNATS(t *testing.T, options *server.Options) *server.Server {
	t.Helper()
	options.Host, options.Port, options.NoSigs = "127.0.0.1", server.RANDOM_PORT, true
	node, err := server.NewServer(options)
	must(t, err)
	node.Start()
	t.Cleanup(node.WaitForShutdown)
	t.Cleanup(node.Shutdown)
	if !node.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	return node
}

// loneNATS starts a server as docs/hosting.md sets one up, but for some replacements.
func loneNATS(t *testing.T, oldNew ...string) NATS {
	t.Helper()
	guide, err := os.ReadFile("../../../docs/hosting.md")
	must(t, err)
	_, config, _ := strings.Cut(string(guide), "# A lone NATS\n")
	config, _, _ = strings.Cut(config, "```")
	path := filepath.Join(t.TempDir(), "nats.conf")
	must(t, os.WriteFile(path, []byte(strings.NewReplacer(oldNew...).Replace(config)), 0o600))
	options, err := server.ProcessConfigFile(path)
	must(t, err)
	options.StoreDir = t.TempDir()
	backend, err := NewNATS(strings.Replace(startNATS(t, options).ClientURL(), "//", "//morris:CHANGE-ME@", 1), slog.Default())
	must(t, err)
	return backend
}

// backends make an empty backend of each kind.
var backends = map[string]func(*testing.T) Backend{"folder": emptyFolder, "NATS": emptyNATS}

func emptyFolder(t *testing.T) Backend {
	t.Helper()
	f, _ := folderAt(t.TempDir())
	return f
}

func emptyNATS(t *testing.T) Backend {
	t.Helper()
	return loneNATS(t)
}

// A model is what a store should hold.
type model map[string]string

func contents(t *testing.T, s Store) model {
	t.Helper()
	m := model{}
	must(t, s.Each(t.Context(), func(e Entry) error {
		m[e.Key] = string(e.Value)
		return nil
	}))
	return m
}

func (m model) check(t *testing.T, s Store) {
	t.Helper()
	if diff := cmp.Diff(m, contents(t, s)); diff != "" {
		t.Fatal(diff)
	}
	if keys, _, err := s.Size(t.Context()); int(keys) != len(m) {
		t.Fatalf("%d keys count as %d (%v)", len(m), keys, err)
	}
}

// churn writes or deletes each of some keys at once, with values of a game's size.
func (m model) churn(t *testing.T, s Store, random *rand.Rand, prefix string, keys int) {
	t.Helper()
	var writes sync.WaitGroup
	for i := range keys {
		key, value := fmt.Sprint(prefix, i), []byte(strings.Repeat(fmt.Sprintf("%08x", random.Uint32()), 30+random.IntN(60)))
		if m[key] = string(value); random.IntN(10) == 0 {
			delete(m, key)
			value = nil
		}
		writes.Go(func() {
			if err := overwrite(t.Context(), s, key, value); err != nil {
				t.Error(err)
			}
		})
	}
	writes.Wait()
}

func TestAStoreHoldsWhatAMapWould(t *testing.T) {
	for name, empty := range backends {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := empty(t)
			m, random := model{}, rand.New(rand.NewPCG(1, 2))
			for range 5 {
				s, stop := open(t, p)
				m.check(t, s)
				m.churn(t, s, random, "game.", 1+random.IntN(60))
				m.check(t, s)
				stop()
			}
		})
	}
}

func TestOnlyTheFirstWriteOfARevisionCounts(t *testing.T) {
	for name, empty := range backends {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := empty(t)
			s, _ := open(t, p)
			var latest Entry
			for range 2 {
				var writes sync.WaitGroup
				won := make(chan Entry, 10)
				for i := range cap(won) {
					writes.Go(func() {
						value := fmt.Append(nil, i)
						if revision, err := s.Write(t.Context(), "key", value, latest.Revision); err == nil {
							won <- Entry{"key", value, revision}
						} else if !errors.Is(err, ErrConflict) {
							t.Error(err)
						}
					})
				}
				writes.Wait()
				must(t, s.Delete(t.Context(), "key", latest.Revision))
				got, err := s.Read(t.Context(), "key")
				if len(won) != 1 || !cmp.Equal(got, <-won) || got.Revision <= latest.Revision {
					t.Fatalf("after %+v the store has %+v (%v)", latest, got, err)
				}
				latest = got
			}
			must(t, s.Delete(t.Context(), "key", latest.Revision))
			if _, err := s.Read(t.Context(), "key"); !errors.Is(err, ErrMissing) {
				t.Errorf("a deleted key gives %v", err)
			}
		})
	}
}

func TestALoneNATSIsRefusedUnlessItShowsThatItSyncs(t *testing.T) {
	t.Parallel()
	plain, err := NewNATS(startNATS(t, &server.Options{JetStream: true, StoreDir: t.TempDir()}).ClientURL(), slog.Default())
	must(t, err)
	for name, backend := range map[string]NATS{"as it comes": plain, "every two minutes": loneNATS(t, "sync_interval: always", "sync_interval: 2m")} {
		if _, err := backend.Open(t.Context()); err == nil || !strings.Contains(err.Error(), "sync_interval: always") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := NewNATS("nats://name:pass word@[", slog.Default()); err == nil || strings.Contains(err.Error(), "pass") {
		t.Errorf("a bad address gives %v", err)
	}
}
