package tournament

import (
	"strings"
	"testing"
)

func playAll(t *testing.T, a *afternoon) {
	t.Helper()
	for round, ok := a.PairRoundRobin(); ok; round, ok = a.PairRoundRobin() {
		idle, err := a.check(round)
		if err != nil || round.Bye != 0 || a.RoundRobinRounds() <= len(a.Rounds) {
			t.Fatalf("round %d of %d is %+v (%v)", len(a.Rounds)+1, a.RoundRobinRounds(), round, err)
		}
		a.allHaveMet(t, idle)
		a.play(round)
	}
	if a.allHaveMet(t, a.present()); a.RoundRobinRounds() != len(a.Rounds) {
		t.Fatalf("it ended after %d rounds of %d", len(a.Rounds), a.RoundRobinRounds())
	}
}

func (a *afternoon) allHaveMet(t *testing.T, players []Player) {
	t.Helper()
	for i, p := range players {
		for _, other := range players[:i] {
			if !a.met(p, other) {
				t.Fatalf("of %d players, %d and %d have no game, though they have not met", len(a.Players), p, other)
			}
		}
	}
}

func TestAllPlayAllTakesTheFewestRoundsWithEvenColours(t *testing.T) {
	for _, players := range []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 23, 24, 30, 31, 63, 64} {
		a := newAfternoon(players, 1, false)
		planned := a.RoundRobinRounds()
		if playAll(t, a); len(a.Rounds) != players-1+players%2 || planned != len(a.Rounds) {
			t.Errorf("%d players took %d rounds of %d", players, len(a.Rounds), planned)
		}
		for _, p := range a.Players {
			colors := a.colorsOf(p)
			if balance := 2*strings.Count(colors, "W") - len(colors); balance*balance > 1 || strings.Contains(colors, "WWW") || strings.Contains(colors, "BBB") {
				t.Fatalf("one of %d players has the colours %s", players, colors)
			}
		}
	}
}

func TestAllPlayAllGoesOnUntilAllWhoArePresentHaveMet(t *testing.T) {
	for players := 2; players <= 24; players++ {
		for seed := range uint64(5) {
			playAll(t, newAfternoon(players, seed, true))
		}
	}
}
