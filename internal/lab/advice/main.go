// Advice measures the analysis board's first suggestion in the opening. Level 6 takes its first
// four placements from that suggestion, and plays on by itself against levels 4 to 7, with each
// colour in turn. It then plays the same seeds with a baseline, which only counts the replies
// that lose. Like the page, it has Master's data and the extracts, and no other tables.
//
//	go run ./internal/lab/advice -games 1000 -seed 100001
package main

import (
	"flag"
	"fmt"
	"io"
	"math"
	"os"

	"example.com/morris/internal/engine"
	"example.com/morris/internal/lab/match"
	"example.com/morris/internal/terminal/progress"
)

var opponents = []engine.Level{4, 5, 6, 7}

func main() {
	games := flag.Uint64("games", 1000, "how many games each adviser plays against each level")
	first := flag.Uint64("seed", 1, "the seed of the first game; the others follow")
	flag.Parse()
	measure(os.Stdout, os.Stderr, *first, max(*games, 1))
}

func measure(out, status io.Writer, first, games uint64) {
	advisers := [...]adviser{remembering(suggestion()), remembering(baseline)}
	bar := progress.New(status, "Playing", int64(games)*int64(len(opponents)*len(advisers)))
	table := newTable()
	tallies := make([][len(advisers)]match.Tally, len(opponents))
	for i, level := range opponents {
		for j, advise := range advisers {
			var played []match.Game
			for seed := first; seed < first+games; seed++ {
				played = append(played, match.Game{Points: table.play(advise, level, seed)})
				bar.Add(1)
			}
			tallies[i][j] = match.Count(played)
		}
	}
	bar.Close()

	fmt.Fprintf(out, "Points in a hundred, with 95%% margins, from %d games each\n", games)
	fmt.Fprintln(out, "Level   Suggestion     Baseline          Gain")
	for i, level := range opponents {
		score, margin := tallies[i][0].Score()
		old, oldMargin := tallies[i][1].Score()
		fmt.Fprintf(out, "%5d  %5.1f ± %3.1f  %5.1f ± %3.1f  %+6.1f ± %3.1f\n", level,
			100*score, 100*margin, 100*old, 100*oldMargin, 100*(score-old), 100*math.Hypot(margin, oldMargin))
	}
}
