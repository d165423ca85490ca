package puzzle

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// Image returns the puzzle turned or mirrored. It plays alike, but has another ID.
func (p Puzzle) Image(s morris.Symmetry) Puzzle {
	image := Puzzle{Position: s.Position(p.Position), Goal: p.Goal, Grade: p.Grade}
	for _, m := range p.Line {
		image.Line = append(image.Line, moveImage(s, m))
	}
	for turn, values := range p.Values {
		var ranked []tablebase.Ranked
		position := p.PositionAt(2 * turn)
		for _, m := range position.Moves() {
			ranked = append(ranked, tablebase.Ranked{Move: moveImage(s, m), Verdict: tablebase.Verdict{Value: values.Of(position, m)}})
		}
		image.Values = append(image.Values, ValuesOf(ranked))
	}
	return image
}

func moveImage(s morris.Symmetry, m morris.Move) morris.Move {
	return morris.Move{From: s.Point(m.From), To: s.Point(m.To), Take: s.Point(m.Take)}
}
