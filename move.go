package morris

import (
	"fmt"
	"strings"
)

// A Move is one player's whole turn, capture included. The zero Move is no move.
type Move struct {
	From Point // NoPoint for a placement
	To   Point
	Take Point // NoPoint unless the move closes a mill
}

// String writes the move as d6, d6-d5, g7xb6 or d6-d5xc3.
func (m Move) String() string {
	text := m.To.String()
	if m.From != NoPoint {
		text = m.From.String() + "-" + text
	}
	if m.Take != NoPoint {
		text += "x" + m.Take.String()
	}
	return text
}

// ParseMove reads a move on this board, in either case. It checks the notation
// only; [Position.ParseMove] also checks that the move is legal.
func (v Variant) ParseMove(text string) (Move, error) {
	const longest = len("d6-d5xc3")
	if len(text) > longest {
		return Move{}, malformedMove(text)
	}
	fromAndTo, take, takes := strings.Cut(strings.ToLower(text), "x")
	from, to, slides := strings.Cut(fromAndTo, "-")
	if !slides {
		to = from
	}
	var m Move
	for _, part := range []struct {
		given bool
		name  string
		point *Point
	}{{slides, from, &m.From}, {true, to, &m.To}, {takes, take, &m.Take}} {
		if !part.given {
			continue
		}
		if len(part.name) != len("d6") {
			return Move{}, malformedMove(text)
		}
		var err error
		if *part.point, err = v.ParsePoint(part.name); err != nil {
			return Move{}, fmt.Errorf("bad move %s: %w", quote(text), err)
		}
	}
	return m, nil
}

func malformedMove(text string) error {
	return fmt.Errorf("bad move %s: want a form like d6, d6-d5, g7xb6 or d6-d5xc3", quote(text))
}
