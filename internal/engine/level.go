package engine

import (
	"errors"
	"strconv"
	"strings"
)

// A Level is a step on the ladder, from 1 to 10.
type Level int

// The steps that have names.
const (
	Easy   Level = 1
	Medium Level = 5
	Hard   Level = 8
	Master Level = 10
)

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
func (l Level) String() string {
	switch l {
	case Easy:
		return "easy"
	case Medium:
		return "medium"
	case Hard:
		return "hard"
	case Master:
		return "master"
	}
	return strconv.Itoa(int(l))
}

// A style is how a level thinks. No level is bounded by time, so each is as
// strong on a slow phone as on a fast computer.
type style struct {
	depth     int    // the most moves it looks ahead; 0 for any number
	nodes     uint64 // the most boards it looks at; 0 for any number
	placing   uint64 // the same for the later placements, if it is more
	selective bool   // it follows mills and forced moves further, and poor moves less far
	learned   bool   // it uses Knowledge
	whim      Score  // the most by which it likes a move for no reason
	careless  int    // the percentage of moves in which it ignores the reply
}

func (l Level) style() style {
	return [...]style{
		Easy:   {depth: 2, whim: 120, careless: 50},
		2:      {depth: 2, whim: 75, careless: 28},
		3:      {depth: 2, whim: 40, careless: 8},
		4:      {depth: 3, whim: 40, careless: 14},
		Medium: {depth: 3, whim: 16},
		6:      {depth: 4, selective: true, whim: 24},
		7:      {nodes: 4_000, selective: true, whim: 8},
		Hard:   {nodes: 50_000, selective: true, whim: 3},
		9:      {nodes: 300, selective: true, learned: true, whim: 70},
		Master: {nodes: 250_000, placing: 1_000_000, selective: true, learned: true},
	}[min(max(l, Easy), Master)]
}
