// Package pattern recognises the arrangements of stones that the coach talks about, so
// that each has one definition. Every function looks at a single position and can be
// checked by eye on a board. Most return the points to mark, which are none if the
// pattern is not there.
//
// A threat is an empty point where a side could close a mill if it were its turn, as
// [morris.Position.Threats] finds them.
package pattern

import "example.com/morris"

// MillsAt returns the mills that pass through one of the given points, and whose other
// two points c holds. They are closed if c holds that point too.
func MillsAt(p morris.Position, c morris.Color, points morris.Set) morris.Set {
	return millsAt(p.Board(), p.Stones(c), points)
}

func millsAt(board *morris.Board, stones, points morris.Set) (mills morris.Set) {
	for point := range points.All() {
		for _, mill := range board.MillsThrough(point, stones|point.Set()) {
			mills |= mill
		}
	}
	return mills
}

// MillAt returns the first of those mills at one point, for a sentence that names only one.
func MillAt(p morris.Position, c morris.Color, point morris.Point) morris.Set {
	if mills := p.Board().MillsThrough(point, p.Stones(c)|point.Set()); len(mills) > 0 {
		return mills[0]
	}
	return 0
}

// DoubleThreat returns the mills that c threatens to close, if it has threats on two
// points or more. Two mills that meet in the same empty point are a single threat, since
// one stone blocks both.
func DoubleThreat(p morris.Position, c morris.Color) morris.Set {
	if threats := p.Threats(c); threats.Len() >= 2 {
		return MillsAt(p, c, threats)
	}
	return 0
}

// UnblockableThreats returns the threats of c's that no opposing stone can move onto.
func UnblockableThreats(p morris.Position, c morris.Color) morris.Set {
	return p.Threats(c) &^ Reach(p, c.Opponent())
}

// RunningMill returns the pairs of mills that one of c's stones can close in turn, by
// sliding out of one into the other and back. The opponent must be unable to block either
// gap: it cannot move onto the empty one before c does, and it has no stone beside the one
// that c's stone will leave. Morabaraba has no running mill, because it bars the slide back.
//
// This is only the shape. Package tactics proves that it runs, which a claim needs.
func RunningMill(p morris.Position, c morris.Color) (mills morris.Set) {
	if p.Over() || !p.Slides(c) || p.Rules().Variant == morris.Morabaraba {
		return 0
	}
	board, own := p.Board(), p.Stones(c)
	unguarded := board.InMills(own) &^ board.Neighbours(p.Stones(c.Opponent()))
	for stone := range unguarded.All() {
		others := own &^ stone.Set()
		gaps := board.Closers(others) & p.Targets(c, stone)
		if p.Turn() != c {
			gaps &^= Reach(p, c.Opponent())
		}
		if gaps != 0 {
			mills |= millsAt(board, others, gaps|stone.Set())
		}
	}
	return mills
}

// Locked reports whether c has closed a mill and cannot open it safely: each of its stones
// either has nowhere to slide, or stands beside an opposing stone that would fill the gap.
func Locked(p morris.Position, c morris.Color, mill morris.Set) bool {
	board := p.Board()
	safe := mill & board.Neighbours(p.Empty()) &^ board.Neighbours(p.Stones(c.Opponent()))
	return mill&^p.Stones(c) == 0 && safe == 0
}

// ShutIn returns the stones of c's that have no empty neighbour. A side that flies has none.
func ShutIn(p morris.Position, c morris.Color) morris.Set {
	if p.Flies(c) {
		return 0
	}
	return p.Stones(c) &^ p.Board().Neighbours(p.Empty())
}

// Crossing reports whether a point has four neighbours.
func Crossing(board *morris.Board, point morris.Point) bool {
	return board.Neighbours(point.Set()).Len() == 4
}

// OnlySlides reports whether c has no stone in hand and does not fly.
func OnlySlides(p morris.Position, c morris.Color) bool { return p.Hand(c) == 0 && !p.Flies(c) }

// Reach returns the points that c could move a stone onto, if it were c's turn.
func Reach(p morris.Position, c morris.Color) (points morris.Set) {
	if p.Hand(c) > 0 {
		return p.Empty()
	}
	for stone := range p.Stones(c).All() {
		points |= p.Targets(c, stone)
	}
	return points
}

// Mobility returns how many slides or flights c would have, on its turn and with an empty hand.
func Mobility(p morris.Position, c morris.Color) (n int) {
	for stone := range p.Stones(c).All() {
		n += p.Targets(c, stone).Len()
	}
	return n
}

// Slides returns the slides that c's stones have room for, whether or not c still places or flies.
func Slides(p morris.Position, c morris.Color) []morris.Move { return SlidesFrom(p, p.Stones(c)) }

// SlidesFrom returns the steps from some points to their empty neighbours.
func SlidesFrom(p morris.Position, points morris.Set) (slides []morris.Move) {
	for from := range points.All() {
		for to := range Exits(p, from).All() {
			slides = append(slides, morris.Move{From: from, To: to})
		}
	}
	return slides
}

// Exits returns the empty neighbours of a point.
func Exits(p morris.Position, point morris.Point) morris.Set {
	return p.Board().Neighbours(point.Set()) & p.Empty()
}
