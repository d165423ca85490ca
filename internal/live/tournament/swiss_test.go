package tournament

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// faults measures a round by each of the Swiss rules in turn. Less is better.
func (t Tournament) faults(round Round) []float64 {
	var streaks, bye, gaps, uneven float64
	colorsAfter := func(p Player, next string) {
		colors := t.colorsOf(p) + next
		if next != "" && strings.HasSuffix(colors, strings.Repeat(next, 3)) {
			streaks++
		} else if next != "" && strings.HasSuffix(colors, next+next) {
			uneven++
		}
		balance := float64(strings.Count(colors, "W") - strings.Count(colors, "B"))
		uneven += balance * balance
	}
	if round.Bye != 0 {
		bye = t.pointsOf(round.Bye)
		uneven += float64(len(t.Rounds) - len(t.gamesOf(round.Bye)))
		colorsAfter(round.Bye, "")
	}
	for _, b := range round.Boards {
		gap := t.pointsOf(b.Players[0]) - t.pointsOf(b.Players[1])
		gaps += gap * gap
		colorsAfter(b.Players[0], "W")
		colorsAfter(b.Players[1], "B")
	}
	return []float64{streaks, bye, gaps, uneven}
}

// leastFaults tries every round that completes one, and returns nil if none does.
func (t Tournament) leastFaults(round Round, left []Player) (least []float64) {
	if len(left) == 0 {
		return t.faults(round)
	}
	try := func(round Round, left []Player) {
		if faults := t.leastFaults(round, left); faults != nil && (least == nil || slices.Compare(faults, least) < 0) {
			least = faults
		}
	}
	if len(left)%2 == 1 && !t.hadBye(left[0]) {
		try(Round{round.Boards, left[0]}, left[1:])
	}
	for i := 1; i < len(left); i++ {
		for _, players := range [][2]Player{{left[0], left[i]}, {left[i], left[0]}} {
			if !t.met(left[0], left[i]) {
				try(Round{append(slices.Clip(round.Boards), Board{Players: players}), round.Bye}, slices.Concat(left[1:i], left[i+1:]))
			}
		}
	}
	return least
}

func (t Tournament) checkSwiss(round Round) error {
	idle, err := t.check(round)
	if err == nil && (len(idle) > 1 || append(idle, 0)[0] != round.Bye || round.Bye != 0 && t.hadBye(round.Bye)) {
		return fmt.Errorf("%v have no game, and %d has the bye", idle, round.Bye)
	}
	return err
}

func TestASmallSwissRoundIsTheBestOfAllAndEndsOnlyWhenNoneIsLeft(t *testing.T) {
	for players := 2; players <= 8; players++ {
		for seed := range uint64(2000 >> players) {
			for a := newAfternoon(players, seed, seed%2 == 1); len(a.present()) <= 9; {
				round, ok := a.PairSwiss()
				want := a.leastFaults(Round{}, a.present())
				if ok != (want != nil && len(a.present()) > 1) {
					t.Fatalf("%d players, seed %d: got %v, where the best round has the faults %v", players, seed, ok, want)
				} else if !ok {
					break
				}
				if err, got := a.checkSwiss(round), a.faults(round); err != nil || !slices.Equal(got, want) {
					t.Fatalf("%d players, seed %d: %+v has the faults %v, want %v (%v)", players, seed, round, got, want, err)
				}
				a.play(round)
			}
		}
	}
}

// No search can try every large round, so this tries every exchange of opponents between nearby boards.
func TestEverySizeOfSwissKeepsTheRules(t *testing.T) {
	for players := 2; players <= 256; players++ {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			t.Parallel()
			for a := newAfternoon(players, 1, players%3 != 0); len(a.Rounds) < SwissRounds(players); {
				round, ok := a.PairSwiss()
				if !ok && players < 9 {
					return
				} else if err := a.checkSwiss(round); err != nil || !ok {
					t.Fatalf("round %d is %+v (%v)", len(a.Rounds)+1, round, err)
				}
				if streaks := a.faults(round)[0]; streaks > 0 && players >= 16 {
					t.Fatalf("%v have one colour three times running", streaks)
				}
				for i := 1 + len(a.Rounds); i < len(round.Boards); i += 16 {
					two := Round{Boards: round.Boards[i-1 : i+1]}
					four := slices.Concat(two.Boards[0].Players[:], two.Boards[1].Players[:])
					if got, want := a.faults(two), a.leastFaults(Round{}, four); !slices.Equal(got, want) {
						t.Fatalf("%v has the faults %v, want %v", two, got, want)
					}
				}
				a.play(round)
			}
		})
	}
}

func TestSwissRounds(t *testing.T) {
	for players, want := range map[int]int{2: 1, 3: 2, 4: 2, 5: 3, 30: 5, 256: 8, 257: 9} {
		if got := SwissRounds(players); got != want {
			t.Errorf("%d players: got %d rounds, want %d", players, got, want)
		}
	}
}

func BenchmarkSwiss(b *testing.B) {
	for _, players := range []int{30, 256, 500} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				for a := newAfternoon(players, 1, false); len(a.Rounds) < SwissRounds(players); {
					start := time.Now()
					round, _ := a.PairSwiss()
					slowest = max(slowest, time.Since(start))
					a.play(round)
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "ms/slowest-round")
		})
	}
}
