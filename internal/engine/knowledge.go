package engine

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/engine/exact"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/tablebase"
)

// MaxKnowledgeSize is the size of the largest file that ParseKnowledge reads.
const MaxKnowledgeSize = 16 << 20

// A file of knowledge begins with the line "morris master", followed by the family's name
// if it has one, and a version byte. A gzip stream follows. It holds the network, as
// [network.Weights.Write] writes it, and then the small tables end to end in the solver's format.
const knowledgeVersion = 1

func magicOf(f *network.Family) []byte {
	return []byte(strings.TrimSpace("morris master "+f.Name) + "\n")
}

// The reasons for which ParseKnowledge refuses a file.
var (
	ErrNotKnowledge     = errors.New("not a file of the engine's knowledge")
	ErrKnowledgeVersion = errors.New("the engine's knowledge is of another version")
	ErrKnowledgeDamaged = errors.New("the engine's knowledge is damaged")
)

// Knowledge is what levels 9 and 10 know of one family of games: a trained network, an
// opening book and small endgame tables. It takes up to 20 MB, and up to 80 MB more as
// it decodes the tables, so engines should share one.
type Knowledge struct {
	family  *network.Family
	network *network.Network
	tables  exact.Tables
	pack    *tablebase.Tables // the same tables, for callers
}

// A Library returns the knowledge for a variant, or nil if it has none.
type Library func(morris.Variant) *Knowledge

// Family returns the games that k is for.
func (k *Knowledge) Family() *network.Family { return k.family }

// For is the [Library] that holds only k.
func (k *Knowledge) For(v morris.Variant) *Knowledge {
	if network.FamilyOf(v) != k.family {
		return nil
	}
	return k
}

// ParseKnowledge reads what [WriteKnowledge] wrote.
func ParseKnowledge(file []byte) (*Knowledge, error) { return parse(file, readKnowledge) }

// ParseWeights reads just the network's weights from a file of knowledge.
func ParseWeights(file []byte) (*network.Weights, error) {
	return parse(file, (*network.Family).ReadWeights)
}

func parse[T any](file []byte, read func(*network.Family, io.Reader) (*T, error)) (content *T, err error) {
	var family *network.Family
	var body []byte
	for _, f := range network.Families() {
		if rest, ok := bytes.CutPrefix(file, magicOf(f)); ok {
			family, body = f, rest
		}
	}
	if len(body) == 0 || len(file) > MaxKnowledgeSize {
		return nil, ErrNotKnowledge
	}
	if body[0] != knowledgeVersion {
		return nil, fmt.Errorf("%w: %d, not %d", ErrKnowledgeVersion, body[0], knowledgeVersion)
	}
	in, err := gzip.NewReader(bytes.NewReader(body[1:]))
	if err == nil {
		content, err = read(family, in)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrKnowledgeDamaged, err)
	}
	return content, nil
}

func readKnowledge(f *network.Family, in io.Reader) (_ *Knowledge, err error) {
	k := Knowledge{family: f}
	if k.network, err = f.Read(in); err != nil {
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
	if k.tables, err = exact.Open(source, f.RuleSets()); err != nil {
		return nil, err
	}
	return &k, nil
}

// WriteKnowledge writes a file of knowledge. The pack holds the tables of
// [exact.Sectors].
func WriteKnowledge(out io.Writer, weights *network.Weights, pack []byte) error {
	if _, err := out.Write(append(magicOf(weights.Family), knowledgeVersion)); err != nil {
		return err
	}
	stream, _ := gzip.NewWriterLevel(out, gzip.BestCompression) // The level is valid.
	if err := weights.Write(stream); err != nil {
		return err
	}
	if _, err := stream.Write(pack); err != nil {
		return err
	}
	return stream.Close()
}

// Learn gives the engine a library, for the upper levels and for analysis.
func (e *Engine) Learn(library Library) { e.library = library }

// Knows returns the engine's knowledge of a variant, or nil.
func (e *Engine) Knows(v morris.Variant) *Knowledge {
	if e.library == nil {
		return nil
	}
	return e.library(v)
}

// Trained reports whether the engine has a network that was trained on some rules.
func (e *Engine) Trained(r morris.Rules) bool { return e.Knows(r.Variant) != nil && network.Trusts(r) }

// Tables returns a variant's opening book and small endgame tables, or nil if the
// engine has no Knowledge of it. Of an endgame they hold only the weaker side's turn, so
// they rank the stronger side's moves.
func (e *Engine) Tables(v morris.Variant) *tablebase.Tables {
	if k := e.Knows(v); k != nil {
		return k.pack
	}
	return nil
}
