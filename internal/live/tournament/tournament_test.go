package tournament

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// An afternoon is a tournament with random results, in which players come and go if it is restless.
type afternoon struct {
	Tournament
	random   *rand.Rand
	restless bool
}

func newAfternoon(players int, seed uint64, restless bool) *afternoon {
	a := &afternoon{random: rand.New(rand.NewPCG(seed, uint64(players))), restless: restless}
	for _, i := range a.random.Perm(players) {
		a.Players = append(a.Players, i+1)
	}
	return a
}

func (a *afternoon) play(round Round) {
	for i := range round.Boards {
		round.Boards[i].Result = []Result{WhiteWins, WhiteWins, BlackWins, BlackWins, Draw, Draw, Draw, Void}[a.random.IntN(8)]
	}
	a.Rounds = append(a.Rounds, round)
	if !a.restless || len(a.Rounds) > 12 {
		return
	}
	for range a.random.IntN(3) {
		p := 1 + a.random.IntN(len(a.Players))
		if i := slices.Index(a.Out, p); i >= 0 {
			a.Out = slices.Delete(a.Out, i, i+1)
		} else {
			a.Out = append(a.Out, p)
		}
	}
	if a.random.IntN(3) == 0 {
		a.Players = append(a.Players, len(a.Players)+1)
	}
}

// The rest of this file is the plain model. It goes through the games again for every question.

func (t Tournament) present() []Player {
	return slices.DeleteFunc(slices.Clone(t.Players), func(p Player) bool { return slices.Contains(t.Out, p) })
}

type game struct {
	opponent Player
	color    byte
	points   float64
	counts   bool
}

var pointsBy = map[Result][2]float64{"1-0": {1, 0}, "1/2-1/2": {0.5, 0.5}, "0-1": {0, 1}}

func (t Tournament) gamesOf(p Player) (games []game) {
	for _, round := range t.Rounds {
		for _, b := range round.Boards {
			if side := slices.Index(b.Players[:], p); side >= 0 {
				points, counts := pointsBy[b.Result]
				games = append(games, game{b.Players[1-side], "WB"[side], points[side], counts})
			}
		}
	}
	return games
}

func (t Tournament) met(a, b Player) bool {
	return slices.ContainsFunc(t.gamesOf(a), func(g game) bool { return g.opponent == b })
}

func (t Tournament) hadBye(p Player) bool {
	return slices.ContainsFunc(t.Rounds, func(r Round) bool { return r.Bye == p })
}

func (t Tournament) pointsOf(p Player) (points float64) {
	for _, g := range t.gamesOf(p) {
		points += g.points
	}
	if t.hadBye(p) {
		points++
	}
	return points
}

func (t Tournament) colorsOf(p Player) (colors string) {
	for _, g := range t.gamesOf(p) {
		colors += string(g.color)
	}
	return colors
}

func (t Tournament) plainStandings() map[Player]Standing {
	rows := map[Player]Standing{}
	for _, p := range t.Players {
		rows[p] = Standing{Player: p, Points: t.pointsOf(p), Place: 1}
	}
	each := func(change func(row *Standing, g game)) {
		for p, row := range rows {
			for _, g := range t.gamesOf(p) {
				if g.counts {
					change(&row, g)
				}
			}
			rows[p] = row
		}
	}
	each(func(row *Standing, g game) {
		row.Opponents += rows[g.opponent].Points
		*map[float64]*int{1: &row.Won, 0.5: &row.Drawn, 0: &row.Lost}[g.points]++
	})
	each(func(row *Standing, g game) {
		if other := rows[g.opponent]; other.Points == row.Points && other.Opponents == row.Opponents {
			row.Direct += g.points
		}
	})
	for p, row := range rows {
		for _, other := range rows {
			if slices.Compare([]float64{other.Points, other.Opponents, other.Direct}, []float64{row.Points, row.Opponents, row.Direct}) > 0 {
				row.Place++
			}
		}
		rows[p] = row
	}
	return rows
}

// check holds what every round must: only those who are present play, each once, and against somebody new.
func (t Tournament) check(round Round) (idle []Player, _ error) {
	idle = t.present()
	for _, b := range round.Boards {
		for _, p := range b.Players {
			if i := slices.Index(idle, p); i >= 0 {
				idle = slices.Delete(idle, i, i+1)
			} else {
				return nil, fmt.Errorf("%d is out, or plays twice", p)
			}
		}
		if t.met(b.Players[0], b.Players[1]) {
			return nil, fmt.Errorf("%v meet again", b.Players)
		}
	}
	return idle, nil
}

func TestStandingsAgreeWithThePlainModel(t *testing.T) {
	for _, players := range []int{2, 3, 4, 5, 6, 7, 8, 9, 12, 17, 30, 64, 256} {
		for seed := range uint64(1 + 100/players) {
			a := newAfternoon(players, seed, true)
			for round, ok := a.PairSwiss(); ok && len(a.Rounds) < 7; round, ok = a.PairSwiss() {
				a.play(round)
				round.Boards[0].Result = []Result{Running, Draw}[seed%2]
				got, want := a.Standings(), a.plainStandings()
				for i, row := range got {
					if diff := cmp.Diff(want[row.Player], row); diff != "" || len(got) != len(want) || i > 0 && row.Place < got[i-1].Place {
						t.Fatalf("%d players, seed %d, row %d: %s", players, seed, i, diff)
					}
				}
			}
		}
	}
}

func TestATieGoesToTheOpponentsScoresAndThenToTheGameBetweenTheTwo(t *testing.T) {
	won := func(winner, loser Player) Board { return Board{[2]Player{winner, loser}, WhiteWins} }
	places := func(rounds ...Round) (order [][2]int) {
		for _, row := range (Tournament{Players: []Player{1, 2, 3, 4}, Rounds: rounds}).Standings() {
			order = append(order, [2]int{row.Player, row.Place})
		}
		return order
	}
	for name, test := range map[string]struct{ got, want [][2]int }{
		"nothing":   {places(Round{Boards: []Board{won(1, 2), won(3, 4)}}), [][2]int{{1, 1}, {3, 1}, {2, 3}, {4, 3}}},
		"opponents": {places(Round{Boards: []Board{won(1, 2), won(3, 4)}}, Round{Bye: 4}), [][2]int{{3, 1}, {4, 2}, {1, 3}, {2, 4}}},
		"direct": {
			places(Round{Boards: []Board{won(2, 1), won(4, 3)}}, Round{Boards: []Board{won(1, 3), won(2, 4)}}, Round{Boards: []Board{won(1, 4), won(3, 2)}}),
			[][2]int{{2, 1}, {1, 2}, {4, 3}, {3, 4}},
		},
	} {
		if !slices.Equal(test.got, test.want) {
			t.Errorf("%s: got %v, want %v", name, test.got, test.want)
		}
	}
}
