package strategy

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
)

const (
	magic   = "morris strategy\n"
	version = 1

	// MaxSize is the size of the largest file, and of the largest part once it is inflated.
	MaxSize = 64 << 20
)

// The reasons for which a file is refused, beside [ErrRules].
var (
	ErrNotStrategy = errors.New("not a file of a strategy")
	ErrVersion     = errors.New("the strategy is of another version")
	ErrDamaged     = errors.New("the strategy is damaged")
)

var le = binary.LittleEndian

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

// An Index is the start of a file. It says what the parts are, so that each can be
// fetched and checked by itself.
type Index struct {
	Rules morris.Rules // with no draw limit
	Parts []Part       // in the order in which a game needs them
}

// IndexName is the name of a file that has just the index, beside one for each part.
const IndexName = "index.bin"

// A Part is a network, with the stages that it serves.
type Part struct {
	Until    int // the latest [Stage.Progress] of its stages
	Size     int
	Checksum uint32
}

// Name returns a file name that follows from the part's content.
func (p Part) Name() string { return fmt.Sprintf("%02d-%08x.bin", p.Until, p.Checksum) }

// ParseIndex reads the index at the start of data, and returns what follows it.
func ParseIndex(data []byte) (index Index, rest []byte, err error) {
	body, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok || len(body) == 0 || len(data) > MaxSize {
		return Index{}, nil, ErrNotStrategy
	}
	if body[0] != version {
		return Index{}, nil, fmt.Errorf("%w: %d, not %d", ErrVersion, body[0], version)
	}
	in := cursor{rest: body[1:]}
	name := string(in.take(int(in.uint8())))
	for range in.uint8() {
		index.Parts = append(index.Parts, Part{int(in.uint8()), int(in.uint32() % MaxSize), in.uint32()})
	}
	want := checksum(data[:len(data)-len(in.rest)])
	index.Rules, err = morris.ParseRules(name)
	if in.uint32() != want || in.failed || err != nil || !inOrder(index.Parts) {
		return Index{}, nil, fmt.Errorf("%w: its index is unsound", ErrDamaged)
	}
	if err := Supports(index.Rules); err != nil {
		return Index{}, nil, err
	}
	return index, in.rest, nil
}

// inOrder reports whether each part serves later stages than the one before it.
func inOrder(parts []Part) bool {
	for i := 1; i < len(parts); i++ {
		if parts[i].Until <= parts[i-1].Until {
			return false
		}
	}
	return true
}

// Split cuts a whole file into its index and the bytes of each part.
func Split(file []byte) (index Index, parts [][]byte, err error) {
	index, rest, err := ParseIndex(file)
	if err != nil {
		return Index{}, nil, err
	}
	for _, part := range index.Parts {
		if part.Size > len(rest) {
			return Index{}, nil, fmt.Errorf("%w: it is cut short", ErrDamaged)
		}
		parts, rest = append(parts, rest[:part.Size]), rest[part.Size:]
	}
	if len(rest) > 0 {
		return Index{}, nil, fmt.Errorf("%w: it is too long", ErrDamaged)
	}
	return index, parts, nil
}

// StageData is what a file holds for one stage.
type StageData struct {
	Stage
	Policy
	Head
	Bans Filter
}

// Check returns an error unless data is the part.
func (p Part) Check(data []byte) error {
	if len(data) != p.Size || checksum(data) != p.Checksum {
		return fmt.Errorf("%w: a checksum is wrong", ErrDamaged)
	}
	return nil
}

// parse inflates the part, and returns a grader for each of its stages.
func (p Part) parse(rules morris.Rules, data []byte) (map[Stage]*Grader, error) {
	if err := p.Check(data); err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(data)), MaxSize))
	in := cursor{rest: data, failed: err != nil}
	layer := NewLayer((*[network.Width * network.Rows]byte)(in.take(network.Width * network.Rows)))
	graders := map[Stage]*Grader{}
	for len(in.rest) > 0 && !in.failed {
		stage := in.stageData()
		graders[stage.Stage] = NewGrader(rules, layer, &stage)
	}
	if in.failed {
		return nil, fmt.Errorf("%w: a part is unsound", ErrDamaged)
	}
	return graders, nil
}

// A cursor reads fields one after another. Past the end it gives zeros, and sets failed.
type cursor struct {
	rest   []byte
	failed bool
}

func (c *cursor) take(n int) []byte {
	if n > len(c.rest) {
		c.rest, c.failed = make([]byte, n), true
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

func (c *cursor) uint8() uint8   { return c.take(1)[0] }
func (c *cursor) uint16() uint16 { return le.Uint16(c.take(2)) }
func (c *cursor) uint32() uint32 { return le.Uint32(c.take(4)) }

func (c *cursor) stageData() (d StageData) {
	d.Stage = Stage{c.uint8(), c.uint8(), c.uint8()}
	d.Policy = Policy{Grade(c.uint16()), Grade(c.uint16()), Grade(c.uint16())}
	for i := range network.Width {
		d.Bias[i], d.Safety[i], d.Promise[i] = int16(c.uint16()), int16(c.uint16()), int16(c.uint16())
	}
	d.Bans = Filter{[Bands]uint8(c.take(Bands)), c.ribbon(), c.ribbon()}
	return d
}

func (c *cursor) ribbon() ribbon {
	r, end := ribbon{starts: []uint32{0}}, 0
	for shards := c.uint32(); shards > 0 && !c.failed; shards-- {
		size := int(c.uint16())
		end += size
		r.starts, c.failed = append(r.starts, uint32(end)), c.failed || size < window || end/8 > len(c.rest)
	}
	if c.failed = c.failed || end == 0; c.failed {
		return r
	}
	r.words = make([]uint64, wordsFor(end))
	for i := range len(r.words) - 1 {
		r.words[i] = le.Uint64(c.take(8))
	}
	return r
}
