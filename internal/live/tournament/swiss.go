package tournament

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/morris/internal/live/tournament/matching"
)

// SwissRounds returns the usual number of rounds for so many players, after which at most one of
// them has won every game.
func SwissRounds(players int) int { return bits.Len(uint(max(players, 2) - 1)) }

// PairSwiss returns the next round of a Swiss, with the leaders' boards first. Nobody meets twice,
// and nobody has two byes. If no such round is left, it reports false. Of those that are, it takes
// the best by these rules, of which each outweighs all that follow:
//
//  1. Nobody has one colour three times running.
//  2. The bye goes to a low score.
//  3. Opponents' scores are near, by the sum of the squares of their differences.
//  4. Everybody's colours are even. The bye goes to somebody who has played, and not to a latecomer.
func (t Tournament) PairSwiss() (round Round, ok bool) {
	players := t.active()
	if len(players) < 2 {
		return round, false
	}
	slices.SortStableFunc(players, func(a, b *history) int { return cmp.Compare(b.halves, a.halves) })
	w, bye := weightsFor(len(players), len(t.Rounds)), len(players)
	partners := matching.Cheapest(len(players)+len(players)%2, func(a, b int) int64 {
		if b == bye {
			return w.byeCost(players[a], len(t.Rounds))
		}
		return w.pairCost(players[a], players[b])
	})
	for a, b := range partners {
		switch {
		case b == matching.Unpaired:
			return Round{}, false
		case b == bye:
			round.Bye = players[a].player
		case b > a:
			white, black := players[a], players[b]
			if c := cmp.Compare(w.colorCost(white, black), w.colorCost(black, white)); c > 0 || c == 0 && len(round.Boards)%2 == 1 {
				white, black = black, white
			}
			round.Boards = append(round.Boards, Board{Players: [2]Player{white.player, black.player}})
		}
	}
	return round, true
}

// weights are the cost of one unit of each rule but the last, whose unit costs 1.
type weights struct{ streak, byeScore, scoreGap int64 }

// weightsFor makes each weight more than a whole round can cost by the later rules.
func weightsFor(players, roundsPlayed int) (w weights) {
	n, rounds := int64(players), int64(roundsPlayed+1)
	highest := win * rounds
	w.scoreGap = n * (rounds*rounds + rounds + 1)
	w.byeScore = w.scoreGap * (n/2*highest*highest + 1)
	w.streak = w.byeScore * (highest + 1)
	return w
}

func (w weights) byeCost(h *history, roundsPlayed int) int64 {
	if h.hadBye {
		return matching.Forbidden
	}
	return w.byeScore*int64(h.halves) + int64(square(h.balance())+roundsPlayed-len(h.colors))
}

func (w weights) pairCost(a, b *history) int64 {
	if a.opponents[b.player] {
		return matching.Forbidden
	}
	return w.scoreGap*int64(square(a.halves-b.halves)) + min(w.colorCost(a, b), w.colorCost(b, a))
}

func (w weights) colorCost(white, black *history) (cost int64) {
	for color, h := range [2]*history{white, black} {
		cost += int64(square(h.balance() + 1 - 2*color))
		if n := len(h.colors); n >= 2 && h.colors[n-1] == color && h.colors[n-2] == color {
			cost += w.streak
		} else if n >= 1 && h.colors[n-1] == color {
			cost++ // Where the balance does not say, colours alternate.
		}
	}
	return cost
}

// balance returns how many more games a player has had as White than as Black.
func (h *history) balance() (balance int) {
	for _, color := range h.colors {
		balance += 1 - 2*color
	}
	return balance
}

func square(n int) int { return n * n }
