package solve

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"unsafe"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// planeBudget is the bytes of planes above which inputs wait on disk. The largest job needs nearly as
// many, and with them nine men's is solved in 2 GB.
const planeBudget = 1_500_000_000

// isPinned reports whether an input stays in memory. The searches of Morabaraba need all that its
// moving sectors give.
func (in input) isPinned(rules morris.Rules) bool {
	return rules.Variant == morris.Morabaraba && !in.sector.Placing()
}

// toSpill returns those of the inputs in memory that must leave it before the first job, the
// ones that are read last first.
func (todo jobList) toSpill(rules morris.Rules, held []input, budget int64) (spilled []input) {
	b, needed := sector.BoardOf(rules.Variant), todo[0].inputs()
	room := budget - todo[0].planeBytes(b)
	held = slices.DeleteFunc(held, func(in input) bool { return in.isPinned(rules) || slices.Contains(needed, in) })
	for _, in := range slices.Concat(held, needed) {
		if !in.isPinned(rules) {
			room -= in.bytes(b)
		}
	}
	if room >= 0 {
		return nil
	}
	nextRead := map[input]int{}
	for i, j := range slices.Backward(todo) {
		for _, in := range j.inputs() {
			nextRead[in] = i
		}
	}
	slices.SortFunc(held, func(x, y input) int { return cmp.Compare(nextRead[y], nextRead[x]) })
	for ; room < 0 && len(held) > 0; held = held[1:] {
		spilled, room = append(spilled, held[0]), room+held[0].bytes(b)
	}
	return spilled
}

// A spill is the copy of an input on disk. It stays there until the last job has read it.
type spill struct {
	shape
	file      scratchFile
	won, lost extent
}

func (p plane) bytes() []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(p.bits))), 8*len(p.bits))
}

// makeRoom moves inputs to disk, until the first job fits the budget.
func (s *solver) makeRoom(todo jobList) error {
	for _, in := range todo.toSpill(s.rules, slices.Collect(maps.Keys(s.held)), s.budget) {
		v := s.held[in]
		if s.spills[in] == nil {
			kept := &spill{shape: v.won.shape, file: scratchFile{dir: s.folder.dir()}}
			s.spills[in] = kept
			var err error
			if kept.won, err = kept.file.append(v.won.bytes()); err != nil {
				return err
			}
			if kept.lost, err = kept.file.append(v.lost.bytes()); err != nil {
				return err
			}
		}
		v.free()
		delete(s.held, in)
	}
	return nil
}

func (s *solver) restore(in input) error {
	kept := s.spills[in]
	v := s.newValues(kept.shape)
	s.held[in] = v
	return errors.Join(kept.file.read(v.won.bytes(), kept.won), kept.file.read(v.lost.bytes(), kept.lost))
}

// removeSpills deletes the copies that no later job reads, or all of them.
func (s *solver) removeSpills(all bool) (err error) {
	for in, kept := range s.spills {
		if all || s.readers[in] == 0 {
			err = errors.Join(err, kept.file.remove())
			delete(s.spills, in)
		}
	}
	return err
}
