// Package tournament pairs the rounds of a tournament, and ranks its players. Both are functions
// of the results so far, so every instance of the server that works them out agrees.
package tournament

import "slices"

// A Player is any number above 0.
type Player = int

// A Result is how a game ended. It is part of the live protocol.
type Result string

// The results.
const (
	Running   Result = ""
	WhiteWins Result = "1-0"
	BlackWins Result = "0-1"
	Draw      Result = "1/2-1/2"
	Void      Result = "0-0" // nobody scores
)

// Values lists the results.
func (Result) Values() []Result { return []Result{Running, WhiteWins, BlackWins, Draw, Void} }

// halves returns the half points of White and of Black.
func (r Result) halves() [2]int {
	switch r {
	case WhiteWins:
		return [2]int{win, 0}
	case BlackWins:
		return [2]int{0, win}
	case Draw:
		return [2]int{1, 1}
	}
	return [2]int{}
}

// win is what a win or a bye scores, in half points.
const win = 2

// A Board is one game. Its players have met even if it was forfeited.
type Board struct {
	Players [2]Player // White, then Black
	Result  Result
}

// A Round is the games that are played at one time.
type Round struct {
	Boards []Board
	Bye    Player // who scores a win without a game, or 0
}

// PointsOf returns what a player has scored in the round, if they have had the bye or a result.
func (r Round) PointsOf(p Player) (points float64, ok bool) {
	for _, b := range r.Boards {
		if color := slices.Index(b.Players[:], p); color >= 0 {
			return float64(b.Result.halves()[color]) / win, b.Result != Running
		}
	}
	return 1, r.Bye == p
}

// A Tournament is all that has happened so far.
type Tournament struct {
	Players []Player // everybody who has entered, in an order that settles whatever the rules leave open
	Out     []Player // those of them who are not to be paired now
	Rounds  []Round
}

// A history is what one player has done.
type history struct {
	player    Player
	seed      int // the index in Players
	halves    int
	hadBye    bool
	colors    []int // 0 for each game as White, and 1 as Black
	opponents map[Player]bool
}

// active returns the histories of those who are to be paired.
func (t Tournament) active() (active []*history) {
	all := map[Player]*history{}
	for seed, p := range t.Players {
		if all[p] = (&history{player: p, seed: seed, opponents: map[Player]bool{}}); !slices.Contains(t.Out, p) {
			active = append(active, all[p])
		}
	}
	for _, round := range t.Rounds {
		if h := all[round.Bye]; h != nil {
			h.halves, h.hadBye = h.halves+win, true
		}
		for _, b := range round.Boards {
			for color, p := range b.Players {
				h := all[p]
				h.halves, h.colors = h.halves+b.Result.halves()[color], append(h.colors, color)
				h.opponents[b.Players[1-color]] = true
			}
		}
	}
	return active
}
