// Package player puts the computer's ways of playing behind one name each: the
// engine's levels, Perfect, and the two yardsticks that they are measured by.
package player

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/perfect"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/tablebase"
)

// A Name is a way of playing: one of the constants, or an [engine.Level]'s name.
type Name string

// The ways of playing that are not levels of the engine.
const (
	Perfect       Name = "perfect"        // keeps the value and sets traps
	PerfectRandom Name = "perfect-random" // keeps the value and otherwise plays at random
	Novice        Name = "novice"         // closes a mill, else allows none, else plays at random
)

// ParseName reads a name or a step of the ladder, in either case.
func ParseName(text string) (Name, error) {
	if level, err := engine.ParseLevel(text); err == nil {
		return Name(level.String()), nil
	}
	if name := Name(strings.ToLower(text)); name.ReadsTables() || name == Novice {
		return name, nil
	}
	return "", fmt.Errorf("unknown level %.24q: want easy, medium, hard, master, 1 to 10, perfect, perfect-random or novice", text)
}

// ReadsTables reports whether n plays from the large tables.
func (n Name) ReadsTables() bool { return n == Perfect || n == PerfectRandom }

// A Player chooses moves, one at a time.
type Player struct {
	name    Name
	level   engine.Level // where the tables do not answer, Master
	engine  *engine.Engine
	tables  *tablebase.Tables
	perfect *perfect.Player
	random  *rand.Rand
}

// New returns a player whose choices follow from seed. Only the perfect ones use
// tables.
func New(name Name, tables *tablebase.Tables, seed uint64) *Player {
	level, err := engine.ParseLevel(string(name))
	if err != nil {
		level = engine.Master
	}
	pl := &Player{name: name, level: level, engine: engine.New(seed), tables: tables}
	if level > engine.Hard && name != Novice {
		pl.engine.Learn(trained.Knowledge())
	}
	pl.Reset(seed)
	return pl
}

// Reset makes the player as good as new, with another seed.
func (pl *Player) Reset(seed uint64) {
	pl.engine.Reset(seed)
	pl.random = rand.New(rand.NewPCG(seed, 0))
	if pl.name.ReadsTables() {
		pl.perfect = perfect.New(pl.tables, seed)
	}
}

// Play chooses a move, or the zero Move in a finished game. An error says that
// the tables could not be read: the move is then Master's, and still good to play.
func (pl *Player) Play(p morris.Position, limits engine.Limits) (engine.Result, error) {
	var err error
	switch {
	case p.Over():
		return engine.Result{}, nil
	case pl.name == Novice:
		return resultOf(novice(p, pl.random), 0, time.Now()), nil
	case pl.name.ReadsTables():
		var result engine.Result
		if result, err = pl.lookUp(p); err == nil {
			return result, nil
		}
		if errors.Is(err, perfect.ErrUnknown) {
			err = nil
		}
	}
	return pl.engine.Play(p, pl.level, limits), err
}

func (pl *Player) lookUp(p morris.Position) (engine.Result, error) {
	choose, started := pl.perfect.Choose, time.Now()
	if pl.name == PerfectRandom {
		choose = pl.perfect.ChooseAny
	}
	move, verdict, err := choose(p)
	scores := map[tablebase.Value]engine.Score{tablebase.Win: engine.Proven, tablebase.Loss: -engine.Proven}
	return resultOf(move, scores[verdict.Value], started), err
}

func resultOf(m morris.Move, score engine.Score, started time.Time) engine.Result {
	return engine.Result{Line: engine.Line{Move: m, Score: score, PV: []morris.Move{m}}, Depth: 1, Time: time.Since(started)}
}
