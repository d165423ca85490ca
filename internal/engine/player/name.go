package player

import (
	"fmt"
	"strings"

	"example.com/morris/internal/engine"
)

// A Name is a way of playing: one of the constants, or an [engine.Level]'s name.
type Name string

// The ways of playing that are not levels of the engine.
const (
	Unbeatable    Name = "unbeatable"     // follows a strategy that is proved never to lose
	Perfect       Name = "perfect"        // keeps the value and sets traps
	PerfectRandom Name = "perfect-random" // keeps the value and otherwise plays at random
	Novice        Name = "novice"         // closes a mill, else allows none, else plays at random
)

// ParseName reads a name or a level's number, in either case.
func ParseName(text string) (Name, error) {
	if level, err := engine.ParseLevel(text); err == nil {
		return Name(level.String()), nil
	}
	if name := Name(strings.ToLower(text)); name.ReadsTables() || name == Unbeatable || name == Novice {
		return name, nil
	}
	return "", fmt.Errorf("unknown level %.24q: want easy, medium, hard, master, 1 to 10, unbeatable, perfect, perfect-random or novice", text)
}

// Opponents returns the players that people play against, the weakest first: the levels,
// Unbeatable and Perfect. The other names are baselines for measuring these.
func Opponents() (all []Name) {
	for level := engine.Easy; level <= engine.Master; level++ {
		all = append(all, Name(level.String()))
	}
	return append(all, Unbeatable, Perfect)
}

// After returns the opponent to try after beating n or losing to it, if
// there is one. Above Master it names Perfect, for which Unbeatable may have to stand in.
func (n Name) After(won bool) (next Name, ok bool) {
	level, err := engine.ParseLevel(string(n))
	switch {
	case n.AtTop() && !won:
		return Name(engine.Master.String()), true
	case err != nil, level == engine.Easy && !won:
		return "", false
	case !won:
		return Name((level - 1).String()), true
	case level == engine.Master:
		return Perfect, true
	default:
		return Name((level + 1).String()), true
	}
}

// AtTop reports whether n is one of the two that stand above Master.
func (n Name) AtTop() bool { return n == Unbeatable || n == Perfect }

// ReadsTables reports whether n plays from the large tables.
func (n Name) ReadsTables() bool { return n == Perfect || n == PerfectRandom }

// UsesKnowledge reports whether n's searches need [engine.Knowledge] for their
// full strength.
func (n Name) UsesKnowledge() bool { return n.level() > engine.Hard && n != Novice }

// level returns the strength at which n searches, where it has no other answer.
func (n Name) level() engine.Level {
	if level, err := engine.ParseLevel(string(n)); err == nil {
		return level
	}
	return engine.Master
}
