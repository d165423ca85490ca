package tablebase

import (
	"fmt"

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
		return fmt.Errorf("there are no tables of %v: repetition is left to the search", rules)
	}
	return nil
}

// Packed returns the rule sets whose tables are small enough to be part of every
// program and site, each as one pack.
func Packed() []morris.Rules { return withAndWithoutFlying(morris.Six) }

// Large returns the rule sets whose tables a site offers once they are solved, to
// be read by ranges.
func Large() []morris.Rules {
	var all []morris.Rules
	for _, v := range []morris.Variant{morris.Nine, morris.Twelve, morris.Morabaraba, morris.Lasker} {
		all = append(all, withAndWithoutFlying(v)...)
	}
	for _, rules := range withAndWithoutFlying(morris.Nine) {
		rules.TakeFromMills = true
		all = append(all, rules)
	}
	return all
}

func withAndWithoutFlying(v morris.Variant) []morris.Rules {
	with := morris.DefaultRules()
	with.Variant = v
	without := with
	without.Flying = false
	return []morris.Rules{with, without}
}

// The bits of a header's switches. Version 1 has only the first.
const (
	flyingBit = 1 << iota
	takeFromMillsBit
	morabarabaBit
	unknownBits
)

func switchesOf(rules morris.Rules) (switches byte) {
	for i, on := range [...]bool{rules.Flying, rules.TakeFromMills, rules.Variant == morris.Morabaraba} {
		if on {
			switches |= 1 << i
		}
	}
	return switches
}

// versionOf returns the lowest version of the format that can hold a rule set's tables.
func versionOf(rules morris.Rules) uint16 {
	if switchesOf(rules) > flyingBit {
		return 2
	}
	return 1
}

// appendRules writes a header's four bytes of rules.
func appendRules(b []byte, rules morris.Rules) []byte {
	return le.AppendUint16(append(b, byte(rules.Variant.Stones()), switchesOf(rules)), uint16(rules.DrawLimit))
}

// parseRules undoes appendRules, and reports whether the bytes name a rule set.
func parseRules(b []byte) (rules morris.Rules, ok bool) {
	for _, v := range morris.Variants() {
		if v.Stones() == int(b[0]) && (v == morris.Morabaraba) == (b[1]&morabarabaBit != 0) {
			rules = morris.Rules{Variant: v, Flying: b[1]&flyingBit != 0, TakeFromMills: b[1]&takeFromMillsBit != 0, DrawLimit: int(le.Uint16(b[2:]))}
			return rules, b[1] < unknownBits && rules.Validate() == nil
		}
	}
	return morris.Rules{}, false
}
