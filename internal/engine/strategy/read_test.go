package strategy

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
)

// version1 is a strategy for six men's with flying. It is never changed.
func version1(t testing.TB) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/six-v1.bin")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

var six = morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: 50}

// readAll reads every part.
func readAll(file []byte) error {
	s, err := Parse(file)
	if err != nil {
		return err
	}
	return s.Check()
}

func TestEveryFaultOfAFileIsNamed(t *testing.T) {
	file := version1(t)
	changed := func(at int) []byte {
		file := bytes.Clone(file)
		file[at] ^= 2
		return file
	}
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"sound":       {file, nil},
		"empty":       {nil, ErrNotStrategy},
		"a page":      {[]byte("<!doctype html>"), ErrNotStrategy},
		"too large":   {append(bytes.Clone(file), make([]byte, MaxSize)...), ErrNotStrategy},
		"newer":       {changed(len(magic)), ErrVersion},
		"cut short":   {file[:len(file)-1], ErrDamaged},
		"too long":    {append(bytes.Clone(file), 0), ErrDamaged},
		"in its end":  {changed(len(file) - 1), ErrDamaged},
		"in its rows": {changed(1000), ErrDamaged},

		"a part twice": {Index{Rules: WithoutDraws(six), Parts: []Part{{Until: 3}, {Until: 3}}}.Bytes(), ErrDamaged},
		"a house rule": {Index{Rules: morris.Rules{Variant: morris.Six, TakeFromMills: true}}.Bytes(), ErrRules},
		"another game": {Index{Rules: morris.Rules{Variant: morris.Twelve}}.Bytes(), ErrRules},
		"a draw limit": {Index{Rules: six}.Bytes(), ErrRules},
	} {
		if err := readAll(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	index, _, _ := ParseIndex(file)
	for at := len(magic) + 1; at < len(index.Bytes()); at++ {
		if _, _, err := ParseIndex(changed(at)); !errors.Is(err, ErrDamaged) {
			t.Errorf("byte %d of the index: got %v", at, err)
		}
	}
}

func TestPartsAreFetchedAsTheGameNeedsThem(t *testing.T) {
	index, parts, err := Split(version1(t))
	if err != nil {
		t.Fatal(err)
	}
	var fetched []int
	offline := errors.New("offline")
	s := Open(index, func(p Part) ([]byte, error) {
		if fetched = append(fetched, slices.Index(index.Parts, p)); len(fetched) == 1 {
			return nil, offline
		}
		return parts[slices.Index(index.Parts, p)], nil
	})
	for _, want := range []error{offline, nil, nil} {
		if options, err := s.Options(six.Start()); !errors.Is(err, want) || (len(options) == 0) != (want != nil) {
			t.Errorf("got %v (%v), want the error %v", options, err, want)
		}
	}
	if !slices.Equal(fetched, []int{0, 0}) {
		t.Errorf("it fetched the parts %v, want the first, and again after the failure", fetched)
	}
}

func TestAGameIsFollowedOnlyFromTheStartAndByOptions(t *testing.T) {
	s, err := Parse(version1(t))
	if err != nil {
		t.Fatal(err)
	}
	game := morris.NewGame(six.Start())
	for strayed := false; !strayed; {
		p := game.Position()
		options, err := s.Options(p)
		if err != nil {
			t.Fatal(err)
		}
		move := options[0]
		if others := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return slices.Contains(options, m) }); game.Len() >= 4 && len(others) > 0 {
			move, strayed = others[0], true
		}
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		}
		for side, want := range map[morris.Color]bool{p.Turn(): !strayed, p.Turn().Opponent(): true} {
			if got, err := s.Followed(game, side); got != want || err != nil {
				t.Errorf("%v as %v: got %t (%v)", game.Moves(), side, got, err)
			}
		}
	}
	for start, want := range map[morris.Position]bool{
		morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: 7}.Start():        true,
		morris.Rules{Variant: morris.Six, Flying: true, Repetition: true}.Start():    true,
		morris.Rules{Variant: morris.Six, Flying: true, TakeFromMills: true}.Start(): false,
		morris.Rules{Variant: morris.Six, DrawLimit: 50}.Start():                     false,
		morris.DefaultRules().Start():                                                false,
		game.PositionAt(2):                                                           false,
	} {
		if got, err := s.Followed(morris.NewGame(start), morris.White); got != want || err != nil {
			t.Errorf("from %v under %v: got %t (%v)", start, start.Rules(), got, err)
		}
	}
}

func FuzzFile(f *testing.F) {
	f.Add(Index{Rules: morris.Rules{Variant: morris.Six}, Parts: []Part{{Until: 3}}}.Bytes())
	f.Fuzz(func(t *testing.T, file []byte) {
		if err := readAll(file); err != nil && !errors.Is(err, ErrNotStrategy) && !errors.Is(err, ErrVersion) && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrRules) {
			t.Errorf("the error has no name: %v", err)
		}
	})
}

// Checksums keep FuzzFile from the stages' data, so this test writes valid ones.
func FuzzStageData(f *testing.F) {
	bans := []Entry{{KeyOf(0, 0), Bands / 2}}
	f.Add((&StageData{Stage: Stage{1, 0, 11}, Bans: NewFilter(bans, new([Bands]int64), slices.Values([][]Entry{}))}).Bytes())
	f.Fuzz(func(t *testing.T, stages []byte) {
		file, err := Write(morris.Rules{Variant: morris.Six, Flying: true}, []Draft{{1, new(network.RowWeights), [][]byte{stages}}})
		if err != nil {
			t.Fatal(err)
		}
		s, err := Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		if options, err := s.Options(six.Start()); len(options) == 0 && !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrNotCovered) {
			t.Errorf("no options, and the error %v", err)
		}
	})
}
