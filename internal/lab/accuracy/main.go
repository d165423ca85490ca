// Accuracy measures how well a review without tables finds the moves that changed
// the result, against a review with them, and how many of its flags each explains.
// It needs the whole of nine men's tables:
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

func main() {
	tables := flag.String("tables", "", "the folder of solved tables")
	games := flag.Uint64("games", 100, "how many games to play and review")
	first := flag.Uint64("seed", 1, "the seed of the first game; the others follow")
	show := flag.Int("show", 0, "print one in so many of the estimated explanations, to be read")
	ruleSet := flag.String("rules", morris.DefaultRules().Name(), "the rule set")
	sample := flag.Int("sample", 0, "only print so many flagged moves with their games, for a reader to grade")
	flag.Parse()
	rules, err := morris.ParseRules(*ruleSet)
	if err == nil && *sample > 0 {
		err = printSample(rules, *first, *sample)
	} else if err == nil {
		err = measure(*tables, rules, *first, *games, *show)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(1)
	}
}

func measure(tables string, rules morris.Rules, first, games uint64, show int) error {
	master := engine.New(0)
	master.Learn(trained.Knowledge)
	guess, truth := &coach.Coach{Engine: master}, &coach.Coach{Engine: master, Tables: local.Open(tables)}
	bar := progress.New(os.Stderr, "Reviewing", int64(games))
	guessed, known := newTally(truth.Tables, show), newTally(truth.Tables, 0)
	var moves, found int
	for seed := first; seed < first+games; seed++ {
		g := selfplay.Game(master, rules, engine.Master, seed)
		exact, err := known.review(truth, g)
		if err != nil {
			return err
		}
		if slices.ContainsFunc(exact, func(g coach.Graded) bool { return g.Certainty() == coach.Estimated }) {
			return errors.Join(errors.New("the tables are not complete: run morris solve"), truth.TableError)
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
	fmt.Printf("%d games, %d moves\n", games, moves)
	fmt.Printf("Found: %s moves that changed the result\n", share(found, known.flagged))
	fmt.Printf("Right: %s moves flagged\n", share(found, guessed.flagged))
	fmt.Printf("\nWithout tables\n%s\nWith tables\n%s", guessed, known)
	return nil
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
