package coach

import "example.com/morris/internal/tablebase"

// A Certainty says what a claim rests on, and so whether it may be stated as a fact.
type Certainty string

// The certainties.
const (
	Exact     Certainty = "exact"     // a table or a complete search proves it
	Estimated Certainty = "estimated" // it is Master's judgement, which can be wrong
)

// Values lists the certainties.
func (Certainty) Values() []Certainty { return []Certainty{Exact, Estimated} }

func exactIf(proved bool) Certainty {
	if proved {
		return Exact
	}
	return Estimated
}

// A Verdict is the worth of a position, or of a move, to the side that is to move.
// Its value is private so that a caller must choose: [Verdict.Proved] for what is stated
// as a fact, or [Verdict.Likeliest] where an estimate will do.
type Verdict struct {
	value  tablebase.Value
	proved bool

	// Expected is the expected result, from -1 for a sure loss to 1 for a sure win.
	Expected float64

	// Plies counts the moves to the next mill, blockade or Lasker placement, where the tables give
	// it. Otherwise it is tablebase.NoPlies.
	Plies int
}

// Known returns the verdict for a value that the tables have given.
func Known(v tablebase.Value) Verdict {
	return exact(tablebase.Verdict{Value: v, Plies: tablebase.NoPlies})
}

func exact(v tablebase.Verdict) Verdict {
	return Verdict{v.Value, true, certain(v.Value).expected(), v.Plies}
}

func estimated(d distribution) Verdict {
	return Verdict{d.likeliest(), false, d.expected(), tablebase.NoPlies}
}

// Certainty says whether the verdict is exact.
func (v Verdict) Certainty() Certainty { return exactIf(v.proved) }

// Proved returns the value if it is exact, and otherwise Unknown.
func (v Verdict) Proved() tablebase.Value {
	if v.proved {
		return v.value
	}
	return tablebase.Unknown
}

// Likeliest returns the value, which may be a guess.
func (v Verdict) Likeliest() tablebase.Value { return v.value }
