package store

import (
	"log/slog"
	"math/rand/v2"
	"path/filepath"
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
	check := func(t *testing.T, damaged files, name string, from, to int) {
		t.Helper()
		f, log := folderAt(damaged.laidOut(t))
		s, _ := open(t, f)
		said, got := log.String(), contents(t, s)
		if filepath.Ext(name) != ".blk" {
			from, to = 0, 0
		}
		m.wantOnlyTouched(t, got, said, all[name], from, to)
		if string(filesOf(t, f.Dir)[name]) != string(damaged[name]) {
			t.Error("the old file has been changed")
		} else if name == "" && strings.Contains(said, "ERROR") {
			t.Errorf("with no damage the log is %s", said)
		}
		goesOn(t, f, s, got)
	}
	check(t, all, "", 0, 0)
	eachDamage(t, all, check)
}
