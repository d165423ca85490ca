package tablebase

import (
	"math/bits"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// Contents is a solved sector, in rows of the mover's stones.
type Contents struct {
	Rules  morris.Rules
	Sector sector.Sector

	// Won and Lost have a bit for each column, in RowWords words a row. Bits past
	// the last column are 0.
	Won, Lost []uint64
	RowWords  int

	// Plies has a [StoredPlies] for each position of a sector with slides, row after
	// row, and Longest is the greatest distance.
	Plies   []uint8
	Longest int
}

// StoredPlies returns the form in which [Contents] holds the distance of a win or loss. It is 0
// for the commonest distances, a win in 1 and a loss in 2, so the solver need not write those.
func StoredPlies(v Value, plies int) uint8 {
	if v == Win {
		return uint8(plies) ^ classWin
	}
	return uint8(plies) ^ classLoss
}

// Threads spreads work over a fixed set of threads.
type Threads struct {
	Count int

	// Portable turns off the vector instructions. The bytes are the same.
	Portable bool

	// Each calls work for 0 to n-1, naming the thread, unless it returns an error.
	Each func(n int, work func(thread, i int)) error
}

const (
	// The model is counted on about sampleCells cells, but at least one block in
	// maxSampleStride. That stride is prime, so the sample has every part of a row.
	sampleCells     = 4 << 20
	maxSampleStride = 23

	// blocksPerRun is the number of blocks that are coded into one buffer.
	blocksPerRun = 16
)

// A codedRun is some blocks in their stored form.
type codedRun struct {
	data []byte
	ends []int
}

// Encode returns the bytes of a table, in pieces. They depend on nothing but the
// contents.
func Encode(contents *Contents, threads Threads) ([][]byte, error) {
	if err := Supports(contents.Rules); err != nil {
		return nil, err
	}
	h := Header{Rules: contents.Rules, Sector: contents.Sector, Longest: contents.Longest}
	c := newCodec(h)
	encoders := make([]encoder, threads.Count)
	for i := range encoders {
		encoders[i].codec, encoders[i].contents, encoders[i].vector = c, contents, hasVectorPath && !threads.Portable
	}
	packed, err := c.train(encoders, threads)
	if err != nil {
		return nil, err
	}

	runs := make([]codedRun, divideUp(c.blocks(), blocksPerRun))
	scratch := make([][]byte, threads.Count)
	err = threads.Each(len(runs), func(thread, i int) {
		data := scratch[thread][:0]
		for block := i * blocksPerRun; block < min((i+1)*blocksPerRun, c.blocks()); block++ {
			data = encoders[thread].appendBlock(data, block)
			data = append(data, make([]byte, checksumSize)...)
			runs[i].ends = append(runs[i].ends, len(data))
		}
		scratch[thread], runs[i].data = data, append([]byte(nil), data...)
	})
	if err != nil {
		return nil, err
	}
	h.Counts, h.modelSize, h.modelSum = c.count(contents), len(packed), checksum(0, packed)
	return assemble(h, packed, runs, c.blocks()), nil
}

// train counts a sample of the table, sets the model and returns its stored form.
func (c *codec) train(encoders []encoder, threads Threads) ([]byte, error) {
	stride := min(1+len(c.rows)*c.columns/sampleCells, maxSampleStride)
	counts := make([][]uint32, len(encoders))
	for i := range counts {
		counts[i] = make([]uint32, c.model.distances.end())
	}
	err := threads.Each(divideUp(c.blocks(), stride), func(thread, i int) {
		mine := counts[thread]
		for _, t := range encoders[thread].tokens(i * stride) {
			mine[t]++
		}
	})
	if err != nil {
		return nil, err
	}
	for _, other := range counts[1:] {
		for t, n := range other {
			counts[0][t] += n
		}
	}
	packed := c.model.pack(counts[0])
	return packed, c.model.unpack(packed)
}

func (c *codec) count(contents *Contents) (counts Counts) {
	for row, stones := range c.rows {
		won, lost := 0, 0
		for i := row * contents.RowWords; i < (row+1)*contents.RowWords; i++ {
			won += bits.OnesCount64(contents.Won[i])
			lost += bits.OnesCount64(contents.Lost[i])
		}
		weight := c.board.Weight(stones)
		counts.Wins += int64(weight * won)
		counts.Draws += int64(weight * (c.columns - won - lost))
		counts.Losses += int64(weight * lost)
	}
	return counts
}

// assemble puts the header, the model and the index before the runs, and fills
// in the blocks' checksums, which depend on the header.
func assemble(h Header, model []byte, runs []codedRun, blocks int) [][]byte {
	h.Size = int64(headerSize + len(model) + (blocks+1)*offsetSize)
	index := le.AppendUint32(nil, uint32(h.Size))
	for _, r := range runs {
		for _, end := range r.ends {
			index = le.AppendUint32(index, uint32(h.Size+int64(end)))
		}
		h.Size += int64(len(r.data))
	}
	pieces := [][]byte{h.appendTo(nil), model, index}
	for i, r := range runs {
		start := 0
		for j, end := range r.ends {
			le.PutUint32(r.data[end-checksumSize:], h.blockSum(i*blocksPerRun+j, r.data[start:end-checksumSize]))
			start = end
		}
		pieces = append(pieces, r.data)
	}
	return pieces
}
