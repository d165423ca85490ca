package engine

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
)

// MaxKnowledgeSize is the size of the largest file that ParseKnowledge reads.
const MaxKnowledgeSize = 16 << 20

// A file of knowledge begins with its magic and a version byte. A gzip stream
// follows, which holds the network and then the exact tables.
const (
	knowledgeMagic   = "morris master\n"
	knowledgeVersion = 1
)

// The reasons for which ParseKnowledge refuses a file.
var (
	ErrNotKnowledge     = errors.New("not a file of the engine's knowledge")
	ErrKnowledgeVersion = errors.New("the engine's knowledge is of another version")
	ErrKnowledgeDamaged = errors.New("the engine's knowledge is damaged")
)

// Knowledge is what the upper levels know beyond the rules of thumb: a trained
// network, an opening book and small endgame tables. It takes 12 MB, and up to
// 80 MB more as it decodes the tables, so engines should share one.
type Knowledge struct {
	network *network.Network
	tables  exact.Tables
	pack    *tablebase.Tables // the same tables, for callers
}

// ParseKnowledge reads what [WriteKnowledge] wrote.
func ParseKnowledge(file []byte) (*Knowledge, error) { return parse(file, readKnowledge) }

// ParseWeights reads just the network's weights from a file of knowledge.
func ParseWeights(file []byte) (*network.Weights, error) { return parse(file, network.ReadWeights) }

func parse[T any](file []byte, read func(io.Reader) (*T, error)) (content *T, err error) {
	body, ok := bytes.CutPrefix(file, []byte(knowledgeMagic))
	if !ok || len(body) == 0 || len(file) > MaxKnowledgeSize {
		return nil, ErrNotKnowledge
	}
	if body[0] != knowledgeVersion {
		return nil, fmt.Errorf("%w: %d, not %d", ErrKnowledgeVersion, body[0], knowledgeVersion)
	}
	in, err := gzip.NewReader(bytes.NewReader(body[1:]))
	if err == nil {
		content, err = read(in)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrKnowledgeDamaged, err)
	}
	return content, nil
}

func readKnowledge(in io.Reader) (_ *Knowledge, err error) {
	var k Knowledge
	if k.network, err = network.Read(in); err != nil {
		return nil, err
	}
	// Reaching the end is what makes gzip test its checksum.
	pack, err := io.ReadAll(io.LimitReader(in, MaxKnowledgeSize))
	if err != nil {
		return nil, err
	}
	if len(pack) == MaxKnowledgeSize {
		return nil, errors.New("it is too long")
	}
	source, err := tablebase.ReadPack(pack)
	if err != nil {
		return nil, err
	}
	k.pack = tablebase.New(source)
	if k.tables, err = exact.Open(source); err != nil {
		return nil, err
	}
	return &k, nil
}

// WriteKnowledge writes a file of knowledge. The pack holds the tables of
// [exact.Sectors].
func WriteKnowledge(out io.Writer, weights *network.Weights, pack []byte) error {
	if _, err := out.Write(append([]byte(knowledgeMagic), knowledgeVersion)); err != nil {
		return err
	}
	stream, err := gzip.NewWriterLevel(out, gzip.BestCompression)
	if err != nil {
		return err
	}
	if err := weights.Write(stream); err != nil {
		return err
	}
	if _, err := stream.Write(pack); err != nil {
		return err
	}
	return stream.Close()
}

// Tables returns the opening book and the small endgame tables, or nil if the
// engine has no Knowledge. Of an endgame they hold only the weaker side's turn, so
// they rank the stronger side's moves.
func (e *Engine) Tables() *tablebase.Tables {
	if e.knowledge == nil {
		return nil
	}
	return e.knowledge.pack
}
