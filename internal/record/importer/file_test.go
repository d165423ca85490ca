package importer_test

import (
	"bytes"
	"errors"
	"runtime"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record/importer"
)

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAFileHoldsOneGameAtATime(t *testing.T) {
	const games, mostPerByte = importer.MaxGames + 1, 3
	const enough = 10_000 // Holding so many games would take many times the limit.
	data := []byte(strings.Repeat("d6*\n", games))
	before := liveBytes()
	records, count, err := importer.Read(bytes.NewReader(data), morris.DefaultRules())
	if err != nil || count != games {
		t.Fatalf("got %d games with error %v", count, err)
	}
	seen := 0
	for r := range records {
		if seen += r.Game.Len(); seen < enough {
			continue
		}
		if held := liveBytes() - before; held > mostPerByte*len(data) {
			t.Errorf("%d bytes are held for a text of %d", held, len(data))
		}
		break
	}
	if seen != enough {
		t.Errorf("saw only %d moves", seen)
	}
	if _, err := importer.Parse(data, morris.DefaultRules()); !errors.Is(err, importer.ErrTooMany) {
		t.Errorf("Parse gives the error %v", err)
	}
}

func TestAFileIsRefusedWhole(t *testing.T) {
	if records, count, err := importer.Read(strings.NewReader("1. d6 *\n1. d6 d6"), morris.DefaultRules()); records != nil || !errors.Is(err, morris.ErrOccupied) {
		t.Errorf("got %d games with error %v", count, err)
	}
}
