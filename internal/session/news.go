package session

import (
	"slices"

	"example.com/morris"
)

// News says what is worth telling about the last move. Players take flying and
// a reclosed mill for cheating, so each is pointed out the first time that a
// side does it in a game.
type News string

// The kinds of news.
const (
	NoNews       News = ""
	ClosedMill   News = "closedMill"
	TookFromMill News = "tookFromMill" // allowed, because every stone was in one
	TookByRule   News = "tookByRule"   // from a mill, as the house rule allows
	Repeated     News = "repeated"     // once more, and the game is drawn
	Reclosed     News = "reclosed"
	Flew         News = "flew"
)

// Values lists the kinds of news.
func (News) Values() []News {
	return []News{NoNews, ClosedMill, TookFromMill, TookByRule, Repeated, Reclosed, Flew}
}

// newsOf reports on the last of moves: the game's own, and perhaps one more
// that waits for its capture.
func newsOf(game *morris.Game, moves []morris.Move) News {
	if len(moves) == 0 {
		return NoNews
	}
	last := len(moves) - 1
	// firstTime reports whether the mover did something in the last move, and in none before.
	firstTime := func(did func(n int) bool) bool {
		for n := last - 2; n >= 0; n -= 2 {
			if did(n) {
				return false
			}
		}
		return did(last)
	}
	board, p, m := game.Position().Board(), game.PositionAt(last), moves[last]
	fromMill := board.InMills(p.Stones(p.Turn().Opponent())).Has(m.Take)
	switch {
	case p.Rules().Repetition && len(moves) == game.Len() && game.Occurrences() == 2:
		return Repeated
	case firstTime(func(n int) bool { return isFlight(board, moves[n]) }):
		return Flew
	case firstTime(func(n int) bool { return recloses(game, n, moves[n]) }):
		return Reclosed
	case fromMill && p.Rules().TakeFromMills:
		return TookByRule
	case fromMill:
		return TookFromMill
	case len(closedBy(p, m)) > 0:
		return ClosedMill
	default:
		return NoNews
	}
}

func isFlight(board *morris.Board, m morris.Move) bool {
	return m.From != morris.NoPoint && !board.Neighbours(m.From.Set()).Has(m.To)
}

// recloses reports whether m, played after n moves, closes a mill that the same
// side has held before.
func recloses(game *morris.Game, n int, m morris.Move) bool {
	p := game.PositionAt(n)
	return slices.ContainsFunc(closedBy(p, m), func(mill morris.Set) bool {
		for earlier := range n {
			if mill&^game.PositionAt(earlier).Stones(p.Turn()) == 0 {
				return true
			}
		}
		return false
	})
}

func closedBy(p morris.Position, m morris.Move) []morris.Set {
	return p.Board().MillsThrough(m.To, p.After(m).Stones(p.Turn()))
}
