package strategy

import (
	"errors"
	"fmt"
	"slices"

	"example.com/morris"
)

// ErrRules is the error for a rule set that no strategy can be for.
var ErrRules = errors.New("there are strategies only for nine and six men's morris, with or without flying")

// Supports reports why a file cannot hold a strategy for a rule set, or returns nil.
func Supports(rules morris.Rules) error {
	supported := []morris.Rules{
		{Variant: morris.Nine, Flying: true}, {Variant: morris.Nine},
		{Variant: morris.Six, Flying: true}, {Variant: morris.Six},
	}
	if !slices.Contains(supported, rules) {
		return fmt.Errorf("%w, not for %v", ErrRules, rules)
	}
	return nil
}

// WithoutDraws returns a rule set without its draw limit and repetition. Those can only draw
// a game that is not yet lost, so a strategy that cannot lose without them cannot lose with them.
func WithoutDraws(rules morris.Rules) morris.Rules {
	rules.DrawLimit, rules.Repetition = 0, false
	return rules
}

// Plays reports whether the strategy is one for a rule set.
func (i Index) Plays(rules morris.Rules) bool { return WithoutDraws(rules) == i.Rules }
