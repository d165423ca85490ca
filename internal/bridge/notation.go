package bridge

import (
	"strings"

	"example.com/morris"
)

type typedInput struct {
	Variant morris.Variant
	Text    string
}

// typedSigns drops the signs between two points, and turns × into x.
var typedSigns = strings.NewReplacer("-", "", "–", "", "—", "", ">", "", "→", "", ",", "", "×", "x")

// readTyped reads a move as a player types it: with any spaces, with or without a
// dash, and perhaps only its capture, as in xa1. It gives nil for anything else,
// and judges no legality.
func readTyped(in typedInput) (*morris.Move, error) {
	const point = len("d6")
	text := typedSigns.Replace(strings.ToLower(strings.Join(strings.Fields(in.Text), "")))
	if name, ok := strings.CutPrefix(text, "x"); ok {
		if taken, err := in.Variant.ParsePoint(name); err == nil {
			return &morris.Move{Take: taken}, nil
		}
		return nil, nil
	}
	if len(text) > point && text[point] != 'x' {
		text = text[:point] + "-" + text[point:]
	}
	if m, err := in.Variant.ParseMove(text); err == nil {
		return &m, nil
	}
	return nil, nil
}
