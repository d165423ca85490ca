package solve

import (
	"fmt"
	"maps"
	"os"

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

	// Bits of memory for a position, during its own job and while it is held.
	movingBits, placingBits, heldBits = 17, 6, 2

	// Memory for the index, the coder and the program, for a thousand positions
	// of the largest job.
	overhead = 800

	// What Morabaraba's searches for barred slides add to a thousand bytes, from its whole solve.
	barredOverhead = 250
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

// estimate returns what the jobs need at their peak.
func (todo jobList) estimate(rules morris.Rules) (need resources) {
	b := sector.BoardOf(rules.Variant)
	held, readers, largest := map[input]int64{}, todo.readers(), int64(0)
	for _, j := range todo {
		n, bits, perThousand := j.slots(b), int64(movingBits), int64(movingDisk)
		if !j.slides {
			bits = placingBits
		}
		if sec := j.sectors[0]; sec.MoverHand+sec.OtherHand > 0 {
			perThousand = placingDisk
		}
		largest = max(largest, n)
		need.disk += n * perThousand / 1000

		for _, in := range j.inputs() {
			held[in] = in.slots(b)
			if readers[in]--; in.kind == placementsFrom { // The job works in those planes.
				delete(held, in)
			}
		}
		peak := n * bits
		for _, size := range held {
			peak += size * heldBits
		}
		need.memory = max(need.memory, peak/8)

		maps.DeleteFunc(held, func(in input, _ int64) bool { return readers[in] == 0 })
		for _, sec := range j.sectors {
			for _, in := range outputs(sec) {
				if readers[in] > 0 && in.worthHolding(rules, maps.Keys(held), maxHeld) {
					held[in] = in.slots(b)
				}
			}
		}
	}
	need.memory += largest * overhead / 1000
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
