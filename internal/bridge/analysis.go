package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/purpose"
	"example.com/morris/internal/tablebase"
)

type (
	// A setUpPosition is a position as the player sets it up.
	setUpPosition struct {
		Rules        morris.Rules
		Variant      morris.Variant // replaces that of the rules
		White, Black []string
		Turn         morris.Color
		Hand         int // of the side to move
		OtherHand    int // counts only in Lasker morris: elsewhere it follows from Hand
	}

	flyingInput struct {
		Game   replayed
		Flying bool
	}

	analyseInput struct {
		Save    unfinished
		Nodes   uint32
		Suggest bool // which takes longer
	}
	analysis struct {
		Suggestions []suggestion
		Others      []option // best first
		Needs       []string // the extracts that would make more of it exact
	}
	option struct {
		Move     morris.Move
		Name     string
		Twins    []morris.Move // those that lead to an image of the same position
		Verdict  verdict
		Distance coach.Distance
	}
	suggestion struct {
		option
		Advice  advice
		Purpose purpose.Purpose // for when the advice has no effect
		Trap    *trap
	}

	// A trap is a natural reply that loses.
	trap struct {
		Reply     morris.Move
		Name      string
		Certainty coach.Certainty // that it loses
	}
)

func emptyBoard(in rulesChoice) (string, error) {
	rules, err := chooseRules(in)
	return endOf(morris.NewGame(rules.Start())).Link, err
}

func compose(in setUpPosition) (gameAt, error) {
	setup := morris.Setup{Turn: in.Turn, Hand: [2]int{in.Hand, in.Hand}}
	if in.Variant.SlidesEarly() {
		setup.Hand[in.Turn.Opponent()] = in.OtherHand
	} else if in.Turn == morris.Black {
		setup.Hand[morris.White] = max(0, in.Hand-1)
	}
	for c, names := range [...][]string{in.White, in.Black} {
		for _, name := range names {
			point, err := in.Variant.ParsePoint(name)
			if err != nil {
				return gameAt{}, err
			}
			setup.Stones[c] |= point.Set()
		}
	}
	in.Rules.Variant = in.Variant
	p, err := in.Rules.Position(setup)
	if err != nil {
		return gameAt{}, err
	}
	return endOf(morris.NewGame(p)), nil
}

// switchFlying keeps the position on the board under the other rule, and as many
// of the moves around it as that rule allows.
func switchFlying(in flyingInput) (gameAt, error) {
	game, played := in.Game.whole, in.Game.played
	rules := game.Rules()
	rules.Flying = in.Flying
	replay := func(first int) *morris.Game {
		start, _ := rules.Position(game.PositionAt(first).Setup()) // Flying makes no position invalid.
		again := morris.NewGame(start)
		_ = playAll(again, game.Moves()[first:]...) // The first illegal move ends it.
		return again
	}
	if again := replay(0); again.Len() >= played {
		return gameAt{endOf(again).Link, played}, nil
	}
	return gameAt{endOf(replay(played)).Link, 0}, nil
}

// analyse gives the verdict on every move. While a capture is due, those are the
// moves that finish the step.
func (c *computer) analyse(in analyseInput) (found analysis, _ error) {
	s := in.Save
	p, adviser := s.Position(), c.coach(s.Game())
	var suggested, others []coach.Choice
	if in.Suggest {
		suggested, others = adviser.Suggest(p, uint64(in.Nodes), s.Allows)
	} else {
		others = adviser.Choices(p, uint64(in.Nodes), s.Allows)
	}
	for i, choice := range suggested {
		shown := suggestion{option: optionOf(choice), Advice: adviceOf(choice.Advice), Purpose: purpose.Of(p, choice.Move)}
		if i == 0 && choice.Verdict.Likeliest() == tablebase.Win {
			shown.Advice = withCause(p, choice.Advice) // The board has room to mark only one plan.
		}
		if reply := choice.Trap.Natural; reply != (morris.Move{}) {
			shown.Trap = &trap{reply, reply.String(), choice.Trap.Certainty}
		}
		found.Suggestions = append(found.Suggestions, shown)
	}
	for _, choice := range others {
		found.Others = append(found.Others, optionOf(choice))
	}
	estimated := func(o coach.Choice) bool {
		return o.Verdict.Certainty() == coach.Estimated || o.Trap.Replies > 0 && o.Trap.Certainty == coach.Estimated
	}
	if slices.ContainsFunc(slices.Concat(suggested, others), estimated) {
		found.Needs = c.extracts.lacking(p)
	}
	return found, nil
}

func optionOf(c coach.Choice) option {
	return option{c.Move, c.Move.String(), c.Twins, verdictOf(c.Verdict), c.Distance}
}
