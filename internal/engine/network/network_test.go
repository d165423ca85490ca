package network

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/morris"
)

func randomBoard(random *rand.Rand, v morris.Variant) (own, opp morris.Set) {
	own = morris.Set(random.Uint64()&random.Uint64()) & v.Board().Points()
	return own, morris.Set(random.Uint64()) & v.Board().Points() &^ own
}

func TestEveryRowIsUsed(t *testing.T) {
	r := NewReader()
	if ring, block := slices.Max(r.ring[:])+1, slices.Max(r.block[:])+1; ring != ringRows || block != blockRows {
		t.Errorf("%d rows for rings and %d for blocks, want %d and %d", ring, block, ringRows, blockRows)
	}
}

func TestSymmetricBoardsReadTheSameRows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, v := range []morris.Variant{morris.Nine, morris.Six} {
		for _, s := range v.Board().Symmetries() {
			for range 100 {
				var want, got [Patterns]uint16
				own, opp := randomBoard(random, v)
				NewReader().Read(own, opp, &want)
				NewReader().Read(s.Set(own), s.Set(opp), &got)
				slices.Sort(want[:])
				slices.Sort(got[:])
				if got != want {
					t.Fatalf("%v against %v, symmetry %d: rows %v, want %v", own, opp, s, got, want)
				}
			}
		}
	}
}

func TestAStageGivesItsCountsBack(t *testing.T) {
	for _, f := range Families() {
		used := map[Class]bool{}
		for stage := range Stage(f.Stages()) {
			c := f.Counts(stage)
			if n := NumberingOf(c.Rules); n.Stage(c.Own, c.Opp, c.OwnHand, c.OppHand) != stage || FamilyOf(c.Rules.Variant) != f {
				t.Fatalf("stage %d of %s has the counts %+v", stage, f.FileName(), c)
			}
			used[f.Class(stage)] = true
		}
		if len(used) != f.Classes || !used[Class(f.Classes-1)] {
			t.Errorf("%s uses %d of its %d classes", f.FileName(), len(used), f.Classes)
		}
	}
}

func TestPackedArithmeticEqualsPlain(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	w := Usual.NewWeights()
	for class := range w.Rows {
		for i := range Rows * Width {
			w.Rows[class][i/Width][i%Width] = int8(random.Uint32())
		}
	}
	for i := range len(w.Heads) * Width {
		h := &w.Heads[i/Width]
		for _, part := range []*[Width]int16{&h.Bias, &h.Advantage, &h.Distance} {
			part[i%Width] = int16(random.IntN(4001) - 2000)
		}
	}
	var file bytes.Buffer
	if err := w.Write(&file); err != nil {
		t.Fatal(err)
	}
	n, err := Usual.Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	for range 2000 {
		stage := Stage(random.IntN(len(w.Heads)))
		own, opp := randomBoard(random, morris.Nine)
		var rows [Patterns]uint16
		NewReader().Read(own, opp, &rows)
		var want, got [2]int32
		for i, h := 0, &w.Heads[stage]; i < Width; i++ {
			unit := int32(h.Bias[i])
			for _, row := range rows {
				unit += int32(w.Rows[Usual.Class(stage)][row][i])
			}
			want[0] += max(0, unit) * int32(h.Advantage[i])
			want[1] += max(0, unit) * int32(h.Distance[i])
		}
		var units Units
		got[0] = n.Advantage(stage, own, opp, &units)
		got[1] = n.Distance(stage, &units)
		if got != want {
			t.Fatalf("%v against %v: outputs %v, want %v", own, opp, got, want)
		}
	}
}
