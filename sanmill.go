package morris

import (
	"slices"
	"strconv"
	"strings"

	"example.com/morris/internal/fault"
)

// isSanmill reports whether the first field of a position is in Sanmill's notation,
// which has three rings and shares no letter with ours.
func isSanmill(board string) bool {
	return strings.Count(board, "/") == 2 && strings.ContainsAny(board, "O@*")
}

// parseSanmill reads the fields of a position as Sanmill writes it.
// Its versions differ in the fields between the hands and the quiet count, which
// say nothing that our rules need.
func parseSanmill(fields []string) (s Setup, err error) {
	const (
		board, turn, action, counts = 0, 1, 3, 4
		fewest, most                = 11, 17
	)
	fields = slices.DeleteFunc(fields, func(field string) bool { return strings.Contains(field, ":") })
	if len(fields) < fewest || len(fields) > most {
		return s, fault.New("sanmillFields", "want %d to %d fields in Sanmill's notation, not %d", fewest, most, len(fields))
	}
	if s.Stones, err = parseRings(fields[board]); err != nil {
		return s, err
	}
	if s.Turn, err = parseTurn(fields[turn]); err != nil {
		return s, err
	}
	if fields[action] == "r" {
		return s, fault.New("sanmillCapture", "it is in the middle of a move, with a capture due: want the position before or after that move")
	}
	for c, stones := range s.Stones {
		if stated := fields[counts+2*c]; stated != strconv.Itoa(stones.Len()) {
			return s, fault.New("sanmillCount", "%s has %d stones on the board, but their count is given as %s", Color(c), stones.Len(), quote(stated))
		}
		if s.Hand[c], err = parseCount(Color(c).String()+"'s hand", fields[counts+2*c+1]); err != nil {
			return s, err
		}
	}
	s.Quiet, err = parseCount("the quiet count", fields[len(fields)-2])
	return s, err
}

// parseRings reads the inner, middle and outer ring, each clockwise from its top middle.
func parseRings(text string) (stones [2]Set, err error) {
	for i, ring := range strings.Split(text, "/") {
		if len(ring) != ringSize || strings.Trim(ring, "O@*") != "" {
			return stones, fault.New("sanmillRing", "the ring %s is not one of nine men's morris: want 8 of O, @ and *", quote(ring))
		}
		topLeft := Nine.Board().Points().First() + Point(ringSize*(2-i))
		for j := range ringSize {
			if c := strings.IndexByte("O@", ring[j]); c >= 0 {
				stones[c] |= (topLeft + Point((j+1)%ringSize)).Set()
			}
		}
	}
	return stones, nil
}
