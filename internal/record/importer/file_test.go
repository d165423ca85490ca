package record_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAFileHoldsOneGameAtATime(t *testing.T) {
	const games, mostPerByte = record.MaxGames + 1, 3
	data := []byte(strings.Repeat("d6*\n", games))
	before := liveBytes()
	file, err := record.Open(data, morris.DefaultRules())
	if err != nil || file.Len() != games {
		t.Fatalf("got %v with error %v", file, err)
	}
	seen := 0
	for i, r := range file.All() {
		if seen += r.Game.Len(); i < games-1 {
			continue
		}
		if held := liveBytes() - before; held > mostPerByte*len(data) {
			t.Errorf("%d bytes are held for a text of %d", held, len(data))
		}
	}
	if seen != games {
		t.Errorf("saw %d moves in %d games", seen, games)
	}
	if _, err := record.Parse(data, morris.DefaultRules()); !errors.Is(err, record.ErrTooMany) {
		t.Errorf("Parse gives the error %v", err)
	}
}

func TestAFileIsRefusedWhole(t *testing.T) {
	if file, err := record.Open([]byte("1. d6 *\n1. d6 d6"), morris.DefaultRules()); file != nil || !errors.Is(err, morris.ErrOccupied) {
		t.Errorf("got %v with error %v", file, err)
	}
}
