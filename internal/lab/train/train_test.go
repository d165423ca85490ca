package train

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
)

var sixMens = source{tablebase.Packed()[0], 200, 200, blockUse{1, 1}}

func TestTrainingLearnsAndResumes(t *testing.T) {
	trainer := Trainer{Family: network.Usual, Work: t.TempDir(), Log: io.Discard}
	rounds := []round{{[]source{sixMens}, 2}}
	weights, err := trainer.train(t.Context(), rounds)
	if err != nil {
		t.Fatal(err)
	}

	// The rounded network must tell who wins on boards that it never saw.
	samples, err := trainer.samples(t.Context(), 0, sixMens, nil)
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := compile(weights)
	if err != nil {
		t.Fatal(err)
	}
	var decided, right int
	for _, s := range samples {
		if own, opp := s.stones(morris.Six); s.value != 0 && network.HeldOut(own, opp) {
			decided++
			if compiled.Advantage(s.stage, own, opp, new(network.Units)) > 0 == (s.value > 0) {
				right++
			}
		}
	}
	if decided < 500 || right < decided*9/10 {
		t.Errorf("it names the winner in %d of %d", right, decided)
	}

	if again, err := trainer.train(t.Context(), rounds); err != nil || !reflect.DeepEqual(again, weights) {
		t.Errorf("a run from the kept samples gives other weights: %v", err)
	}
}

func TestGamesFollowFromTheSeed(t *testing.T) {
	play := func() []sample {
		pl := player{stages: network.NumberingOf(morris.DefaultRules()), random: rand.New(rand.NewPCG(1, 1))}
		pl.game(morris.DefaultRules())
		pl.endgame(morris.DefaultRules())
		return pl.samples
	}
	if first := play(); len(first) < 100 || !slices.Equal(first, play()) {
		t.Errorf("the %d samples do not repeat", len(first))
	}
}

func TestPressureFadesAndChangesSides(t *testing.T) {
	line := []sample{{pressure: continues}, {pressure: continues}, {value: 5}, {pressure: continues}, {}, {value: -1}}
	addPressure(line)
	var got []int8
	for _, s := range line {
		got = append(got, s.pressure)
	}
	if want := []int8{91, -107, 0, 0, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("pressures %v, want %v", got, want)
	}
}

// version1 is a file of one sample.
const version1 = "\x00\x07\x00\x00\x00\x00\x38\x00\x09\x00\xfb\x00\xd0\x21\x87\x30"

func FuzzLoadSamples(f *testing.F) {
	f.Add([]byte(version1))
	f.Add([]byte(version1[1:]))
	f.Fuzz(func(t *testing.T, data []byte) {
		path := filepath.Join(t.TempDir(), "samples")
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		samples, err := loadSamples(path, network.Usual)
		if want := []sample{{0x700, 0x380000, 9, -5, 0}}; string(data) == version1 && !slices.Equal(samples, want) {
			t.Errorf("version 1 gives %v, %v", samples, err)
		}
		if err != nil && !strings.Contains(err.Error(), "damaged") || err == nil && len(data) != 4+sampleSize*len(samples) {
			t.Errorf("%d bytes give %d samples and %v", len(data), len(samples), err)
		}
	})
}
