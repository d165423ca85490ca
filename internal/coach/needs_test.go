package coach_test

import (
	"reflect"
	"testing"

	"example.com/morris/internal/coach"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/tablebase/local"
)

const sevenAgainstThree = `[Position "WW./.W./W../W..B../W../..W/BB. w 0 0 0"] d7-g7`

func TestWhatAReviewNeeds(t *testing.T) {
	name := network.Coach.FileName()
	for text, want := range map[string]coach.Needs{
		"a7 d6":                    {[]string{"extracts/opening.mtp"}, name},
		missedWin:                  {nil, name},
		sevenAgainstThree:          {[]string{"extracts/7v3.mtp", "extracts/few.mtp"}, name},
		`[DrawLimit "0"] a7 d6`:    {nil, name},
		`[Flying "no"] a7 d6`:      {},
		`[Variant "twelve"] a7 d6`: {},
	} {
		if got := coach.NeedsOf(game(t, text)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestNoReviewNeedsOver8MB(t *testing.T) {
	opening, ending := coach.NeedsOf(game(t, "a7")), coach.NeedsOf(game(t, sevenAgainstThree))
	size := len(trained.Bytes(network.Coach))
	for _, name := range append(opening.Extracts, ending.Extracts...) {
		file, err := local.Extracts.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		size += len(file)
	}
	if size > 8_000_000 {
		t.Errorf("the files have %d bytes", size)
	}
}

func TestTheNetworkGradesOnlyItsOwnGame(t *testing.T) {
	const moves = `[Position "WW./B.W/.B./B..W../.B./W.B/... w 4 4 0"] a1`
	for text, differs := range map[string]bool{moves: true, `[Flying "no"]` + moves: false} {
		sharper := master()
		sharper.Network = trained.Coach()
		if g := game(t, text); reflect.DeepEqual(review(t, sharper, g), review(t, master(), g)) == differs {
			t.Errorf("%s: the network should make a difference: %v", text, differs)
		}
	}
}
