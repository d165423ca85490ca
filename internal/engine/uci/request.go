package uci

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
)

// A request is what a go command asks for.
type request struct {
	limits   engine.Limits
	onClock  bool // the time is a share of the mover's clock
	infinite bool
	ponder   bool // the limits apply only from ponderhit on
	mate     int  // a win within so many moves ends the search, unless this is 0
	isPerft  bool // it asks for a count, and not for a search
	perft    int  // the depth to count to
}

const day = 24 * 60 * 60 * 1000 // in milliseconds

// numberRanges has the words of a go command that take a number. A clock may have run out.
var numberRanges = map[string]struct{ least, most int64 }{
	"movetime":  {1, day},
	"depth":     {1, engine.MaxDepth},
	"nodes":     {1, math.MaxInt64},
	"mate":      {1, 10_000},
	"perft":     {1, MaxPerftDepth},
	"wtime":     {-day, 365 * day},
	"btime":     {-day, 365 * day},
	"winc":      {0, day},
	"binc":      {0, day},
	"movestogo": {0, 10_000},
}

func isGoWord(word string) bool {
	_, ok := numberRanges[word]
	return ok || word == "infinite" || word == "ponder" || word == "searchmoves"
}

// parseGo reads the words after "go", for a search of p. A driver waits for a move whatever
// it has sent, so beside the first error this returns a request made of the valid words.
func parseGo(words []string, p morris.Position) (req request, first error) {
	given := map[string]int64{}
	for len(words) > 0 {
		var err error
		name, rest := words[0], words[1:]
		switch {
		case name == "infinite":
			req.infinite = true
		case name == "ponder":
			req.ponder = true
		case name == "searchmoves":
			req.limits.Only, rest, err = parseSearchMoves(rest, p)
		case isGoWord(name):
			rest, err = parseNumber(name, rest, given)
		default:
			err = fmt.Errorf("unknown limit %.24q: want movetime, depth, nodes, mate, wtime, btime, winc, binc, movestogo, searchmoves, ponder, infinite or perft", name)
		}
		req.isPerft = req.isPerft || name == "perft"
		words, first = rest, cmp.Or(first, err)
	}
	if req.isPerft && (len(given) > 1 || req.limits.Only != nil || req.ponder) || req.infinite && len(given) > 0 {
		req.infinite, first = false, cmp.Or(first, errors.New("perft and infinite go with no other limit"))
	}

	millis := func(name string) time.Duration { return time.Duration(given[name]) * time.Millisecond }
	req.perft, req.mate = int(given["perft"]), int(given["mate"])
	req.limits.Depth, req.limits.Nodes, req.limits.Time = int(given["depth"]), uint64(given["nodes"]), millis("movetime")
	if req.infinite {
		req.limits.Depth = engine.MaxDepth
	}
	side := p.Turn().String()[:1]
	if _, req.onClock = given[side+"time"]; req.onClock {
		share := shareOfClock(millis(side+"time"), millis(side+"inc"), given["movestogo"])
		req.limits.Time = min(share, cmp.Or(req.limits.Time, share))
	}
	return req, first
}

// parseNumber puts the value of name into given. A value that is too small counts as the
// least allowed. One that is too large is left out, because a search to the greatest allowed
// would hardly ever end.
func parseNumber(name string, words []string, given map[string]int64) (rest []string, err error) {
	least, most := numberRanges[name].least, numberRanges[name].most
	outOfRange := fmt.Errorf("%s needs a whole number from %d to %d", name, least, most)
	if len(words) == 0 || isGoWord(words[0]) {
		return words, outOfRange
	}
	value, err := strconv.ParseInt(words[0], 10, 64)
	if err != nil || value > most {
		return words[1:], outOfRange
	}
	if given[name] = max(value, least); value < least {
		return words[1:], outOfRange
	}
	return words[1:], nil
}

// parseSearchMoves reads moves up to the next word of the command, and keeps the legal
// ones. If there are none, every move may be chosen.
func parseSearchMoves(words []string, p morris.Position) (only func(morris.Move) bool, rest []string, first error) {
	moves := map[morris.Move]bool{}
	for ; len(words) > 0 && !isGoWord(words[0]); words = words[1:] {
		if m, err := p.ParseMove(words[0]); err == nil {
			moves[m] = true
		} else if first == nil {
			first = fmt.Errorf("searchmoves: %w", err)
		}
	}
	if len(moves) == 0 {
		return nil, words, cmp.Or(first, errors.New("searchmoves needs at least one move"))
	}
	return func(m morris.Move) bool { return moves[m] }, words, first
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
