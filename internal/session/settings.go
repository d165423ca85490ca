package session

import (
	"fmt"
	"slices"

	"example.com/morris"
)

// Settings are the choices of the start screen.
type Settings struct {
	Opponent Opponent
	Variant  morris.Variant
	Flying   bool
	Side     Side
}

// A Side says which colour the player has against the computer.
type Side string

// The sides to choose from.
const (
	Alternate   Side = "alternate" // White first, and the other colour in every new game
	AlwaysWhite Side = "white"
	AlwaysBlack Side = "black"
)

// Values lists the sides.
func (Side) Values() []Side { return []Side{Alternate, AlwaysWhite, AlwaysBlack} }

// color returns the player's colour, given the one that alternating would give.
func (s Side) color(alternating morris.Color) morris.Color {
	switch s {
	case AlwaysWhite:
		return morris.White
	case AlwaysBlack:
		return morris.Black
	default:
		return alternating
	}
}

func (s Settings) rules() morris.Rules {
	return morris.Rules{Variant: s.Variant, Flying: s.Flying, DrawLimit: morris.DefaultDrawLimit}
}

func (s Settings) validate() error {
	if !slices.Contains(s.Opponent.Values(), s.Opponent) {
		return fmt.Errorf("unknown opponent %.24q: want one of %v", s.Opponent, s.Opponent.Values())
	}
	if !slices.Contains(s.Side.Values(), s.Side) {
		return fmt.Errorf("unknown side %.24q: want alternate, white or black", s.Side)
	}
	return s.rules().Validate()
}
