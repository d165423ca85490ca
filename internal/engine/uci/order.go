package uci

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
)

// An order is what a go command asks for.
type order struct {
	limits   engine.Limits
	clocked  bool // the time is a share of the mover's clock
	infinite bool
	perft    int // the depth to count to, or 0 to search
}

// numberRange returns the values that a word of a go command takes, or reports
// that it takes no number. A clock may have run out.
func numberRange(word string) (least, most int64, ok bool) {
	const day = 24 * 60 * 60 * 1000
	switch word {
	case "movetime":
		return 1, day, true
	case "depth":
		return 1, engine.MaxDepth, true
	case "nodes":
		return 1, math.MaxInt64, true
	case "perft":
		return 1, MaxPerftDepth, true
	case "wtime", "btime":
		return -day, 365 * day, true
	case "winc", "binc":
		return 0, day, true
	case "movestogo":
		return 0, 10_000, true
	}
	return 0, 0, false
}

func isGoWord(word string) bool {
	_, _, ok := numberRange(word)
	return ok || word == "infinite" || word == "searchmoves"
}

// parseGo reads the words after "go", for a search of p.
func parseGo(words []string, p morris.Position) (o order, err error) {
	given := map[string]int64{}
	for len(words) > 0 {
		name, rest := words[0], words[1:]
		switch least, most, takesNumber := numberRange(name); {
		case name == "infinite":
			o.infinite = true
		case name == "searchmoves":
			if o.limits.Only, rest, err = parseSearchMoves(rest, p); err != nil {
				return o, err
			}
		case !takesNumber:
			return o, fmt.Errorf("unknown limit %.24q: want movetime, depth, nodes, wtime, btime, winc, binc, movestogo, searchmoves, infinite or perft", name)
		default:
			if len(rest) > 0 {
				given[name], err = strconv.ParseInt(rest[0], 10, 64)
			}
			if len(rest) == 0 || err != nil || given[name] < least || given[name] > most {
				return o, fmt.Errorf("%s needs a whole number from %d to %d", name, least, most)
			}
			rest = rest[1:]
		}
		words = rest
	}

	o.perft = int(given["perft"])
	if o.perft > 0 && (len(given) > 1 || o.limits.Only != nil) || o.infinite && len(given) > 0 {
		return o, errors.New("perft and infinite go with no other limit")
	}
	millis := func(name string) time.Duration { return time.Duration(given[name]) * time.Millisecond }
	o.limits.Depth, o.limits.Nodes, o.limits.Time = int(given["depth"]), uint64(given["nodes"]), millis("movetime")
	if o.infinite {
		o.limits.Depth = engine.MaxDepth
	}
	side := p.Turn().String()[:1]
	if _, o.clocked = given[side+"time"]; o.clocked {
		share := shareOfClock(millis(side+"time"), millis(side+"inc"), given["movestogo"])
		o.limits.Time = min(share, cmp.Or(o.limits.Time, share))
	}
	return o, nil
}

// parseSearchMoves reads legal moves up to the next word of the command.
func parseSearchMoves(words []string, p morris.Position) (only func(morris.Move) bool, rest []string, err error) {
	var moves []morris.Move
	for ; len(words) > 0 && !isGoWord(words[0]); words = words[1:] {
		m, err := p.ParseMove(words[0])
		if err != nil {
			return nil, nil, fmt.Errorf("searchmoves: %w", err)
		}
		moves = append(moves, m)
	}
	if len(moves) == 0 {
		return nil, nil, errors.New("searchmoves needs at least one move")
	}
	return func(m morris.Move) bool { return slices.Contains(moves, m) }, words, nil
}

// shareOfClock returns the time to spend on a move, given what is left for so many
// moves, or with 0 for the whole game. The constants are set by judgement.
func shareOfClock(left, increment time.Duration, moves int64) time.Duration {
	const (
		horizon = 30                    // the most moves that the time is spread over
		reserve = 50 * time.Millisecond // for the pipe, and a search that ends late
	)
	left -= reserve
	share := left/time.Duration(min(cmp.Or(moves, horizon), horizon)) + increment*3/4
	// The increment comes only after the move.
	return max(min(share, left*3/4), time.Millisecond)
}
