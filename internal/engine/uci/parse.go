package uci

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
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
		text += " moves " + joinMoves(game.Moves())
	}
	return text
}

func joinMoves(moves []morris.Move) string {
	names := make([]string, len(moves))
	for i, m := range moves {
		names[i] = m.String()
	}
	return strings.Join(names, " ")
}

// An order is what a go command asks for.
type order struct {
	limits   engine.Limits
	infinite bool
	perft    int // the depth to count to, or 0 to search
}

func parseGo(words []string) (o order, err error) {
	const day = 24 * 60 * 60 * 1000
	most := map[string]uint64{"movetime": day, "depth": engine.MaxDepth, "nodes": math.MaxInt64, "perft": MaxPerftDepth}
	given := map[string]uint64{}
	for i := 0; i < len(words); i++ {
		name := words[i]
		if name == "infinite" {
			o.infinite = true
			continue
		}
		if most[name] == 0 {
			return o, fmt.Errorf("unknown limit %.24q: want movetime, depth, nodes, infinite or perft", name)
		}
		if i++; i < len(words) {
			given[name], err = strconv.ParseUint(words[i], 10, 64)
		}
		if err != nil || given[name] == 0 || given[name] > most[name] {
			return o, fmt.Errorf("%s needs a whole number from 1 to %d", name, most[name])
		}
	}
	o.perft = int(given["perft"])
	o.limits = engine.Limits{Depth: int(given["depth"]), Nodes: given["nodes"], Time: time.Duration(given["movetime"]) * time.Millisecond}
	switch {
	case o.perft > 0 && len(words) > 2, o.infinite && len(words) > 1:
		return o, errors.New("perft and infinite go with no other limit")
	case o.infinite:
		o.limits.Depth = engine.MaxDepth
	}
	return o, nil
}
