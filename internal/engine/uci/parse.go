package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/morris"
)

// ParseGame reads the words of a position command after "position": startpos or
// fen POSITION, and then perhaps moves and the moves.
func ParseGame(rules morris.Rules, words []string) (*morris.Game, error) {
	var moves []string
	if i := slices.Index(words, "moves"); i >= 0 {
		words, moves = words[:i], words[i+1:]
	}
	start := rules.Start()
	switch {
	case len(words) > 0 && words[0] == "fen":
		var err error
		if start, err = rules.ParsePosition(strings.Join(words[1:], " ")); err != nil {
			return nil, err
		}
	case !slices.Equal(words, []string{"startpos"}):
		return nil, errors.New("want startpos or fen POSITION, and then perhaps moves and the moves")
	}
	game := morris.NewGame(start)
	for i, text := range moves {
		m, err := start.Rules().Variant.ParseMove(text)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return game, nil
}

// FormatGame writes a game as ParseGame reads it.
func FormatGame(game *morris.Game) string {
	text := "startpos"
	if start := game.PositionAt(0); start != start.Rules().Start() {
		text = "fen " + start.String()
	}
	if game.Len() > 0 {
		text += " moves " + join(game.Moves(), " ")
	}
	return text
}

func join[T fmt.Stringer](values []T, separator string) string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = value.String()
	}
	return strings.Join(names, separator)
}
