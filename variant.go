package morris

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/morris/internal/fault"
)

// A Variant is a board with the stones and rules that go with it. A number
// that is none of the constants has no points and no stones, so no move can be
// played in it, and [Rules.Validate] refuses it.
type Variant uint8

// The variants.
const (
	Nine       Variant = iota // three rings, nine stones each
	Six                       // two rings, six stones each
	Twelve                    // three rings with diagonals, twelve stones each
	Morabaraba                // Twelve, with barred slides (see [Position.Barred]) and [ThreeStoneLimit]
	Lasker                    // three rings, ten stones each, which may slide before all are placed

	noVariant
)

var variants = [...]struct {
	name, title, inSentence string
	stones                  int
	board                   Board
}{
	Nine:       {"nine", "Nine Men's Morris", "nine men's morris", 9, threeRings},
	Six:        {"six", "Six Men's Morris", "six men's morris", 6, twoRings},
	Twelve:     {"twelve", "Twelve Men's Morris", "twelve men's morris", 12, withDiagonals},
	Morabaraba: {"morabaraba", "Morabaraba", "Morabaraba", 12, withDiagonals},
	Lasker:     {"lasker", "Lasker Morris", "Lasker morris", 10, threeRings},
	noVariant:  {},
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
	last := len(names) - 1
	return Nine, fmt.Errorf("unknown variant %s: want %s or %s", quote(name), strings.Join(names[:last], ", "), names[last])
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

// inSentence returns the title as it is written within a sentence.
func (v Variant) inSentence() string {
	return cmp.Or(variants[min(v, noVariant)].inSentence, v.String())
}

// SlidesEarly reports whether a side with stones in hand may slide one instead.
func (v Variant) SlidesEarly() bool { return v == Lasker }

// Stones returns the number of stones that each side starts with.
func (v Variant) Stones() int { return variants[min(v, noVariant)].stones }

// Board returns the board that the variant is played on.
func (v Variant) Board() *Board { return &variants[min(v, noVariant)].board }

// ParsePoint reads the name of one of the board's points, in either case.
func (v Variant) ParsePoint(name string) (Point, error) {
	if p := v.Board().named(name); p != NoPoint {
		return p, nil
	}
	return NoPoint, fault.New("noSuchPoint", "%s is not a point of %s", quote(name), v.inSentence())
}
