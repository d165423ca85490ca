package session

import "example.com/morris/internal/engine"

// An Opponent is who the player faces: a second person, Perfect, or a step of
// the ladder by its name or number.
type Opponent string

// The opponents that are not on the ladder.
const (
	TwoPlayers Opponent = "person"
	Perfect    Opponent = "perfect"
)

// Values lists the ladder from the bottom, and then the other opponents.
func (Opponent) Values() []Opponent {
	var all []Opponent
	for level := engine.Easy; level <= engine.Master; level++ {
		all = append(all, Opponent(level.String()))
	}
	return append(all, Perfect, TwoPlayers)
}

// Level returns the strength at which to search for o. Perfect searches only
// where its tables fail, and then as Master does.
func (o Opponent) Level() (engine.Level, error) {
	if o == Perfect || o == TwoPlayers {
		return engine.Master, nil
	}
	return engine.ParseLevel(string(o))
}

// after returns the step to try after beating o or losing to it, if there is one.
func (o Opponent) after(won bool) *Opponent {
	level, err := o.Level()
	switch {
	case err != nil || o == TwoPlayers:
		return nil
	case won:
		level++
	case o != Perfect:
		level--
	}
	if level < engine.Easy || level > engine.Master {
		return nil
	}
	return new(Opponent(level.String()))
}
