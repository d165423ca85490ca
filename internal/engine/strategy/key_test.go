package strategy

import (
	"math/rand/v2"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// The solver's index has symmetries of its own.
func TestAKeyIsTheLeastImage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range morris.Variants() {
		board := sector.BoardOf(v)
		for range 2000 {
			ours := morris.Set(random.Uint64()&random.Uint64()) & v.Board().Points()
			theirs := morris.Set(random.Uint64()&random.Uint64()) & v.Board().Points() &^ ours
			key, least := KeyOf(ours, theirs), ^Key(0)
			for s := range sector.Symmetries {
				ours, theirs := board.Set(board.Image(s, board.Mask(ours))), board.Set(board.Image(s, board.Mask(theirs)))
				if least = min(least, Key(rings(ours)|rings(theirs)<<24)); KeyOf(ours, theirs) != key {
					t.Fatalf("%v against %v has another key than its image", ours, theirs)
				}
			}
			if key != least {
				t.Fatalf("%v against %v: key %x, want %x", ours, theirs, key, least)
			}
		}
	}
}
