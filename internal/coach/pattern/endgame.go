package pattern

import "example.com/morris"

// IsEndgame reports whether the side to move has placed all its stones, and either side is down to
// four. That side flies, or will after losing one more.
func IsEndgame(p morris.Position) bool {
	const fewStones = 4
	return p.Hand(p.Turn()) == 0 && min(p.Count(morris.White), p.Count(morris.Black)) <= fewStones
}
