package strategy

import (
	"math/rand/v2"
	"testing"

	"example.com/morris"
)

// plainKey is KeyOf by the board's own symmetries.
func plainKey(v morris.Variant, ours, theirs morris.Set) Key {
	least := ^Key(0)
	for _, s := range v.Board().Symmetries() {
		least = min(least, Key(rings(s.Set(ours))|rings(s.Set(theirs))<<24))
	}
	return least
}

func TestAKeyIsTheLeastImage(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range morris.Variants() {
		for range 2000 {
			ours := morris.Set(random.Uint64()&random.Uint64()) & v.Board().Points()
			theirs := morris.Set(random.Uint64()&random.Uint64()) & v.Board().Points() &^ ours
			if got, want := KeyOf(ours, theirs), plainKey(v, ours, theirs); got != want {
				t.Fatalf("%v against %v: key %x, want %x", ours, theirs, got, want)
			}
		}
	}
}

func BenchmarkKey(b *testing.B) {
	const ours, theirs = 0x15_a3_09_00, 0x42_14_d2_00
	b.Run("fast", func(b *testing.B) {
		for b.Loop() {
			KeyOf(ours, theirs)
		}
	})
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			plainKey(morris.Nine, ours, theirs)
		}
	})
}
