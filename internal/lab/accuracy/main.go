// Accuracy measures how well a review without tables finds the moves that changed
// the result, against a review with them. With -explain it also counts how each explains its flags.
// Its games are between levels 2 to 9. It needs the whole of nine men's tables:
//
//	go run ./internal/lab/accuracy -tables DIR
//
// Whether the explanations are of use is for a reader to say. With -sample it needs no
// tables, and prints some flagged moves, chosen by chance, for the reader to see in the page.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/lab/selfplay"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

type options struct {
	tables           string
	rules            morris.Rules
	first, games     uint64
	show             int
	offline, explain bool
}

func main() {
	var o options
	flag.StringVar(&o.tables, "tables", "", "the folder of solved tables")
	flag.Uint64Var(&o.games, "games", 200, "how many games to play and review")
	flag.Uint64Var(&o.first, "seed", 1, "the seed of the first game; the others follow")
	flag.BoolVar(&o.offline, "offline", false, "do without the opening's extract, which the page fetches for a review")
	flag.BoolVar(&o.explain, "explain", false, "also check the explanations")
	flag.IntVar(&o.show, "show", 0, "with -explain, print one in so many of the estimated explanations, to be read")
	ruleSet := flag.String("rules", morris.DefaultRules().Name(), "the rule set")
	sample := flag.Int("sample", 0, "only print so many flagged moves with their games, for a reader to grade")
	flag.Parse()
	var err error
	if o.rules, err = morris.ParseRules(*ruleSet); err == nil && *sample > 0 {
		err = printSample(o.rules, o.first, *sample)
	} else if err == nil {
		err = o.measure()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(1)
	}
}

func (o options) measure() error {
	master := engine.New(0)
	master.Learn(trained.Knowledge)
	truth := &coach.Coach{Engine: master, Tables: local.Open(o.tables)}
	bar := progress.New(os.Stderr, "Reviewing", int64(o.games))
	guessed, known := newTally(truth.Tables, o.explain, o.show), newTally(truth.Tables, o.explain, 0)
	var moves, found int
	for seed := o.first; seed < o.first+o.games; seed++ {
		g := selfplay.Between(master, o.rules, engine.Easy+1, engine.Master-1, seed)
		exact, err := known.review(truth, g)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(exact, func(g coach.Graded) bool { return g.Certainty() == coach.Estimated }) {
			return errors.Join(errors.New("the tables are not complete: run morris solve"), truth.TableError)
		}
		guess := pagesCoach(master, g)
		if o.offline {
			guess = &coach.Coach{Engine: master}
		}
		estimated, err := guessed.review(guess, g)
		if err != nil {
			return err
		}
		for i := range exact {
			moves++
			found += count(exact[i].Grade != coach.OK && estimated[i].Grade != coach.OK)
		}
		bar.Add(1)
	}
	bar.Close()
	fmt.Printf("%d games, %d moves\n", o.games, moves)
	fmt.Printf("Found: %s moves that changed the result\n", share(found, known.flagged))
	fmt.Printf("Right: %s moves flagged\n", share(found, guessed.flagged))
	if o.explain {
		fmt.Printf("\nWithout tables\n%s\nWith tables\n%s", guessed, known)
	}
	return nil
}

// pagesCoach returns a coach with just what the page fetches to review g.
func pagesCoach(master *engine.Engine, g *morris.Game) *coach.Coach {
	return &coach.Coach{Engine: master, Extracts: local.OpenSomeExtracts(coach.ExtractsFor(g)...)}
}

func share(part, whole int) string {
	return fmt.Sprintf("%d of %d (%.1f%%)", part, whole, 100*float64(part)/float64(whole))
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
