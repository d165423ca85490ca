package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/lab/selfplay"
)

// mostPerGame keeps one long game from filling a sample.
const mostPerGame = 2

// printSample reviews games as the page does on a first visit, and prints a line for each
// of so many flagged moves, drawn at random: its place in the game, its player, the move, the
// better move, and the whole game, which the page opens when it is pasted.
func printSample(rules morris.Rules, first uint64, size int) error {
	master := engine.New(0)
	master.Learn(trained.Knowledge)
	for seed := first; size > 0; seed++ {
		g := selfplay.Game(master, rules, engine.Master, seed)
		review, err := pagesCoach(master, g).Review(g)
		if err != nil {
			return err
		}
		review.Finish()
		graded, left := review.Moves(), min(mostPerGame, size)
		for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(graded)) {
			if why := graded[i].Why; why != nil && left > 0 {
				moves := strings.Trim(fmt.Sprint(g.Moves()), "[]")
				fmt.Printf("%d\t%s\t%s\t%s\t%s\n", i+1, g.PositionAt(i).Turn(), why.Played, why.Best.Move, moves)
				left, size = left-1, size-1
			}
		}
	}
	return nil
}
