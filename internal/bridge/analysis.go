package bridge

import (
	"errors"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/record"
	"example.com/morris/internal/session"
)

// The analysis board is a table for two whose save the page does not store.
type (
	readInput struct {
		Text     string // a position, record or link; empty for the usual start
		Settings session.Settings
	}

	// A sketch is a position as the player sets it up.
	sketch struct {
		Variant      morris.Variant
		Flying       bool
		White, Black []string
		Turn         morris.Color
		Hand         int // of the side to move; the other side's follows from it
	}

	analyseInput struct {
		Save  string
		Nodes uint32
	}
	analysis struct {
		Options []option // best first
		Best    *advice
		Exact   bool
		Plies   int // to the next mill or blockade with best play, or -1
	}
	option struct {
		Move  morris.Move
		Name  string
		Worth worth
	}
)

func (c *computer) analysisCalls() wire.Calls {
	return wire.Calls{
		"analysis.read":    wire.Func(readBoard),
		"analysis.compose": wire.Func(compose),
		"analysis.moves":   wire.Func(c.analyse),
	}
}

func readBoard(in readInput) (session.View, error) {
	rules := morris.DefaultRules()
	rules.Flying = in.Settings.Flying
	if in.Text == "" {
		rules.Variant = in.Settings.Variant
		return sideTable(morris.NewGame(rules.Start()))
	}
	records, err := record.Parse([]byte(in.Text), rules)
	if err != nil {
		return session.View{}, err
	}
	return sideTable(records[0].Game)
}

func compose(in sketch) (session.View, error) {
	setup := morris.Setup{Turn: in.Turn, Hand: [2]int{in.Hand, in.Hand}}
	if in.Turn == morris.Black {
		setup.Hand[morris.White] = max(0, in.Hand-1)
	}
	for c, names := range [...][]string{in.White, in.Black} {
		for _, name := range names {
			point, err := in.Variant.ParsePoint(name)
			if err != nil {
				return session.View{}, err
			}
			setup.Stones[c] |= point.Set()
		}
	}
	rules := morris.DefaultRules()
	rules.Variant, rules.Flying = in.Variant, in.Flying
	p, err := rules.Position(setup)
	if err != nil {
		return session.View{}, err
	}
	return sideTable(morris.NewGame(p))
}

// sideTable puts a game on a new table for two. One that outlived the page's draw
// limit starts afresh from its last position.
func sideTable(game *morris.Game) (session.View, error) {
	t, settings := &session.Table{}, session.Settings{Opponent: session.TwoPlayers, Side: session.Alternate}
	err := t.Resume(settings, game)
	last := game.Position()
	if errors.Is(err, morris.ErrGameOver) || err == nil && t.Over() && !last.Over() {
		setup := last.Setup()
		setup.Quiet = 0
		if last, err = last.Rules().Position(setup); err == nil {
			err = t.Resume(settings, morris.NewGame(last))
		}
	}
	if err != nil {
		return session.View{}, err
	}
	return t.View(), nil
}

// analyse gives the verdict on every move. While a capture is due, those are the
// moves that finish the step.
func (c *computer) analyse(in analyseInput) (analysis, error) {
	t, err := loadUnfinished(in.Save)
	if err != nil {
		return analysis{}, err
	}
	var found analysis
	step, taking := t.Pending()
	p := t.Position()
	for _, o := range c.coach(p.Rules()).Analyse(p, uint64(in.Nodes)) {
		if taking && (o.Move.From != step.From || o.Move.To != step.To) {
			continue
		}
		if found.Best == nil {
			found.Best, found.Exact, found.Plies = new(adviceOf(o.Advice)), o.Verdict.Exact, o.Verdict.Plies
		}
		found.Options = append(found.Options, option{o.Move, o.Move.String(), worthOf(o.Verdict.Value)})
	}
	return found, nil
}
