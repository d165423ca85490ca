package match

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/engine/uci"
)

// MaxStartsSize is the size in bytes of the largest list that ReadStarts reads.
const MaxStartsSize = 10 << 20

// ReadStarts reads a list of openings or positions under rules, one to a line:
// moves from the start, a position, or the words of a position command. It skips
// blank lines, and comments from # on.
func ReadStarts(in io.Reader, rules morris.Rules) ([]*morris.Game, error) {
	data, err := io.ReadAll(io.LimitReader(in, MaxStartsSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxStartsSize {
		return nil, fmt.Errorf("it is larger than %d MB", MaxStartsSize>>20)
	}
	var starts []*morris.Game
	number := 0
	text := strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(string(data))
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(line); len(words) > 0 {
			game, err := parseStart(words, rules)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", number, err)
			}
			starts = append(starts, game)
		}
	}
	if len(starts) == 0 {
		return nil, errors.New("it holds no position")
	}
	return starts, nil
}

func parseStart(words []string, rules morris.Rules) (*morris.Game, error) {
	switch first := words[0]; {
	case strings.Contains(first, "/"):
		words = append([]string{"fen"}, words...)
	case first != "fen" && first != "startpos":
		words = append([]string{"startpos", "moves"}, words...)
	}
	game, err := uci.ParseGame(rules, words)
	switch {
	case err != nil:
		return nil, err
	case game.Rules() != rules:
		return nil, fmt.Errorf("the position is not on the board of %s", rules.Variant.Title())
	case game.Over():
		return nil, errors.New("the game is over")
	}
	return game, nil
}
