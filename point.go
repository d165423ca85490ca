package morris

// A Point is a place where a stone can stand. The boards of three rings share
// their points, and six men's has its own: its a1 is not the a1 of nine men's morris.
//
// A point's value is its bit in a [Set].
type Point uint8

// NoPoint is the zero Point. It is on no board.
const NoPoint Point = 0

// pointNames lists each ring clockwise from its top left corner.
var pointNames = [64]string{
	8: "a7", "d7", "g7", "g4", "g1", "d1", "a1", "a4",
	16: "b6", "d6", "f6", "f4", "f2", "d2", "b2", "b4",
	24: "c5", "d5", "e5", "e4", "e3", "d3", "c3", "c4",

	40: "a5", "c5", "e5", "e3", "e1", "c1", "a1", "a3",
	48: "b4", "c4", "d4", "d3", "d2", "c2", "b2", "b3",
}

// String returns the point's name, such as "d6", or "" if it is on no board.
func (p Point) String() string {
	if p.Set() == 0 {
		return ""
	}
	return pointNames[p]
}

// Set returns the set that holds only p. It is empty if p is on no board.
func (p Point) Set() Set { return 1 << p & allPoints }
