package tablebase

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

const (
	offsetSize   = 4
	checksumSize = 4

	// firstRead is the size of the read that opens a table. It takes in the model
	// of most tables, which over a network saves a round trip.
	firstRead = 16 << 10

	// pageBlocks is how many blocks' offsets are read together, and then kept. One
	// move can need dozens of blocks of a table, and this nearly halves its reads.
	pageBlocks = 4096

	// maxBlockSize is far above what the coder can write for one block.
	maxBlockSize = 8 * maxBlockCells
)

type tableKey struct {
	rules  morris.Rules
	sector sector.Sector
}

func (k tableKey) wrap(err error) error {
	return fmt.Errorf("table %s: %w", FileName(k.rules, k.sector, 0), err)
}

// A Table is one sector's table, open for reading. It is safe for concurrent use.
type Table struct {
	Header
	file  volumes
	codec *codec
	index *cache // the bytes of each page
}

// ReadHeader returns a table's header, having checked that the table is as long
// as it says. If there is no table the error wraps [fs.ErrNotExist].
func ReadHeader(source Source, rules morris.Rules, sec sector.Sector) (Header, error) {
	file := volumes{source, tableKey{rules, sec}}
	h, _, err := file.readStart(headerSize)
	if err == nil {
		_, err = file.read(h.Size-1, 1)
	}
	for end := int64(VolumeSize); err == nil && end < h.Size; end += VolumeSize {
		_, err = file.read(end-1, 1)
	}
	if err != nil {
		return Header{}, file.wrap(err)
	}
	return h, nil
}

// readStart returns the header and what follows it within the first n bytes.
func (v volumes) readStart(n int) (h Header, rest []byte, err error) {
	start := make([]byte, n)
	n, err = v.source.ReadAt(FileName(v.rules, v.sector, 0), start, 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return h, nil, err
	}
	if h, err = parseHeader(start[:n]); err != nil {
		return h, nil, err
	}
	if (tableKey{h.Rules, h.Sector}) != v.tableKey {
		return h, nil, fmt.Errorf("%w: %s, sector %s", ErrForeign, h.Rules, h.Sector)
	}
	return h, start[headerSize:n], nil
}

// Open opens the table of a sector, which must be one of [sector.All]. If there
// is no table the error wraps [fs.ErrNotExist].
func Open(source Source, rules morris.Rules, sec sector.Sector) (*Table, error) {
	t := &Table{file: volumes{source, tableKey{rules, sec}}}
	if Supports(rules) != nil { // No source need be asked.
		return nil, t.file.wrap(fs.ErrNotExist)
	}
	if err := t.open(); err != nil {
		return nil, t.file.wrap(err)
	}
	return t, nil
}

func (t *Table) open() error {
	h, packed, err := t.file.readStart(firstRead)
	if err != nil {
		return err
	}
	if missing := h.modelSize - len(packed); missing > 0 {
		rest, err := t.file.read(int64(headerSize+len(packed)), missing)
		if err != nil {
			return err
		}
		packed = append(packed, rest...)
	}
	if packed = packed[:h.modelSize]; checksum(0, packed) != h.modelSum {
		return fmt.Errorf("%w: the model's checksum is wrong", ErrDamaged)
	}
	t.Header, t.codec = h, newCodec(h)
	t.index = newCache(divideUp(t.Blocks(), pageBlocks))
	return t.codec.model.unpack(packed)
}

// Blocks returns the number of the table's blocks.
func (t *Table) Blocks() int { return t.codec.blocks() }

// CheckAll reads the whole table and checks every checksum, without decoding.
func (t *Table) CheckAll() error {
	blocks := &readAhead{file: t.file, size: t.Size}
	for block := range t.Blocks() {
		if _, err := t.payload(block, blocks.read); err != nil {
			return err
		}
	}
	return nil
}

// Check opens the tables of some sectors, and calls [Table.CheckAll] on each.
func Check(source Source, rules morris.Rules, sectors ...sector.Sector) error {
	for _, sec := range sectors {
		table, err := Open(source, rules, sec)
		if err != nil {
			return err
		}
		if err := table.CheckAll(); err != nil {
			return err
		}
	}
	return nil
}

// Cells returns a block's contents.
func (t *Table) Cells(block int) ([]Cell, error) {
	payload, err := t.payload(block, t.file.read)
	if err != nil {
		return nil, err
	}
	return t.codec.decode(block, payload), nil
}

// Verdict returns the meaning of one of the table's cells, for a quiet count of 0.
func (t *Table) Verdict(c Cell) Verdict {
	if c.Value() == Draw || !t.hasDistances() {
		return Verdict{c.Value(), NoPlies}
	}
	return Verdict{c.Value(), c.Distance()}
}

// Span returns the rows and columns of a block, whose cells run row by row.
func (t *Table) Span(block int) Span { return t.codec.span(block) }

// Position returns the position of a cell, with a quiet count of 0.
func (t *Table) Position(block, cell int) (morris.Position, error) {
	span, board := t.Span(block), t.codec.board
	mover := t.codec.rows[span.Row+cell/span.Columns]
	other := sector.Unpack(sector.Unrank(span.Column+cell%span.Columns, t.Sector.Other), board.Full&^mover)
	return t.Sector.Position(t.Rules, board.Set(mover), board.Set(other))
}

// Locate returns the block and the cell that stand for a position of the table's sector.
func (t *Table) Locate(p morris.Position) (block, cell int) {
	l := t.codec.locator()
	return l.locate(p)
}

func (t *Table) blockRange(block int) (start, end int64, err error) {
	first := block / pageBlocks * pageBlocks
	page, err := t.index.get(first, func() (any, error) {
		blocks := min(pageBlocks, t.Blocks()-first)
		return t.file.read(int64(headerSize+t.modelSize+first*offsetSize), (blocks+1)*offsetSize)
	})
	if err != nil {
		return 0, 0, err
	}
	offsets := page.([]byte)[(block-first)*offsetSize:]
	return int64(le.Uint32(offsets)), int64(le.Uint32(offsets[offsetSize:])), nil
}

func (t *Table) payload(block int, read func(off int64, n int) ([]byte, error)) ([]byte, error) {
	wrap := func(err error) error { return t.file.wrap(fmt.Errorf("block %d: %w", block, err)) }
	start, end, err := t.blockRange(block)
	if err != nil {
		return nil, wrap(err)
	}
	if end < start+checksumSize || end > min(start+maxBlockSize, t.Size) {
		return nil, wrap(fmt.Errorf("%w: its offsets are out of range", ErrDamaged))
	}
	data, err := read(start, int(end-start))
	if err != nil {
		return nil, wrap(err)
	}
	payload := data[:len(data)-checksumSize]
	if le.Uint32(data[len(payload):]) != t.blockSum(block, payload) {
		return nil, wrap(fmt.Errorf("%w: its checksum is wrong", ErrDamaged))
	}
	return payload, nil
}

// blockSum ties a block to its table and its place, so that sound data in the
// wrong place is damage too.
func (h *Header) blockSum(block int, payload []byte) uint32 {
	return checksum(h.sum+uint32(block), payload)
}

// List returns the headers of the tables that source has for a rule set, in the
// order in which they are solved.
func List(source Source, rules morris.Rules) (headers []Header, err error) {
	if err := Supports(rules); err != nil {
		return nil, err
	}
	for _, sec := range sector.All(rules.Variant) {
		h, err := ReadHeader(source, rules, sec)
		if err == nil {
			headers = append(headers, h)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return headers, nil
}
