package morris

import (
	"fmt"
	"strings"

	"example.com/morris/internal/fault"
)

// A Variant is a board and the number of stones that goes with it. A number
// that is none of the constants has no points and no stones, so no move can be
// played in it, and [Rules.Validate] refuses it.
type Variant uint8

// The variants.
const (
	Nine Variant = iota // three rings, nine stones each
	Six                 // two rings, six stones each

	noVariant
)

var variants = [...]struct {
	name, title string
	stones      int
	board       Board
}{
	Nine:      {"nine", "Nine Men's Morris", 9, threeRings},
	Six:       {"six", "Six Men's Morris", 6, twoRings},
	noVariant: {},
}

// Variants returns every variant, the most usual first.
func Variants() []Variant {
	all := make([]Variant, noVariant)
	for v := range noVariant {
		all[v] = v
	}
	return all
}

// ParseVariant reads what [Variant.String] writes, in either case.
func ParseVariant(name string) (Variant, error) {
	var names []string
	for v := range noVariant {
		if strings.EqualFold(name, v.String()) {
			return v, nil
		}
		names = append(names, v.String())
	}
	return Nine, fmt.Errorf("unknown variant %s: want %s", quote(name), strings.Join(names, " or "))
}

// String returns the variant's short name, such as "nine".
func (v Variant) String() string {
	if v >= noVariant {
		return fmt.Sprintf("Variant(%d)", uint8(v))
	}
	return variants[v].name
}

// Title returns the game's English name, such as "Nine Men's Morris".
func (v Variant) Title() string { return variants[min(v, noVariant)].title }

// Stones returns the number of stones that each side starts with.
func (v Variant) Stones() int { return variants[min(v, noVariant)].stones }

// Board returns the board that the variant is played on.
func (v Variant) Board() *Board { return &variants[min(v, noVariant)].board }

// Points is [Board.Points] for the variant's board.
func (v Variant) Points() Set { return v.Board().points }

// Mills is [Board.Mills] for the variant's board.
func (v Variant) Mills() []Set { return v.Board().Mills() }

// Ranks is [Board.Ranks] for the variant's board.
func (v Variant) Ranks() [][]Point { return v.Board().Ranks() }

// ParsePoint reads the name of one of the board's points, in either case.
func (v Variant) ParsePoint(name string) (Point, error) {
	if p := v.Board().named(name); p != NoPoint {
		return p, nil
	}
	return NoPoint, fault.New("noSuchPoint", "%s is not a point of %s men's morris", quote(name), v)
}
