package tablebase

import "math/bits"

// A Cell is what a table holds for one position. [Table.Verdict] gives its meaning.
type Cell uint16

// Value returns the value of the cell's position for the side to move.
func (c Cell) Value() Value { return Value(c >> 8) }

// Distance returns [Verdict.Plies], for a win or loss in a sector with slides.
func (c Cell) Distance() int { return int(uint8(c)) }

// A class is the first thing that is coded of a cell. Most wins take one ply and
// most losses two, so those have classes of their own and need no distance.
type class = uint8

const (
	classDraw class = iota
	classWin
	classLoss
	classWinIn1
	classLossIn2

	placingClasses = 3
	movingClasses  = 5
)

const (
	// groupCells is the number of cells whose features are found at once. A group
	// that is all of one class is coded as one symbol.
	groupCells = 64

	// smallTable is the number of cells below which a table's model would outweigh
	// what a third and fourth neighbour save.
	smallTable = 1 << 20

	// The contexts of a distance: 4 counts of neighbours, 5 spreads and 2 outcomes.
	spreads           = 5
	contextsPerMedian = 4 * spreads * 2
)

// A codec codes the blocks of one table. Each cell is predicted from the mills
// in its position and from earlier cells that differ from it by one stone.
type codec struct {
	layout
	model          model
	header         Header
	classes        int
	neighbourCount int // 2 or 4
}

func newCodec(h Header) *codec {
	c := &codec{layout: newLayout(h.Rules.Variant, h.Sector), header: h, classes: movingClasses, neighbourCount: maxNeighbours}
	medians := max(h.Longest, 2)/2 + 2
	if !h.hasDistances() {
		c.classes, medians = placingClasses, 0
	}
	contexts := features
	if len(c.rows)*c.columns < smallTable {
		c.neighbourCount = 2
	}
	for range c.neighbourCount {
		contexts *= c.classes
	}
	m := &c.model
	m.groups = section{0, c.classes + 1, c.classes + 1}
	m.classes = section{m.groups.end(), contexts, c.classes}
	m.distances = section{m.classes.end(), medians * contextsPerMedian, h.Longest + 1}
	return c
}

// mixed is the symbol of a group whose cells differ in class.
func (c *codec) mixed() int { return c.classes }

// A strip is one row of one block, while it is coded. The last element of each array is always a
// draw, and stands for a neighbour that does not exist. The arrays' length is a power of two, so
// that masking an index avoids a bounds check.
type strip struct {
	class [2 * maxBlockCells]class
	plies [2 * maxBlockCells]uint8
}

const (
	stripMask   = 2*maxBlockCells - 1
	noNeighbour = stripMask
)

// classContext returns the context of a cell's class.
func (s *strip) classContext(n *neighbours, feature uint8, classes uint32) uint32 {
	return uint32(feature) + features*(uint32(s.class[n[0]&stripMask])+classes*(uint32(s.class[n[1]&stripMask])+
		classes*(uint32(s.class[n[2]&stripMask])+classes*uint32(s.class[n[3]&stripMask]))))
}

// distanceContext returns the context of the distance of a cell with the given
// outcome, from the neighbours that share that outcome: how many they are, their
// median and their spread. It has no branches, which could not be predicted.
func (s *strip) distanceContext(n *neighbours, outcome class) int {
	alike := uint8(1<<classWin|1<<classWinIn1) << ((outcome - classWin) & 1) // or the two losing classes
	level := func(i uint16) int {
		return int(s.plies[i&stripMask]/2+1) & -int(alike>>(s.class[i&stripMask]&7)&1)
	}
	a, b, c, d := level(n[0]), level(n[1]), level(n[2]), level(n[3])
	count := min(a, 1) + min(b, 1) + min(c, 1) + min(d, 1)
	a, b, c, d = max(a, b), min(a, b), max(c, d), min(c, d)
	a, c, b, d = max(a, c), min(a, c), max(b, d), min(b, d)
	sorted := [4]int{a, max(b, c), min(b, c), d}
	last := max(count-1, 0) & 3
	spread := min(bits.Len(uint(a-sorted[last])), spreads-1)
	return ((sorted[last/2]*4+last)*spreads+spread)*2 + int(outcome-classWin)
}
