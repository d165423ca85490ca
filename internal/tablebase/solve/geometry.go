package solve

import (
	"fmt"

	"example.com/morris/internal/tablebase/sector"
	"example.com/morris/internal/tablebase/solve/bitrow"
)

// A geometry is what one row's stones leave of the board: the links and mills
// among its free points, numbered as its columns number them.
type geometry struct {
	links      [maxLinks]sector.Mask // the two ends of each
	linkCount  int
	linksAt    [sector.MaxPoints]uint32 // a bit for each of links that ends there
	neighbours [sector.MaxPoints]sector.Mask

	// partners holds, for each of the two mills through a point, the other two
	// points, or noMill.
	partners [sector.MaxPoints][millsPerPoint]sector.Mask
}

// What a geometry has room for.
const (
	maxLinks      = 32
	millsPerPoint = 2
)

// fits reports what a geometry would drop of a board, or returns nil.
func fits(board *sector.Board) error {
	if len(board.Links) > maxLinks {
		return fmt.Errorf("its board has %d links, and the solver handles %d", len(board.Links), maxLinks)
	}
	var mills [sector.MaxPoints]int
	for _, mill := range board.Mills {
		for rest := mill; rest != 0; rest &= rest - 1 {
			if mills[rest.First()]++; mills[rest.First()] > millsPerPoint {
				return fmt.Errorf("%s lies in more than %d mills", board.Set(rest&-rest), millsPerPoint)
			}
		}
	}
	return nil
}

// noMill is within no set of stones.
const noMill = ^sector.Mask(0)

func (g *geometry) load(board *sector.Board, rowStones sector.Mask) {
	*g = geometry{}
	free := board.Full &^ rowStones
	for _, link := range board.Links {
		if link&rowStones == 0 {
			ends := sector.Pack(link, free)
			for rest := ends; rest != 0; rest &= rest - 1 {
				g.linksAt[rest.First()] |= 1 << g.linkCount
				g.neighbours[rest.First()] |= ends &^ (rest & -rest)
			}
			g.links[g.linkCount] = ends
			g.linkCount++
		}
	}
	for p := range g.partners {
		g.partners[p] = [millsPerPoint]sector.Mask{noMill, noMill}
	}
	for _, mill := range board.Mills {
		if mill&rowStones == 0 {
			points := sector.Pack(mill, free)
			for rest := points; rest != 0; rest &= rest - 1 {
				pairs := &g.partners[rest.First()]
				pairs[0], pairs[1] = points&^(rest&-rest), pairs[0]
			}
		}
	}
}

// closes reports whether a stone on p makes a mill with two of stones.
func (g *geometry) closes(stones sector.Mask, p int) bool {
	pairs := &g.partners[p]
	return min(pairs[0]&^stones, pairs[1]&^stones) == 0
}

// closers returns, for each free point, the columns of c in which a stone put
// there makes a mill.
func (w *worker) closers(c *columns) (closers [sector.MaxPoints]bitrow.Row) {
	both := func(pair sector.Mask) (a, b bitrow.Row) {
		if pair == noMill {
			return c.none, c.none
		}
		return c.has[pair.First()], c.has[(pair & (pair - 1)).First()]
	}
	for p, pairs := range w.geometry.partners[:c.points] {
		closers[p] = w.scratch(c.words)
		first, second := both(pairs[0])
		third, fourth := both(pairs[1])
		w.EitherPair(closers[p], first, second, third, fourth)
	}
	return closers
}
