package bridge

import (
	"errors"
	"math/rand/v2"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/drill"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase"
)

type (
	listedDrill struct {
		Name  string
		Goal  puzzle.Goal
		Needs []string // extracts
	}
	drillInput struct {
		Name string
		Seed uint32
	}
	drillStart struct {
		Game gameAt
		Left int // the moves to find, or [drill.UntilGameEnds]
	}
	answerInput struct {
		drillInput
		Save       justPlayed // by the player
		StartMoves int        // how many moves the game had when the drill began
	}
	drillAnswer struct {
		Mistake *explanation // if the move misses the goal
		Reply   *morris.Move
		Left    int // after the reply
	}
)

var errNoExtracts = errors.New("no extract has been handed over")

func drills(struct{}) (all []listedDrill, _ error) {
	for _, d := range drill.All() {
		all = append(all, listedDrill{d.Name, d.Goal, tablebase.ExtractsFor(d.Sample)})
	}
	return all, nil
}

func (c *computer) drill(in drillInput) (drill.Drill, *rand.Rand, error) {
	d, err := drill.Named(in.Name)
	if err == nil && c.extracts.tables == nil {
		err = errNoExtracts
	}
	return d, rand.New(rand.NewPCG(uint64(in.Seed), 0)), err
}

func (c *computer) startDrill(in drillInput) (drillStart, error) {
	d, random, err := c.drill(in)
	if err != nil {
		return drillStart{}, err
	}
	game, err := d.Start(c.extracts.tables, random)
	if err != nil {
		return drillStart{}, err
	}
	return drillStart{endOf(game), d.Left(game, game.Len())}, nil
}

func (c *computer) answerDrill(in answerInput) (answer drillAnswer, err error) {
	d, random, err := c.drill(in.drillInput)
	if err != nil {
		return answer, err
	}
	game := in.Save.Game
	set := min(max(in.StartMoves, 0), game.Len()-1)
	a, err := d.Answer(c.extracts.tables, game, set, random)
	if err != nil {
		return answer, err
	}
	if p, played := lastMove(game); a.Value < d.Goal.Value() {
		answer.Mistake = explanationOf(p, played, c.coach(nil).Explain(p, played, coach.Known(d.Goal.Value()), coach.Known(a.Value)))
	} else if a.Reply != (morris.Move{}) {
		answer.Reply, game = &a.Reply, game.Until(game.Len())
		err = game.Play(a.Reply)
	}
	answer.Left = d.Left(game, set)
	return answer, err
}

// drillHint is exact, where a game's hint is Master's.
func (c *computer) drillHint(s unfinished) (advice, error) {
	const nodes = 50_000
	for _, o := range c.coach(nil).Analyse(s.Position(), nodes) {
		if s.Allows(o.Move) {
			return hintOf(s, o.Advice), nil
		}
	}
	return advice{}, morris.ErrGameOver
}
