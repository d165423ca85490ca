package bridge

import (
	"example.com/morris/internal/coach"
	"example.com/morris/internal/tablebase"
)

// A verdict is a [coach.Verdict] as one word, such as exact.win or estimated.draw. A value
// never crosses without its certainty, so the page needs a sentence for each pair.
type verdict string

func (verdict) Values() (all []verdict) {
	for _, certainty := range coach.Exact.Values() {
		for _, value := range [...]tablebase.Value{tablebase.Win, tablebase.Draw, tablebase.Loss} {
			all = append(all, spell(certainty, value))
		}
	}
	return all
}

func verdictOf(v coach.Verdict) verdict { return spell(v.Certainty(), v.Likeliest()) }

func spell(certainty coach.Certainty, value tablebase.Value) verdict {
	return verdict(string(certainty) + "." + value.String())
}
