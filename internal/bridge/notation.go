package bridge

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
)

type typedInput struct {
	Variant morris.Variant
	Text    string
}

func notationCalls() wire.Calls {
	return wire.Calls{"move.read": wire.Func(readTyped)}
}

// readTyped reads a move as a player types it: with any spaces, and perhaps only
// its capture, as in xa1. It gives nil for anything else, and judges no legality.
func readTyped(in typedInput) (*morris.Move, error) {
	text := strings.ToLower(strings.Join(strings.Fields(in.Text), ""))
	if name, ok := strings.CutPrefix(text, "x"); ok {
		if point, err := in.Variant.ParsePoint(name); err == nil {
			return &morris.Move{Take: point}, nil
		}
	} else if m, err := in.Variant.ParseMove(text); err == nil {
		return &m, nil
	}
	return nil, nil
}
