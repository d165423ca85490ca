package bridge

import (
	"errors"
	"math/rand/v2"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/drill"
	"example.com/morris/internal/coach/endgame"
	"example.com/morris/internal/coach/opening"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/session"
	"example.com/morris/internal/tablebase"
)

type (
	taughtEndgame struct {
		Name        string
		Own, Theirs int
		Goal        puzzle.Goal
		Share       int // in a thousand
		Diagram     session.Scene
		Key         advice
	}

	// An exploredOpening is a position of the explorer. It has no choices past its end.
	exploredOpening struct {
		Last    *opening.Shape // of the move that led here
		Choices []openingChoice
	}
	openingChoice struct {
		option
		Equivalent []morris.Move // the other moves that are the same
		Shape      opening.Shape
	}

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

func endgames(struct{}) (all []taughtEndgame, _ error) {
	for _, e := range endgame.Course() {
		p := e.Diagram()
		key := adviceOf(coach.Advise(p, []morris.Move{e.Key()}))
		all = append(all, taughtEndgame{e.Name, e.Own, e.Theirs, e.Goal, e.Share, staticScene(p, morris.Move{}), key})
	}
	return all, nil
}

type openingRoot struct {
	Link  string
	Needs []string
}

func openingStart(struct{}) (openingRoot, error) {
	start := morris.DefaultRules().Start()
	return openingRoot{endOf(morris.NewGame(start)).Link, tablebase.ExtractsFor(start)}, nil
}

func (c *computer) openingChoices(recent *session.RecentGames) (found exploredOpening, _ error) {
	s := recent.Current()
	game, p := s.Game(), s.Position()
	if game.PositionAt(0) != morris.DefaultRules().Start() || game.Len() > tablebase.OpeningMoves {
		return found, nil
	}
	if game.Len() > 0 {
		found.Last = new(opening.ShapeOf(lastMove(game)))
	}
	if game.Len() == tablebase.OpeningMoves {
		return found, nil
	} else if c.extracts.tables == nil {
		return found, errNoExtracts
	}
	choices, err := opening.Choices(c.extracts.tables, p)
	for _, choice := range choices {
		allowed := slices.DeleteFunc(choice.Moves, func(m morris.Move) bool { return !s.Allows(m) })
		if len(allowed) > 0 {
			listed := option{allowed[0], allowed[0].String(), verdictOf(coach.Known(choice.Value)), coach.Distance{Certainty: coach.Exact}, choice.Trap}
			found.Choices = append(found.Choices, openingChoice{listed, allowed[1:], choice.Shape})
		}
	}
	return found, err
}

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
