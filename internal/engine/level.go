package engine

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
)

// A Level is a step on the ladder, from 1 to 10.
type Level int

// The levels that have names.
const (
	Easy   Level = 1
	Medium Level = 5
	Hard   Level = 8
	Master Level = 10
)

var levelNames = map[Level]string{Easy: "easy", Medium: "medium", Hard: "hard", Master: "master"}

// ParseLevel reads "easy", "medium", "hard", "master" or a step's number.
func ParseLevel(name string) (Level, error) {
	for l := Easy; l <= Master; l++ {
		if strings.EqualFold(name, l.String()) || name == strconv.Itoa(int(l)) {
			return l, nil
		}
	}
	const most = 24
	return 0, errors.New("unknown level " + strconv.Quote(name[:min(len(name), most)]) + ": want easy, medium, hard, master or 1 to 10")
}

// String returns the step's name, or its number if it has none.
func (l Level) String() string { return cmp.Or(levelNames[l], strconv.Itoa(int(l))) }

// settings say how a level searches. No level is bounded by time, so each is as strong
// on a slow phone as on a fast computer. The weaker ones err as people do: they like some
// moves for no reason, and now and then move without looking at the reply.
type settings struct {
	depth           int    // the most moves it looks ahead; 0 for any number
	nodes           uint64 // the most boards it looks at; 0 for any number
	placingNodes    uint64 // replaces nodes for the placements after the book, if it is more
	selective       bool   // it searches mills and forced moves deeper, and poor moves less deep
	usesKnowledge   bool
	noise           Score // up to this much is added at random to each move's score
	carelessPercent int   // the percentage of moves in which it ignores the reply
}

func (l Level) settings() settings {
	return [...]settings{
		Easy:   {depth: 2, noise: 120, carelessPercent: 50},
		2:      {depth: 2, noise: 75, carelessPercent: 28},
		3:      {depth: 2, noise: 40, carelessPercent: 8},
		4:      {depth: 3, noise: 40, carelessPercent: 14},
		Medium: {depth: 3, noise: 16},
		6:      {depth: 4, selective: true, noise: 24},
		7:      {nodes: 4_000, selective: true, noise: 8},
		Hard:   {nodes: 50_000, selective: true, noise: 3},
		9:      {nodes: 300, selective: true, usesKnowledge: true, noise: 70},
		Master: {nodes: 250_000, placingNodes: 1_000_000, selective: true, usesKnowledge: true},
	}[min(max(l, Easy), Master)]
}
