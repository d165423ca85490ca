package player

import (
	"math/rand/v2"
	"slices"

	"example.com/morris"
)

// novice chooses as [Novice] does, in an unfinished game.
func novice(p morris.Position, only func(morris.Move) bool, random *rand.Rand) morris.Move {
	closesMill := func(m morris.Move) bool { return m.Take != morris.NoPoint }
	var mills, safe []morris.Move
	choices := slices.DeleteFunc(p.Moves(), func(m morris.Move) bool { return only != nil && !only(m) })
	for _, m := range choices {
		if closesMill(m) {
			mills = append(mills, m)
		} else if !slices.ContainsFunc(p.After(m).Moves(), closesMill) {
			safe = append(safe, m)
		}
	}
	if len(mills) > 0 {
		choices = mills
	} else if len(safe) > 0 {
		choices = safe
	}
	return choices[random.IntN(len(choices))]
}
