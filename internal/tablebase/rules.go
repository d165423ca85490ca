package tablebase

import (
	"fmt"
	"slices"

	"example.com/morris"
)

// Supports reports why the format cannot hold a rule set's tables, or returns nil.
// It holds those that a header gives back unchanged, so a rule that has no place
// there is refused and not ignored.
func Supports(rules morris.Rules) error {
	if err := rules.Validate(); err != nil {
		return err
	}
	if back, _ := parseRules(appendRules(nil, rules)); back != rules {
		return fmt.Errorf("there are no tables of %v: Morabaraba's rules and the house rules are left to the search", rules)
	}
	return nil
}

// Packed returns the rule sets whose tables are small enough to be part of every
// program and site, each as one pack.
func Packed() []morris.Rules { return withAndWithoutFlying(morris.Six) }

// Large returns the rule sets whose tables a site offers once they are solved, to
// be read by ranges.
func Large() []morris.Rules {
	return slices.Concat(withAndWithoutFlying(morris.Nine), withAndWithoutFlying(morris.Twelve), withAndWithoutFlying(morris.Lasker))
}

func withAndWithoutFlying(v morris.Variant) []morris.Rules {
	with := morris.DefaultRules()
	with.Variant = v
	without := with
	without.Flying = false
	return []morris.Rules{with, without}
}

// appendRules writes a header's four bytes of rules.
func appendRules(b []byte, rules morris.Rules) []byte {
	flying := byte(0)
	if rules.Flying {
		flying = 1
	}
	return le.AppendUint16(append(b, byte(rules.Variant.Stones()), flying), uint16(rules.DrawLimit))
}

// parseRules undoes appendRules, and reports whether the bytes name a rule set.
func parseRules(b []byte) (rules morris.Rules, ok bool) {
	for _, v := range []morris.Variant{morris.Nine, morris.Six, morris.Twelve, morris.Lasker} {
		if v.Stones() == int(b[0]) {
			rules = morris.Rules{Variant: v, Flying: b[1] == 1, DrawLimit: int(le.Uint16(b[2:]))}
			return rules, b[1] <= 1 && rules.Validate() == nil
		}
	}
	return morris.Rules{}, false
}
