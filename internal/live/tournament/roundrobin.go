package tournament

import (
	"slices"

	"example.com/morris/internal/live/tournament/matching"
)

// PairRoundRobin returns the next round of an all-play-all, or false once all have met. Whoever
// sits a round out scores nothing for it, since everybody has as many games in the end.
//
// While nobody comes or goes, the rounds follow Berger's tables, which take the fewest rounds and
// alternate the colours. Otherwise it makes as many games as it can, and first for those who have
// the most left to play.
func (t Tournament) PairRoundRobin() (round Round, ok bool) {
	players := t.active()
	left, table := gamesLeft(players), bergerTable((len(t.Players)-1)|1)
	partners := matching.Cheapest(len(players), func(a, b int) int64 {
		if players[a].opponents[players[b].player] {
			return matching.Forbidden
		}
		cost := int64(len(players) * (2*len(players) - left[a] - left[b]))
		if table.roundOf(players[a].seed, players[b].seed) != len(t.Rounds)%int(table) {
			cost++
		}
		return cost
	})
	for a, b := range partners {
		if b > a {
			board := Board{Players: [2]Player{players[a].player, players[b].player}}
			if !table.lowerIsWhite(players[a].seed, players[b].seed) {
				slices.Reverse(board.Players[:])
			}
			round.Boards = append(round.Boards, board)
		}
	}
	return round, len(round.Boards) > 0
}

// RoundRobinRounds returns the fewest rounds that an all-play-all can have in all, if nobody comes
// or goes from now on.
func (t Tournament) RoundRobinRounds() int {
	left := gamesLeft(t.active())
	var most, seats int
	for _, games := range left {
		most, seats = max(most, games), seats+games
	}
	seatsInRound := max(len(left)&^1, 1)
	return len(t.Rounds) + max(most, (seats+seatsInRound-1)/seatsInRound)
}

// gamesLeft counts, for each player, the others whom they have yet to meet.
func gamesLeft(players []*history) []int {
	left := make([]int, len(players))
	for i, h := range players {
		for _, other := range players {
			if other != h && !h.opponents[other.player] {
				left[i]++
			}
		}
	}
	return left
}

// A bergerTable is an odd number of seeds around a circle. Seeds a and b meet in round a+b. The
// one that would meet itself sits out, or meets the seed that follows the circle's last.
type bergerTable int

// roundOf needs a < b, as does lowerIsWhite.
func (n bergerTable) roundOf(a, b int) int {
	if b == int(n) {
		b = a
	}
	return (a + b) % int(n)
}

func (n bergerTable) lowerIsWhite(a, b int) bool {
	if b == int(n) {
		return 2*a < int(n)
	}
	return (a+b)%2 == 1
}
