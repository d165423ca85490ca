package proof

import (
	"errors"
	"fmt"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/strategy"
)

// ErrRules is the error for a rule set that the proof does not model.
var ErrRules = errors.New("the proof models only nine and six men's morris, with or without flying")

// Check reports why a strategy cannot be put to the proof, or returns nil. The proof
// must model its rules, and every part must be sound.
func Check(s *strategy.Strategy) error {
	// These are compared whole, so that a rule which is added later is refused until
	// this package's moves follow it. A rule that can only draw needs no model.
	modelled := []morris.Rules{
		{Variant: morris.Nine, Flying: true}, {Variant: morris.Nine},
		{Variant: morris.Six, Flying: true}, {Variant: morris.Six},
	}
	if !slices.Contains(modelled, strategy.WithoutDraws(s.Rules)) {
		return fmt.Errorf("%w, not %v", ErrRules, s.Rules)
	}
	return s.Check()
}
