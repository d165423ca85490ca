package solve

import (
	"math/bits"

	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A geometry is what one row's stones leave of the board: the links and mills
// among its free points, numbered as its columns number them.
type geometry struct {
	links      [maxLinks]sector.Mask // the two ends of each
	linkCount  int
	linksAt    [sector.MaxPoints]uint64 // a bit for each of links that ends there
	neighbours [sector.MaxPoints]sector.Mask

	// partners holds, for each of the mills through a point, the other two
	// points, or noMill.
	partners [sector.MaxPoints][millsPerPoint]sector.Mask
}

// What a geometry has room for, which is what twelve men's board needs.
const (
	maxLinks      = 64
	millsPerPoint = 3
)

// noMill is within no set of stones.
const noMill = ^sector.Mask(0)

func (g *geometry) load(board *sector.Board, rowStones sector.Mask) {
	var numbers [sector.MaxPoints]uint8
	for n, free := uint8(0), board.Full&^rowStones; free != 0; n, free = n+1, free&(free-1) {
		numbers[free.First()] = n
		g.linksAt[n], g.neighbours[n], g.partners[n] = 0, 0, [millsPerPoint]sector.Mask{noMill, noMill, noMill}
	}
	links, mills := board.Clear(rowStones)
	g.linkCount = bits.OnesCount64(links)
	for i := range g.links[:g.linkCount] {
		link := board.Links[bits.TrailingZeros64(links)]
		a, b := numbers[link.First()], numbers[(link&(link-1)).First()]
		g.linksAt[a], g.neighbours[a] = g.linksAt[a]|1<<i, g.neighbours[a]|1<<(b&31)
		g.linksAt[b], g.neighbours[b] = g.linksAt[b]|1<<i, g.neighbours[b]|1<<(a&31)
		g.links[i], links = 1<<(a&31)|1<<(b&31), links&(links-1)
	}
	if rowStones == 0 { // With no stone to take, a mill is a move like any other.
		return
	}
	for ; mills != 0; mills &= mills - 1 {
		mill := board.Mills[bits.TrailingZeros64(mills)]
		upper := mill & (mill - 1)
		a, b, c := numbers[mill.First()]&31, numbers[upper.First()]&31, numbers[(upper&(upper-1)).First()]&31
		g.addMill(a, 1<<b|1<<c)
		g.addMill(b, 1<<a|1<<c)
		g.addMill(c, 1<<a|1<<b)
	}
}

func (g *geometry) addMill(p uint8, others sector.Mask) {
	pairs := &g.partners[p]
	pairs[0], pairs[1], pairs[2] = others, pairs[0], pairs[1]
}

// closes reports whether a stone on p makes a mill with two of stones.
func (g *geometry) closes(stones sector.Mask, p int) bool {
	pairs := &g.partners[p]
	return min(pairs[0]&^stones, pairs[1]&^stones, pairs[2]&^stones) == 0
}

// closers returns, for each free point, the columns of c in which a stone there
// makes a mill.
func (w *worker) closers(c *columns) (closers [sector.MaxPoints]bitrow.Row) {
	both := func(pair sector.Mask) (a, b bitrow.Row) {
		if pair == noMill {
			return c.none, c.none
		}
		return c.has[pair.First()], c.has[(pair & (pair - 1)).First()]
	}
	for p, pairs := range w.geometry.partners[:c.points] {
		if closers[p] = c.none; pairs[0] == noMill {
			continue
		}
		closers[p] = w.scratch(c.words)
		first, second := both(pairs[0])
		third, fourth := both(pairs[1])
		if w.EitherPair(closers[p], first, second, third, fourth); pairs[2] != noMill {
			fifth, sixth := both(pairs[2])
			w.OrPair(closers[p], fifth, sixth)
		}
	}
	return closers
}

// inNoMill reports whether no stone on p can make a mill.
func (g *geometry) inNoMill(p int) bool { return g.partners[p][0] == noMill }
