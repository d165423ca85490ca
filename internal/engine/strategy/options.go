package strategy

import "slices"

// The player and the proof both call this file, so they cannot disagree about the options.

// Threshold returns the least grade of an option, given the grades of all of a position's
// moves in any number of lists. The policy must be that of the stage to which a move without
// a capture leads.
func (p Policy) Threshold(lists ...[]Grade) Grade {
	best := Banned
	for _, grades := range lists {
		for _, g := range grades {
			best = max(best, g)
		}
	}
	return min(best, p.MaxThreshold)
}

// AppendOptions appends those moves whose grades reach the threshold. To filter in place,
// options may be an earlier part of the array that holds moves.
func AppendOptions[Move any](options, moves []Move, grades []Grade, threshold Grade) []Move {
	n := len(options)
	options = slices.Grow(options, len(moves))[:n+len(moves)]
	for i, m := range moves {
		var kept int // This form compiles to no branch, so nothing is mispredicted.
		if grades[i] >= threshold {
			kept = 1
		}
		options[n] = m
		n += kept
	}
	return options[:n]
}
