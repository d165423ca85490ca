package solve

import (
	"sync/atomic"

	"example.com/morris/internal/tablebase/solve/bitrow"
)

// maxQuiet is the highest quiet count that a search for barred slides reaches. A bar comes with a
// capture, and is gone once each side has moved.
const maxQuiet = 2

// latePositions are the wins and losses of a moving sector that are so slow that one or two quiet
// moves before them make them draws. Few rows have any, and it may be nil if none has.
type latePositions []atomic.Pointer[[maxQuiet]bitrow.Row]

func newLatePositions(sh shape, longest, limit int) latePositions {
	if limit == 0 || longest+maxQuiet <= limit {
		return nil
	}
	return make(latePositions, len(sh.rows))
}

// note takes a win or loss that has some moves to spare. Threads may share a row, but not a word.
func (late latePositions) note(sh shape, row int, column uint32, spare int) {
	for ; spare < maxQuiet; spare++ {
		if late[row].Load() == nil {
			late[row].CompareAndSwap(nil, &[maxQuiet]bitrow.Row{make(bitrow.Row, sh.words), make(bitrow.Row, sh.words)})
		}
		late[row].Load()[spare].Set(column)
	}
}

// drawnAt returns the columns of a row that a quiet count turns into draws, or nil.
func (late latePositions) drawnAt(row, quiet int) bitrow.Row {
	if late == nil || quiet == 0 || late[row].Load() == nil {
		return nil
	}
	return late[row].Load()[quiet-1]
}
