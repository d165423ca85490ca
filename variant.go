package morris

import (
	"fmt"
	"strings"

	"example.com/morris/internal/fault"
)

// A Variant is a board and the number of stones that goes with it.
type Variant uint8

// The variants.
const (
	Nine Variant = iota // three rings, nine stones each
	Six                 // two rings, six stones each
)

// ParseVariant reads "nine" or "six".
func ParseVariant(name string) (Variant, error) {
	for _, v := range []Variant{Nine, Six} {
		if strings.EqualFold(name, v.String()) {
			return v, nil
		}
	}
	return Nine, fmt.Errorf("unknown variant %s: want nine or six", quote(name))
}

// String returns "nine" or "six".
func (v Variant) String() string {
	if v == Six {
		return "six"
	}
	return "nine"
}

// Stones returns the number of stones that each side starts with.
func (v Variant) Stones() int {
	if v == Six {
		return 6
	}
	return 9
}

// Points returns every point of the board.
func (v Variant) Points() Set {
	if v == Six {
		return sixPoints
	}
	return ninePoints
}

// Mills returns every line of three points that makes a mill.
func (v Variant) Mills() []Set {
	var mills []Set
	for p := range (v.Points() & midpoints).All() {
		centre := p.Set()
		mills = append(mills, centre|centre.clockwise()|centre.anticlockwise())
		if spokeCentres.Has(p) {
			mills = append(mills, centre|centre<<8|centre>>8)
		}
	}
	return mills
}

// Ranks returns the points in reading order: the ranks from the top, each from
// the left.
func (v Variant) Ranks() [][]Point {
	if v == Six {
		return [][]Point{{40, 41, 42}, {48, 49, 50}, {47, 55, 51, 43}, {54, 53, 52}, {46, 45, 44}}
	}
	return [][]Point{
		{8, 9, 10}, {16, 17, 18}, {24, 25, 26},
		{15, 23, 31, 27, 19, 11},
		{30, 29, 28}, {22, 21, 20}, {14, 13, 12},
	}
}

// ParsePoint reads the name of one of the board's points, in either case.
func (v Variant) ParsePoint(name string) (Point, error) {
	for p := range v.Points().All() {
		if strings.EqualFold(name, pointNames[p]) {
			return p, nil
		}
	}
	return NoPoint, fault.New("noSuchPoint", "%s is not a point of %s men's morris", quote(name), v)
}
