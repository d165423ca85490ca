package network

import (
	"slices"

	"example.com/morris"
)

// A Family is the games that share one file of weights. It numbers their stages and classes.
type Family struct {
	// Name is empty for [Usual].
	Name string

	// Classes is the number of its classes.
	Classes int

	ruleSets []morris.Rules // those that it is trained on, without their draw limits
	classOf  func(Counts) Class
}

// The families.
var (
	// Usual is nine and six men's.
	Usual = &Family{Classes: int(usualClasses), classOf: usualClass, ruleSets: []morris.Rules{
		{Variant: morris.Nine, Flying: true}, {Variant: morris.Nine},
		{Variant: morris.Six, Flying: true}, {Variant: morris.Six},
	}}

	// Twelve is twelve men's and Morabaraba.
	Twelve = &Family{"twelve", int(twelveClasses), []morris.Rules{{Variant: morris.Twelve, Flying: true}}, twelveClass}

	// Lasker is Lasker morris.
	Lasker = &Family{"lasker", int(laskerClasses), []morris.Rules{{Variant: morris.Lasker, Flying: true}}, laskerClass}
)

// Families returns every family.
func Families() []*Family { return []*Family{Usual, Twelve, Lasker} }

// FamilyOf returns the family whose network judges a variant.
func FamilyOf(v morris.Variant) *Family {
	switch v {
	case morris.Twelve, morris.Morabaraba:
		return Twelve
	case morris.Lasker:
		return Lasker
	default:
		return Usual
	}
}

// Trusts reports whether a rule set's family was trained on it, or on one that differs
// only in how games are drawn and in Morabaraba's barred slides.
func Trusts(r morris.Rules) bool {
	f := FamilyOf(r.Variant)
	return !r.TakeFromMills && f.ruleSets[f.nearest(r)].Flying == r.Flying
}

// nearest returns the number of the rule set that stands in for r.
func (f *Family) nearest(r morris.Rules) int {
	return max(0, slices.Index(f.ruleSets, morris.Rules{Variant: r.Variant, Flying: r.Flying}))
}

// RuleSets returns those that the family is trained on, under the usual draw limit.
func (f *Family) RuleSets() []morris.Rules {
	all := slices.Clone(f.ruleSets)
	for i := range all {
		all[i].DrawLimit = morris.DefaultDrawLimit
	}
	return all
}

// Stones returns the most that a side has in any of the family's games.
func (f *Family) Stones() int { return f.ruleSets[0].Variant.Stones() }

// FileName returns the name of the file that holds the family's weights.
func (f *Family) FileName() string {
	if f == Usual {
		return "master.bin"
	}
	return "master-" + f.Name + ".bin"
}
