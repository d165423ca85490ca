package solve

import (
	"cmp"
	"context"
	"encoding/binary"
	"slices"
	"sync"
)

// A distanceLog lists the positions that each round settles. A byte for each position's distance
// would take as much memory as all else in the rounds, and only the encoder reads them.
type distanceLog struct {
	shape
	file  scratchFile
	bands [logBands]logBand
}

const (
	// The rows are divided into bands, so that the distances of each can be rebuilt in the cache.
	logBands = 256

	// A band's entries go to the file once they take so many bytes.
	logChunk = 32 << 10
)

// A logBand has entries for some neighbouring rows. An entry is the row, the stored distance, the
// number of columns, and the step to each column from the one before, all as varints.
type logBand struct {
	sync.Mutex
	written []extent
	latest  []byte
	err     error
}

func (s *solver) newDistanceLog(sh shape) *distanceLog {
	return &distanceLog{shape: sh, file: scratchFile{dir: s.folder.dir()}}
}

// add gives some columns of a row, in order, a [tablebase.StoredPlies].
func (l *distanceLog) add(row int, stored uint8, columns []uint32) {
	band := &l.bands[row*logBands/len(l.rows)]
	band.Lock()
	defer band.Unlock()
	data := band.latest
	for _, n := range [...]int{row, int(stored), len(columns)} {
		data = binary.AppendUvarint(data, uint64(n))
	}
	var last uint32
	for _, column := range columns {
		data, last = binary.AppendUvarint(data, uint64(column-last)), column
	}
	if len(data) >= logChunk {
		e, err := l.file.append(data)
		band.written, band.err, data = append(band.written, e), cmp.Or(band.err, err), data[:0]
	}
	band.latest = data
}

// distancesIn returns the stored distance of each position in a log, and a function that frees them.
func (s *solver) distancesIn(ctx context.Context, l *distanceLog) (plies []uint8, free func(), err error) {
	plies, free = allocate[uint8](s, l.slots())
	s.each(ctx, logBands, func(w *worker, i int) {
		band := &l.bands[i]
		for _, e := range band.written {
			w.chunk = slices.Grow(w.chunk[:0], e.size)[:e.size]
			if band.err != nil {
				return
			} else if band.err = l.file.read(w.chunk, e); band.err == nil {
				l.replay(plies, w.chunk)
			}
		}
		l.replay(plies, band.latest)
		band.latest = nil
	})
	for i := range l.bands {
		err = cmp.Or(err, l.bands[i].err)
	}
	return plies, free, cmp.Or(err, l.file.remove())
}

func (l *distanceLog) replay(plies []uint8, data []byte) {
	next := func() int {
		n, size := binary.Uvarint(data)
		data = data[size:]
		return int(n)
	}
	for len(data) > 0 {
		slot, stored := next()*len(l.sets), uint8(next())
		for range next() {
			slot += next()
			plies[slot] = stored
		}
	}
}
