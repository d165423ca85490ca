// Accuracy measures how well a review without tables finds the moves that changed
// the result, against a review with them. It needs the whole of nine men's tables:
//
//	go run ./internal/lab/accuracy -tables DIR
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
	flag.Parse()
	if err := measure(*tables, *first, *games); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(1)
	}
}

func measure(tables string, first, games uint64) error {
	master := engine.New(0)
	master.Learn(trained.Knowledge())
	guess, truth := &coach.Coach{Engine: master}, &coach.Coach{Engine: master, Tables: local.Open(tables)}
	bar := progress.New(os.Stderr, "Reviewing", int64(games))
	var moves, changed, flagged, found int
	for seed := first; seed < first+games; seed++ {
		g := selfplay.Game(master, morris.DefaultRules(), engine.Master, seed)
		exact, err := exactGrades(truth, g)
		if err != nil {
			return err
		}
		review, err := guess.Review(g)
		if err != nil {
			return err
		}
		review.Finish()
		estimated := review.Moves()
		for i := range exact {
			isChange, isFlagged := exact[i].Grade != coach.OK, estimated[i].Grade != coach.OK
			moves++
			changed += count(isChange)
			flagged += count(isFlagged)
			found += count(isChange && isFlagged)
		}
		bar.Add(1)
	}
	bar.Close()
	fmt.Printf("%d games, %d moves\n", games, moves)
	fmt.Printf("Found: %d of the %d moves that changed the result (%.1f%%)\n", found, changed, 100*float64(found)/float64(changed))
	fmt.Printf("Right: %d of the %d moves flagged (%.1f%%)\n", found, flagged, 100*float64(found)/float64(flagged))
	return nil
}

// exactGrades needs no step of the review, since those only search.
func exactGrades(c *coach.Coach, g *morris.Game) ([]coach.Graded, error) {
	review, err := c.Review(g)
	if err != nil {
		return nil, err
	}
	graded := review.Moves()
	if slices.ContainsFunc(graded, func(g coach.Graded) bool { return !g.Exact() }) {
		return nil, errors.Join(errors.New("the tables are not complete: run morris solve"), c.TableError)
	}
	return graded, nil
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
