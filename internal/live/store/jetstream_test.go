package store

import (
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
)

// jetStreamFolder has NATS itself write a folder, as it did when it was embedded.
func jetStreamFolder(t *testing.T) (model, files) {
	t.Helper()
	dir := t.TempDir()
	node := startNATS(t, &server.Options{JetStream: true, StoreDir: dir})
	s, err := NATS{node.ClientURL(), slog.Default()}.connect(t.Context())
	must(t, err)
	defer s.Close()
	s.stream, err = s.js.CreateStream(t.Context(), jetstream.StreamConfig{Name: streamName, Subjects: []string{valuePrefix + ">"}, MaxMsgsPerSubject: 1, MaxAge: time.Hour})
	must(t, err)
	m, random := model{}, rand.New(rand.NewPCG(*damageSeed, 0))
	for range 3 {
		m.churn(t, s, random, "game.", 40)
	}
	node.Shutdown()
	node.WaitForShutdown()
	return m, filesOf(t, dir)
}

func TestTheFolderOfAnEmbeddedNATSOpensThoughItIsDamaged(t *testing.T) {
	t.Parallel()
	m, all := jetStreamFolder(t)
	for _, h := range append(slices.Collect(all.harms), harm{files: all}) {
		t.Run(h.String(), func(t *testing.T) {
			f, log := folderAt(h.laidOut(t))
			s, _ := open(t, f)
			said, got := log.String(), contents(t, s)
			if filepath.Ext(h.name) == ".blk" {
				m.wantOnlyTouched(t, got, said, all[h.name], h.from, h.to)
			} else if m.wantOnlyTouched(t, got, said, nil, 0, 0); strings.Contains(said, "ERROR") {
				t.Errorf("no game is damaged, but the log is %s", said)
			}
			if string(filesOf(t, f.Dir)[h.name]) != string(h.files[h.name]) {
				t.Error("the old file has been changed")
			}
			goesOn(t, f, s, got)
		})
	}
}
