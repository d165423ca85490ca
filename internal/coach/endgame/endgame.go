// Package endgame is the course of endgames: what each one claims, and random positions
// to practise it on. The page has the words. [Endgame.Check] tests the claims against
// the tables.
package endgame

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/sector"
)

// An Endgame is one chapter of the course. The player is White, and is to move.
type Endgame struct {
	Name        string
	Own, Theirs int // stones
	Goal        puzzle.Goal

	// Share is how many in a thousand positions have at least the goal's value.
	Share int

	diagram, key string

	// shows is the claim about the diagram's key move, which is the best one.
	shows claim

	// worthPractising picks among the positions with the goal's value.
	worthPractising filter
}

type (
	claim  func(tables *tablebase.Tables, p morris.Position, key morris.Move) bool
	filter func(p morris.Position, ranked []tablebase.Ranked) bool
)

// Diagram returns the position that shows the idea.
func (e Endgame) Diagram() morris.Position {
	p, err := morris.DefaultRules().ParsePosition(e.diagram + " w 0 0 0")
	if err != nil {
		panic(err) // a test reads the same text
	}
	return p
}

// Key returns the move to play in the diagram.
func (e Endgame) Key() morris.Move {
	m, _ := e.Diagram().ParseMove(e.key) // Check refuses one that is not legal.
	return m
}

// Check tests the diagram against any tables that have it.
func (e Endgame) Check(tables *tablebase.Tables) error {
	p := e.Diagram()
	ranked, err := tables.Rank(p)
	if err != nil {
		return err
	}
	switch {
	case sector.Of(p) != sector.Sector{Mover: e.Own, Other: e.Theirs}:
		return fmt.Errorf("%s: the diagram has other stones", e.Name)
	case ranked[0].Value != e.Goal.Value() || !slices.Contains(ranked, tablebase.Ranked{Move: e.Key(), Verdict: ranked[0].Verdict}):
		return fmt.Errorf("%s: %s is not the best move of a %s", e.Name, e.key, e.Goal.Value())
	case !e.worthPractising(p, ranked) || !e.shows(tables, p, e.Key()):
		return fmt.Errorf("%s: %s does not show the idea", e.Name, e.key)
	}
	return nil
}

// CheckShare tests the share against the full tables.
func (e Endgame) CheckShare(tables *tablebase.Tables) error {
	table, err := tables.Table(morris.DefaultRules(), sector.Sector{Mover: e.Own, Other: e.Theirs})
	if err != nil {
		return err
	}
	c := table.Counts
	reached := c.Wins
	if e.Goal == puzzle.Save {
		reached += c.Draws
	}
	if share := int(math.Round(1000 * float64(reached) / float64(c.Wins+c.Draws+c.Losses))); share != e.Share {
		return fmt.Errorf("%s: %d in a thousand positions reach the goal, not %d", e.Name, share, e.Share)
	}
	return nil
}

// RandomPosition returns a random position to practise on. It picks from a block of whichever
// side's table there is, since some goals are too rare to come upon by chance.
func (e Endgame) RandomPosition(tables *tablebase.Tables, random *rand.Rand) (morris.Position, error) {
	const blocks, perBlock = 400, 12
	own, value := sector.Sector{Mover: e.Own, Other: e.Theirs}, e.Goal.Value()
	table, err := tables.Table(morris.DefaultRules(), own)
	if err != nil {
		if table, err = tables.Table(morris.DefaultRules(), own.AfterQuiet()); err != nil {
			return morris.Position{}, err
		}
		value = value.Opposite()
	}
	for range blocks {
		block := random.IntN(table.Blocks())
		cells, err := table.Cells(block)
		if err != nil {
			return morris.Position{}, err
		}
		picks := slices.DeleteFunc(random.Perm(len(cells)), func(i int) bool { return table.Verdict(cells[i]).Value != value })
		for _, cell := range picks[:min(len(picks), perBlock)] {
			p, err := table.Position(block, cell)
			if err != nil || p.Over() {
				continue
			}
			if table.Sector != own {
				p = afterRandomMove(p, random)
			}
			if ok, err := e.fits(tables, p); ok || err != nil {
				symmetries := p.Board().Symmetries()
				return symmetries[random.IntN(len(symmetries))].Position(p), err
			}
		}
	}
	return morris.Position{}, errors.New("no position was found")
}

func (e Endgame) fits(tables *tablebase.Tables, p morris.Position) (bool, error) {
	if p.Over() || sector.Of(p) != (sector.Sector{Mover: e.Own, Other: e.Theirs}) {
		return false, nil
	}
	ranked, err := tables.Rank(p)
	return err == nil && ranked[0].Value == e.Goal.Value() && e.worthPractising(p, ranked), err
}

// afterRandomMove makes a random move, and changes the colours so that White is to move again.
func afterRandomMove(p morris.Position, random *rand.Rand) morris.Position {
	moves := p.Moves()
	stones := p.After(moves[random.IntN(len(moves))]).Setup().Stones
	next, _ := p.Rules().Position(morris.Setup{Stones: [2]morris.Set{stones[morris.Black], stones[morris.White]}}) // They are a legal position's.
	return next
}
