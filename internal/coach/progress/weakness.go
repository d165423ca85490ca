package progress

import (
	"cmp"
	"slices"

	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
)

const (
	// FewestGames is how many reviewed games it takes to name a weakness.
	FewestGames = 5

	// MostGames is how many of the latest games are read.
	MostGames = 20

	// recentGames are those that show whether a weakness is fading.
	recentGames = 5

	// decay is the weight of a game beside the one after it, so that a weakness which has been
	// mended gives way to the next. The tenth game back counts half.
	decay = 0.93
)

// A Weakness is a topic on which at least two of the player's games have turned.
type Weakness struct {
	Topic mistake.Topic
	Phase Phase // in which most of them did
	Trend Trend

	// Moves has an entry for each game that was read, the latest first. It is the number of
	// the game's last such move, or 0 if there was none.
	Moves []int

	// Certainty is exact if the tables have proved every one of those moves a mistake.
	Certainty coach.Certainty

	weight float64
}

// A Trend says how a weakness has changed.
type Trend string

// The trends.
const (
	TooEarly Trend = "tooEarly" // there are too few games to compare
	Lasting  Trend = "lasting"
	Fading   Trend = "fading" // the recent games show it at most half as often as those before
)

// Values lists the trends.
func (Trend) Values() []Trend { return []Trend{TooEarly, Lasting, Fading} }

// Weaknesses takes a player's games, the latest first, and returns the worst weakness first.
// It returns none for fewer than [FewestGames].
func Weaknesses(games []Findings) (all []Weakness) {
	if len(games) < FewestGames {
		return nil
	}
	games = games[:min(len(games), MostGames)]
	for _, topic := range mistake.NoTopic.Values() {
		if w := weaknessIn(games, topic); topic != mistake.NoTopic && countGames(w.Moves) >= 2 {
			all = append(all, w)
		}
	}
	slices.SortStableFunc(all, func(a, b Weakness) int { return cmp.Compare(b.weight, a.weight) })
	return all
}

// weaknessIn counts each game once, however often it swung on the topic.
func weaknessIn(games []Findings, topic mistake.Topic) Weakness {
	w := Weakness{Topic: topic, Certainty: coach.Exact, Moves: make([]int, len(games))}
	byPhase, weight := map[Phase]int{}, 1.0
	for i, game := range games {
		for _, f := range slices.Backward(game) {
			if f.Topic != topic {
				continue
			}
			w.Moves[i], w.weight = f.Move, w.weight+weight
			byPhase[f.Phase]++
			if f.Certainty != coach.Exact {
				w.Certainty = f.Certainty
			}
			break
		}
		weight *= decay
	}
	w.Phase = slices.MaxFunc(w.Phase.Values(), func(a, b Phase) int { return byPhase[a] - byPhase[b] })
	w.Trend = trendOf(w.Moves[:recentGames], w.Moves[recentGames:])
	return w
}

func trendOf(recent, earlier []int) Trend {
	const fewestEarlier = 3
	switch {
	case len(earlier) < fewestEarlier:
		return TooEarly
	case 2*countGames(recent)*len(earlier) <= countGames(earlier)*len(recent):
		return Fading
	default:
		return Lasting
	}
}

func countGames(moves []int) (n int) {
	for _, move := range moves {
		n += min(move, 1)
	}
	return n
}
