package solve

import (
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/shirou/gopsutil/v4/disk"
	"github.com/shirou/gopsutil/v4/mem"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// resources are bytes of memory and of disk.
type resources struct{ memory, disk int64 }

// Estimates, from whole solves of nine men's morris.
const (
	// A moving position takes this many times as long as a placing one.
	movingEffort = 4

	// Bytes of table for a thousand positions, on the safe side.
	movingDisk, placingDisk = 150, 60

	// The same for the log of their distances.
	logDisk = 700

	// Bits of memory for a position, during its own job and while it is held. A pair of moving
	// sectors needs most in its rounds, and a lone one while it is encoded.
	pairBits, loneBits, placingBits, heldBits = 9, 12, 8, 2

	// Memory for the index, the coder and the program, for a thousand positions
	// of the largest job. The index is larger in a game of more than nine stones.
	overhead, largeOverhead = 350, 800

	// What Morabaraba's searches for barred slides add to a thousand bytes, from its whole solve.
	barredOverhead = 650
)

func (j job) slots(b *sector.Board) (n int64) {
	for _, sec := range j.sectors {
		n += b.Slots(sec)
	}
	return n
}

func (in input) slots(b *sector.Board) int64 {
	if in.kind == capturesInto {
		in.sector.Mover++
	}
	return b.Slots(in.sector)
}

// effort is in proportion to the time that a job takes.
func (j job) effort(b *sector.Board) int64 {
	if !j.slides {
		return j.slots(b)
	}
	return movingEffort * j.slots(b)
}

// planeBytes is the memory that a job works in, beside its inputs.
func (j job) planeBytes(b *sector.Board) int64 {
	switch n := j.slots(b); {
	case !j.slides:
		return n * placingBits / 8
	case len(j.sectors) == 1:
		return n * loneBits / 8
	default:
		return n * pairBits / 8
	}
}

func (in input) bytes(b *sector.Board) int64 { return in.slots(b) * heldBits / 8 }

// estimate returns what the jobs need at their peak. It follows the solver's plan.
func (todo jobList) estimate(rules morris.Rules) (need resources) {
	b := sector.BoardOf(rules.Variant)
	held, spilled, readers := map[input]bool{}, map[input]bool{}, todo.readers()
	bytesOf := func(inputs map[input]bool) (n int64) {
		for in := range inputs {
			n += in.bytes(b)
		}
		return n
	}
	var tables, largest int64
	for i, j := range todo {
		for _, in := range todo[i:].toSpill(rules, slices.Collect(maps.Keys(held)), planeBudget) {
			spilled[in] = true
			delete(held, in)
		}
		for _, in := range j.inputs() {
			held[in] = true
			if readers[in]--; in.kind == placementsFrom { // The job works in those planes.
				delete(held, in)
			}
		}
		n, perThousand, log := j.slots(b), int64(movingDisk), int64(0)
		if sec := j.sectors[0]; sec.MoverHand+sec.OtherHand > 0 {
			perThousand = placingDisk
		}
		if j.slides {
			log = n * logDisk / 1000
		}
		tables, largest = tables+n*perThousand/1000, max(largest, n)
		need.disk = max(need.disk, tables+log+bytesOf(spilled))
		need.memory = max(need.memory, j.planeBytes(b)+bytesOf(held))

		unread := func(in input, _ bool) bool { return readers[in] == 0 }
		maps.DeleteFunc(held, unread)
		maps.DeleteFunc(spilled, unread)
		for _, sec := range j.sectors {
			for _, in := range outputs(sec) {
				kept := maps.Clone(held)
				if maps.Copy(kept, spilled); readers[in] > 0 && in.worthHolding(rules, kept, maxHeld) {
					held[in] = true
				}
			}
		}
	}
	if rules.Variant.Stones() > morris.Nine.Stones() {
		need.memory += largest * largeOverhead / 1000
	} else {
		need.memory += largest * overhead / 1000
	}
	if rules.Variant == morris.Morabaraba {
		need.memory += need.memory * barredOverhead / 1000
	}
	return need
}

// available returns what this machine has free. What it cannot find out counts
// as enough.
func available(dir string) resources {
	have := resources{unlimited, unlimited}
	if m, err := mem.VirtualMemory(); err == nil {
		have.memory = int64(m.Available)
	}
	have.memory = min(have.memory, memoryLimit(os.DirFS("/")))
	if d, err := disk.Usage(dir); err == nil {
		have.disk = int64(d.Free)
	}
	return have
}

// covers returns an error that says what is short, or nil.
func (have resources) covers(need resources) error {
	switch {
	case have.disk < need.disk:
		return fmt.Errorf("not enough disk: the tables need about %s, and %s is free", Size(need.disk), Size(have.disk))
	case have.memory < need.memory:
		return fmt.Errorf("not enough memory: the solve needs about %s, and %s is free", Size(need.memory), Size(have.memory))
	}
	return nil
}

// Size writes a number of bytes for a person.
func Size(bytes int64) string {
	switch {
	case bytes >= 1e9:
		return fmt.Sprintf("%.2f GB", float64(bytes)/1e9)
	case bytes >= 1e6:
		return fmt.Sprintf("%d MB", bytes/1e6)
	}
	return fmt.Sprintf("%d kB", (bytes+999)/1e3)
}
