package endgame

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/tablebase"
)

// winsIn wants a win whose next mill is so many of the player's moves away, and which
// at least a quarter of the moves miss.
func winsIn(least, most int) filter {
	return func(_ morris.Position, ranked []tablebase.Ranked) bool {
		moves := (ranked[0].Plies + 1) / 2
		return moves >= least && moves <= most && ranked[len(ranked)*3/4].Value < tablebase.Win
	}
}

// inDanger wants at least half the moves to lose.
func inDanger(_ morris.Position, ranked []tablebase.Ranked) bool {
	return len(ranked) > 2 && ranked[len(ranked)/2].Value == tablebase.Loss
}

// millTooEarly wants a win in which a mill can be closed at once, and none of them wins.
func millTooEarly(p morris.Position, ranked []tablebase.Ranked) bool {
	const mostPlies = 15
	takesAndWins := func(r tablebase.Ranked) bool { return r.Move.Take != morris.NoPoint && r.Value == tablebase.Win }
	return p.Threats(p.Turn()) != 0 && ranked[0].Plies <= mostPlies && !slices.ContainsFunc(ranked, takesAndWins)
}

// does claims that the key move has an effect.
func does(kind effect.Kind) claim {
	return func(_ *tablebase.Tables, p morris.Position, key morris.Move) bool {
		return effect.Has(kind, p, key)
	}
}

// endsInBlockade claims that the quickest win, against the longest defence, takes no stone.
func endsInBlockade(tables *tablebase.Tables, p morris.Position, key morris.Move) bool {
	for p = p.After(key); !p.Over(); {
		ranked, err := tables.Rank(p)
		if err != nil || ranked[0].Move.Take != morris.NoPoint {
			return false
		}
		p = p.After(ranked[0].Move)
	}
	return p.Outcome() == morris.Outcome{Result: morris.WhiteWins, Ending: morris.Blockade}
}

// keepsMostSlides claims that the key move leaves the player more slides than any losing move does.
func keepsMostSlides(tables *tablebase.Tables, p morris.Position, key morris.Move) bool {
	slides := func(m morris.Move) int { return pattern.Mobility(p.After(m), p.Turn()) }
	ranked, err := tables.Rank(p)
	return err == nil && !slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool {
		return r.Value == tablebase.Loss && slides(r.Move) >= slides(key)
	})
}

// oneBlocker claims that the key move blocks a mill, and that the same block with any
// other stone loses.
func oneBlocker(tables *tablebase.Tables, p morris.Position, key morris.Move) bool {
	ranked, err := tables.Rank(p)
	return err == nil && effect.Has(effect.BlocksMill, p, key) && !slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool {
		return r.Move != key && r.Move.To == key.To && r.Value != tablebase.Loss
	})
}

// allowsMill claims that the opponent can close a mill even after the key move.
func allowsMill(_ *tablebase.Tables, p morris.Position, key morris.Move) bool {
	return p.After(key).Threats(p.Turn().Opponent()) != 0
}
