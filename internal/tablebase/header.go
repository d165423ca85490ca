package tablebase

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"example.com/morris"
	"example.com/morris/internal/tablebase/sector"
)

// What can be wrong with a table. Errors wrap one of these and name the file.
var (
	ErrNotTable  = errors.New("not a morris table")
	ErrVersion   = errors.New("written in another version of the table format")
	ErrForeign   = errors.New("holds another rule set or sector")
	ErrTruncated = errors.New("cut short")
	ErrDamaged   = errors.New("damaged")
)

const (
	magic         = "MORRISTB"
	newestVersion = 2
	headerSize    = 64

	// Far above any real table, so that a forged header cannot exhaust memory.
	maxModelSize = 4 << 20
	maxTableSize = 1<<32 - 1
)

var le = binary.LittleEndian

func checksum(seed uint32, data []byte) uint32 {
	return crc32.Update(seed, crc32.MakeTable(crc32.Castagnoli), data)
}

// Counts are a sector's positions by their value for the side to move, with no
// reduction for symmetry.
type Counts struct{ Wins, Draws, Losses int64 }

// A Header describes a table.
type Header struct {
	Rules  morris.Rules
	Sector sector.Sector
	Counts Counts

	// Longest is the greatest distance in the table, in plies.
	Longest int

	// Size is the length of the table in bytes, all volumes together.
	Size int64

	modelSize int
	modelSum  uint32
	sum       uint32 // of the header; it seeds the checksum of every block
}

func (h *Header) hasDistances() bool { return h.Sector.Slides(h.Rules.Variant) }

// appendTo writes h and sets its checksum.
func (h *Header) appendTo(b []byte) []byte {
	start := len(b)
	b = appendRules(le.AppendUint16(append(b, magic...), versionOf(h.Rules)), h.Rules)
	b = append(b, byte(h.Sector.Mover), byte(h.Sector.Other), byte(h.Sector.MoverHand), byte(h.Sector.OtherHand))
	b = le.AppendUint16(b, uint16(h.Longest))
	b = le.AppendUint32(b, uint32(h.modelSize))
	for _, n := range []int64{h.Size, h.Counts.Wins, h.Counts.Draws, h.Counts.Losses} {
		b = le.AppendUint64(b, uint64(n))
	}
	b = le.AppendUint32(b, h.modelSum)
	h.sum = checksum(0, b[start:])
	return le.AppendUint32(b, h.sum)
}

func parseHeader(b []byte) (Header, error) {
	if n := min(len(b), len(magic)); string(b[:n]) != magic[:n] {
		return Header{}, ErrNotTable
	}
	if len(b) < headerSize {
		return Header{}, ErrTruncated
	}
	version := le.Uint16(b[8:])
	if version < 1 || version > newestVersion {
		return Header{}, fmt.Errorf("%w: version %d, and this program reads up to %d", ErrVersion, version, newestVersion)
	}
	number := func(at int) int64 { return int64(le.Uint64(b[at:])) }
	rules, known := parseRules(b[10:])
	h := Header{
		Rules:     rules,
		Sector:    sector.Sector{Mover: int(b[14]), Other: int(b[15]), MoverHand: int(b[16]), OtherHand: int(b[17])},
		Longest:   int(le.Uint16(b[18:])),
		modelSize: int(min(le.Uint32(b[20:]), maxModelSize+1)),
		Size:      number(24),
		Counts:    Counts{number(32), number(40), number(48)},
		modelSum:  le.Uint32(b[56:]),
		sum:       le.Uint32(b[60:]),
	}
	if h.sum != checksum(0, b[:headerSize-4]) {
		return Header{}, fmt.Errorf("%w: the header's checksum is wrong", ErrDamaged)
	}
	if !known || version != versionOf(rules) {
		return Header{}, ErrForeign
	}
	if h.Longest > MaxPlies || h.modelSize > maxModelSize || h.Size < int64(headerSize+h.modelSize) || h.Size > maxTableSize {
		return Header{}, fmt.Errorf("%w: the header's sizes are out of range", ErrDamaged)
	}
	return h, nil
}
