package strategy

import (
	"math"
	"math/bits"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/network"
)

// A Grade says how much the strategy likes the position after one of its moves.
type Grade int16

const (
	// Banned is the grade of a position that the strategy must keep out of.
	Banned Grade = -math.MaxInt16

	// Won is the grade of a position in which the opponent has lost.
	Won Grade = math.MaxInt16

	// Unit is one unit of the network's output.
	Unit Grade = 256

	// An estimate is cut off here, well short of Banned and Won.
	maxEstimate = 100 * Unit
)

// A Policy turns the network's two outputs into one estimate, and says which moves are
// options. Safety and promise are the outputs with the opponent as the mover, scaled to
// [Unit] and rounded towards zero. The estimate is their sum, adjusted as below.
type Policy struct {
	// MaxThreshold caps the threshold, so a move with this grade is always an option.
	MaxThreshold Grade

	// Safety above SafetySoftCap counts for only an eighth.
	SafetySoftCap Grade

	// Promise counts only by as much as it exceeds PromiseFloor.
	PromiseFloor Grade
}

func (p Policy) estimate(safety, promise int32) Grade {
	sum := min(safety, int32(p.SafetySoftCap)+(safety-int32(p.SafetySoftCap))>>3) + max(promise-int32(p.PromiseFloor), 0)
	return Grade(min(max(sum, -int32(maxEstimate)), int32(maxEstimate)))
}

// A Grader grades the positions of one stage. It is safe for concurrent use.
type Grader struct {
	Policy

	reader    *network.Reader
	layer     *Layer
	head      Head
	blockable bool // the opponent can neither place nor fly
	board     *morris.Board
	bans      Filter
}

// NewGrader returns the grader of a stage.
func NewGrader(rules morris.Rules, layer *Layer, data *StageData) *Grader {
	flies := rules.Flying && data.Theirs == morris.MinStones
	return &Grader{
		Policy: data.Policy, reader: network.NewReader(), layer: layer, head: data.Head,
		blockable: data.InHand == 0 && !flies, board: rules.Variant.Board(), bans: data.Bans,
	}
}

// Estimate returns the grade that a position has unless it is banned, and its band in
// the filter. The network gives the same for all images of a board.
func (g *Grader) Estimate(ours, theirs morris.Set) (estimate Grade, band uint8) {
	if g.blockable && g.board.Neighbours(theirs)&^(ours|theirs) == 0 {
		return Won, Bands - 1
	}
	var rows [network.Patterns]uint16
	g.reader.Read(theirs, ours, &rows)
	safety, promise := outputs(g.layer, &g.head, &rows)
	const divisor = network.Unit / int32(Unit)
	return g.estimate(safety/divisor, promise/divisor), bandOf(safety / divisor)
}

// Stones are those of a position in which the strategy has just moved.
type Stones struct{ Ours, Theirs morris.Set }

// AppendGrades appends the grade of each board. Many at once take less time each.
func (g *Grader) AppendGrades(grades []Grade, boards ...Stones) []Grade {
	var entries [batchSize]Entry
	for some := range slices.Chunk(boards, batchSize) {
		first := len(grades)
		for i, b := range some {
			estimate, band := g.Estimate(b.Ours, b.Theirs)
			grades, entries[i].Band = append(grades, estimate), band
		}
		for i, b := range some {
			entries[i].Key = KeyOf(b.Ours, b.Theirs)
		}
		for banned := g.bans.has(entries[:len(some)]); banned != 0; banned &= banned - 1 {
			grades[first+bits.TrailingZeros64(banned)] = Banned
		}
	}
	return grades
}
