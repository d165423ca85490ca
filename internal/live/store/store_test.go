package store

import (
	"errors"
	"log/slog"
	"testing"
	"time"
)

func embedded(t *testing.T, valueLife, codeLife time.Duration) *Store {
	t.Helper()
	s, err := Embed(t.TempDir(), slog.New(slog.NewTextHandler(t.Output(), nil)))
	if err == nil {
		t.Cleanup(s.Close)
		err = s.Prepare(t.Context(), valueLife, codeLife)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestOnlyTheFirstWriteOfARevisionCounts(t *testing.T) {
	s, ctx := embedded(t, time.Hour, time.Hour), t.Context()
	for revision := range uint64(2) {
		_, won := s.Write(ctx, "key", []byte("first"), revision)
		_, lost := s.Write(ctx, "key", []byte("second"), revision)
		entry, err := s.Read(ctx, "key")
		if won != nil || !errors.Is(lost, ErrConflict) || string(entry.Value) != "first" || entry.Revision != revision+1 {
			t.Errorf("revision %d: %v and %v leave %+v (%v)", revision, won, lost, entry, err)
		}
	}
	if keys, _, err := s.Size(ctx); keys != 1 {
		t.Errorf("two revisions of a key count as %d (%v)", keys, err)
	}
	if won, lost := s.Claim(ctx, "1", "first"), s.Claim(ctx, "1", "second"); won != nil || !errors.Is(lost, ErrConflict) {
		t.Errorf("two claims of a code: %v and %v", won, lost)
	}
}

func TestAValueExpires(t *testing.T) {
	s, ctx := embedded(t, 200*time.Millisecond, time.Hour), t.Context()
	_, err := s.Write(ctx, "key", []byte("value"), 0)
	for err = errors.Join(err, s.Claim(ctx, "1", "key")); err == nil; time.Sleep(20 * time.Millisecond) {
		_, err = s.Read(ctx, "key")
	}
	if key, _ := s.LookUp(ctx, "1"); !errors.Is(err, ErrMissing) || key != "key" {
		t.Errorf("got %v, and the code leads to %q", err, key)
	}
}
