// Flaws measures whether Progress finds a player's weakness. Computer players with one planted
// flaw each play ten games, which are reviewed as the page reviews them, without the large tables:
//
//	go run ./internal/lab/flaws -seeds 10
package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/progress"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	bar "example.com/morris/internal/terminal/progress"
)

const (
	gamesPlayed = 10

	// soundLevel still makes mistakes of every kind, among which the planted one must stand out.
	soundLevel = 9
)

func main() {
	first := flag.Uint64("seed", 1, "the first seed; the others follow")
	seeds := flag.Uint64("seeds", 10, "how many players have each flaw")
	level := flag.Int("level", soundLevel, "the level at which they play otherwise")
	flag.Parse()
	var lines []string
	shown := bar.New(os.Stderr, "Playing and reviewing", int64(*seeds)*int64(len(flaws)))
	for _, f := range flaws {
		var others []mistake.Topic
		for seed := *first; seed < *first+*seeds; seed++ {
			if named := f.firstNamed(engine.Level(*level), seed); named != f.topic {
				others = append(others, named)
			}
			shown.Add(1)
		}
		lines = append(lines, fmt.Sprintf("%s: named first for %d of %d seeds %q", f.name, int(*seeds)-len(others), *seeds, others))
	}
	shown.Close()
	for _, line := range lines {
		fmt.Println(line)
	}
}

// firstNamed returns the weakness that Progress names after a player with the flaw has met
// levels 5 to 8 in turn, with each colour.
func (f flaw) firstNamed(level engine.Level, seed uint64) mistake.Topic {
	master := engine.New(0)
	master.Learn(trained.Knowledge)
	random := rand.New(rand.NewPCG(seed, 0))
	var games []progress.Findings
	for n := range gamesPlayed {
		side, opponent := morris.Color(n%2), engine.Medium+engine.Level(n/2%4)
		master.Reset(random.Uint64())
		g := f.play(master, level, side, opponent, random)
		review, err := (&coach.Coach{Engine: master}).Review(g)
		if err != nil {
			panic(err) // No game under the usual rules is too long.
		}
		review.Finish()
		games = slices.Insert(games, 0, progress.FindingsOf(g, review.Moves(), side))
	}
	if found := progress.Weaknesses(games); len(found) > 0 {
		return found[0].Topic
	}
	return mistake.NoTopic
}

func (f flaw) play(e *engine.Engine, level engine.Level, side morris.Color, opponent engine.Level, random *rand.Rand) *morris.Game {
	g := morris.NewGame(morris.DefaultRules().Start())
	for !g.Over() {
		p := g.Position()
		var m morris.Move
		if p.Turn() == side {
			m = f.choose(e, p, level, random)
		} else {
			m = e.Play(p, opponent, engine.Limits{}).Move
		}
		if err := g.Play(m); err != nil {
			panic(err) // The engine plays only legal moves.
		}
	}
	return g
}

func (f flaw) choose(e *engine.Engine, p morris.Position, level engine.Level, random *rand.Rand) morris.Move {
	sound := e.Play(p, level, engine.Limits{}).Move
	allowed := f.allows(p, sound, random)
	if len(allowed) == 0 || slices.Contains(allowed, sound) {
		return sound
	}
	return e.Play(p, level, engine.Limits{Only: func(m morris.Move) bool { return slices.Contains(allowed, m) }}).Move
}
