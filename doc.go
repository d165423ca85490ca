// Package morris holds the rules of nine, six and twelve men's morris, of
// Morabaraba and of Lasker morris.
//
// A [Position] is a small immutable value that knows its [Rules]. It comes from
// [Rules.Start] or [Rules.ParsePosition], lists its legal moves, and gives the
// position after one. A [Game] adds the history, and a [Board] gives the
// geometry: points, links, mills and symmetries. Text is checked once, where it is
// parsed, and every error names its cause.
//
// # Notation
//
// Moves are written as the World Mühle Association writes them: d6 places a
// stone, d6-d5 slides or flies one, and g7xb6 and d6-d5xc3 also take a stone.
//
//	a7-------d7-------g7        a5-----c5-----e5
//	|  b6----d6----f6  |        |  b4--c4--d4  |
//	|  |  c5-d5-e5  |  |        a3-b3      d3-e3
//	a4-b4-c4    e4-f4-g4        |  b2--c2--d2  |
//	|  |  c3-d3-e3  |  |        a1-----c1-----e1
//	|  b2----d2----f2  |
//	a1-------d1-------g1
//
// Twelve men's and Morabaraba add the four diagonals, such as a7 b6 c5.
//
// A position is written as its ranks from the top, the side to move, White's
// hand, Black's hand and the quiet count:
//
//	WW./.../.../W...../.../.B./BB. b 0 0 12
//
// A rule set is written as its variant, flying and draw limit: nine-fly-50.
package morris
