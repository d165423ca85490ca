package tablebase

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

var (
	sixRules = morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: 50}
	threes   = sector.Sector{Mover: 3, Other: 3}
)

// fixture returns tables as each version of the format first wrote them. The files
// are never written again: every later program must read them.
func fixture(t testing.TB) pack {
	t.Helper()
	var data []byte
	for _, name := range []string{"testdata/v1.mtp", "testdata/v2.mtp"} {
		tables, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		data = append(data, tables...)
	}
	source, err := ReadPack(data)
	if err != nil {
		t.Fatal(err)
	}
	tables, _ := source.(pack)
	return tables
}

func readAll(source Source, rules morris.Rules, sec sector.Sector) (all []Cell, err error) {
	table, err := Open(source, rules, sec)
	if err != nil {
		return nil, err
	}
	for block := range table.Blocks() {
		cells, err := table.Cells(block)
		if err != nil {
			return nil, err
		}
		all = append(all, cells...)
	}
	return all, nil
}

func readThrees(data []byte) ([]Cell, error) {
	return readAll(pack{FileName(sixRules, threes, 0): data}, sixRules, threes)
}

func named(err error) bool {
	return slices.ContainsFunc([]error{ErrNotTable, ErrVersion, ErrForeign, ErrTruncated, ErrDamaged},
		func(fault error) bool { return errors.Is(err, fault) })
}

func TestEveryVersionStillOpensWhole(t *testing.T) {
	morabaraba := morris.Rules{Variant: morris.Morabaraba, Flying: true, DrawLimit: 50}
	fromMills := morris.Rules{Variant: morris.Nine, Flying: true, DrawLimit: 50, TakeFromMills: true}
	for name, want := range map[tableKey]struct {
		counts Counts
		plies  int // of all stored cells together
	}{
		{sixRules, threes}: {Counts{84296, 71984, 3880}, 11174},
		{sixRules, sector.Sector{Mover: 2, Other: 3, MoverHand: 1}}:              {Counts{9992, 30296, 3392}, 0},
		{morris.DefaultRules(), sector.Sector{Mover: 3, Other: 5}}:               {Counts{100512, 40933248, 152616}, 31683},
		{morris.DefaultRules(), sector.Sector{Mover: 3, Other: 5, MoverHand: 1}}: {Counts{360, 41186016, 0}, 0},
		{morabaraba, sector.Sector{Mover: 4, Other: 3}}:                          {Counts{2523980, 9451724, 137936}, 294907},
		{fromMills, sector.Sector{Mover: 2, Other: 3, MoverHand: 1}}:             {Counts{294876, 2976, 127188}, 0},
	} {
		table, err := Open(fixture(t), name.rules, name.sector)
		if err != nil {
			t.Fatal(err)
		}
		cells, err := readAll(fixture(t), name.rules, name.sector)
		if err != nil {
			t.Fatal(err)
		}
		var n [Win + 1]int64
		plies := 0
		for i, cell := range cells {
			n[cell.Value()] += int64(table.codec.board.Weight(table.codec.rows[i/table.codec.columns]))
			plies += cell.Distance()
		}
		if got := (Counts{n[Win], n[Draw], n[Loss]}); got != want.counts || table.Counts != got || plies != want.plies {
			t.Errorf("%v: counts %v, header %v and %d plies, want %v", name, got, table.Counts, plies, want)
		}
	}
}

func TestEveryChangedOrMissingByteIsANamedError(t *testing.T) {
	sound := fixture(t)[FileName(sixRules, threes, 0)]
	for i := range sound {
		damaged := bytes.Clone(sound)
		damaged[i] ^= 1 << (i % 8)
		for _, data := range [][]byte{damaged, sound[:i]} {
			table, err := Open(pack{FileName(sixRules, threes, 0): data}, sixRules, threes)
			if err == nil {
				err = table.CheckAll()
			}
			if !named(err) {
				t.Fatalf("byte %d of %d (of %d): %v", i, len(data), len(sound), err)
			}
		}
	}
}

func TestFaultsHaveTheirOwnNames(t *testing.T) {
	sound := fixture(t)[FileName(sixRules, threes, 0)]
	changed := func(at int) []byte { return slices.Concat(sound[:at], []byte{sound[at] + 1}, sound[at+1:]) }
	foreign, _ := randomTable(t, morris.Rules{Variant: morris.Six, Flying: true}, threes, 9)
	for want, data := range map[error][]byte{
		ErrNotTable: []byte("<!doctype html>"), ErrVersion: changed(len(magic) + 1), ErrForeign: foreign,
		ErrTruncated: sound[:len(sound)-1], ErrDamaged: changed(len(sound) - 9),
	} {
		if _, err := readThrees(data); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestReadingAcrossVolumes(t *testing.T) {
	first := make([]byte, VolumeSize)
	first[VolumeSize-1] = 'a'
	source := pack{FileName(sixRules, threes, 0): first}
	file := volumes{source, tableKey{sixRules, threes}}
	if _, err := file.read(VolumeSize-1, 3); !errors.Is(err, ErrTruncated) || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("without the second volume: %v, want only ErrTruncated", err)
	}
	source[FileName(sixRules, threes, 1)] = []byte("bcd")
	if got, err := file.read(VolumeSize-1, 3); string(got) != "abc" {
		t.Errorf("got %q, %v", got, err)
	}
}

// FuzzTable wants a named error or the right cells from any file.
func FuzzTable(f *testing.F) {
	sound := fixture(f)[FileName(sixRules, threes, 0)]
	want, err := readThrees(sound)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sound)
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := ReadPack(data); err != nil && !named(err) {
			t.Errorf("as a pack: %v", err)
		}
		if got, err := readThrees(data); !named(err) && !slices.Equal(got, want) {
			t.Errorf("wrong cells, with error %v", err)
		}
	})
}

// FuzzBlock goes behind the checksums, where a forged file would: decoding must
// not panic, whatever the model and the block.
func FuzzBlock(f *testing.F) {
	f.Add([]byte{9, 200, 4, 127, 1}, []byte{255, 255, 255, 255, 255, 255, 255, 255}, uint8(50), false)
	f.Add([]byte{}, []byte{0x80, 7}, uint8(0), true)
	f.Fuzz(func(t *testing.T, model, payload []byte, longest uint8, placing bool) {
		h := Header{Rules: sixRules, Sector: threes, Longest: int(longest)}
		if placing {
			h.Sector.MoverHand = 1
		}
		c := newCodec(h)
		if err := c.model.unpack(model); err != nil {
			return
		}
		for _, cell := range c.decode(0, payload) {
			if cell.Value() < Loss || cell.Value() > Win {
				t.Fatalf("cell %#x", cell)
			}
		}
	})
}
