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
	farthest = 100 * Unit
)

// A Policy makes one estimate of the network's two outputs, and says which moves are options.
// Safety tells a position that is not lost, and promise one that is worth playing for a win.
type Policy struct {
	// Free is the grade from which every move is an option.
	Free Grade

	// Ample is the safety beyond which more counts for only an eighth.
	Ample Grade

	// Faint is the promise up to which it counts for nothing.
	Faint Grade
}

func (p Policy) estimate(safety, promise int32) Grade {
	sum := min(safety, int32(p.Ample)+(safety-int32(p.Ample))>>3) + max(promise-int32(p.Faint), 0)
	return Grade(min(max(sum, -int32(farthest)), int32(farthest)))
}

// A Judge grades the positions of one stage. It is safe for concurrent use.
type Judge struct {
	Policy

	reader *network.Reader
	layer  *Layer
	head   Head
	slides bool // the opponent can neither place nor fly
	board  *morris.Board
	bans   Filter
}

// NewJudge returns the judge that a plan describes.
func NewJudge(rules morris.Rules, layer *Layer, plan *Plan) *Judge {
	flies := rules.Flying && plan.Theirs == morris.MinStones
	return &Judge{
		Policy: plan.Policy, reader: network.NewReader(), layer: layer, head: plan.Head,
		slides: plan.InHand == 0 && !flies, board: rules.Variant.Board(), bans: plan.Bans,
	}
}

// Estimate returns the grade that a position has unless it is banned, and its band in
// the filter. The network gives the same for all images of a board.
func (j *Judge) Estimate(ours, theirs morris.Set) (estimate Grade, band uint8) {
	if j.slides && j.board.Neighbours(theirs)&^(ours|theirs) == 0 {
		return Won, Bands - 1
	}
	var rows [network.Patterns]uint16
	j.reader.Read(theirs, ours, &rows)
	safety, promise := outputs(j.layer, &j.head, &rows)
	const step = network.Unit / int32(Unit)
	return j.estimate(safety/step, promise/step), bandOf(safety / step)
}

// A Board is the stones of a position in which the strategy has just moved.
type Board struct{ Ours, Theirs morris.Set }

// AppendGrades appends the grade of each board. Many at once take less time each.
func (j *Judge) AppendGrades(grades []Grade, boards ...Board) []Grade {
	var entries [group]Entry
	for some := range slices.Chunk(boards, group) {
		first := len(grades)
		for i, b := range some {
			estimate, band := j.Estimate(b.Ours, b.Theirs)
			grades, entries[i].Band = append(grades, estimate), band
		}
		for i, b := range some {
			entries[i].Key = KeyOf(b.Ours, b.Theirs)
		}
		for banned := j.bans.has(entries[:len(some)]); banned != 0; banned &= banned - 1 {
			grades[first+bits.TrailingZeros64(banned)] = Banned
		}
	}
	return grades
}
