package player

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/strategy"
)

// optionNodes limits Unbeatable's search when the caller sets no limit. Master spends more
// on a placement, but has many more moves to compare.
const optionNodes = 250_000

// variedPlacements is how many of its first moves Unbeatable picks at random. A deep search
// has chosen those options already, and another search would always pick the same one.
const variedPlacements = 2

// StrategyFolder returns where a site has the strategy for a rule set, under tables/. It is
// empty if none is shipped.
func StrategyFolder(rules morris.Rules) string {
	switch strategy.WithoutDraws(rules) {
	case morris.Rules{Variant: morris.Nine, Flying: true}:
		return "unbeatable/"
	case morris.Rules{Variant: morris.Nine}:
		return "unbeatable-nofly/"
	}
	return ""
}

// UnbeatablePlays reports whether a strategy is shipped for a rule set.
func UnbeatablePlays(rules morris.Rules) bool { return StrategyFolder(rules) != "" }

// playStrategy has Master choose among the strategy's options. Any of them is safe, so no
// limit can make it lose.
func (pl *Player) playStrategy(game *morris.Game, limits engine.Limits) (Choice, error) {
	p := game.Position()
	options, err := pl.options(game)
	if err != nil {
		return Choice{}, err
	}
	if limits.Only != nil {
		options = slices.DeleteFunc(options, func(m morris.Move) bool { return !limits.Only(m) })
	}
	if len(options) == 0 {
		return Choice{pl.engine.Play(p, engine.Master, limits), true}, nil
	}
	if p.Hand(p.Turn()) > p.Rules().Variant.Stones()-variedPlacements {
		options = options[pl.random.IntN(len(options)):][:1]
	}
	if limits.Depth == 0 && limits.Nodes == 0 && limits.Time == 0 {
		if limits.Nodes = optionNodes; len(options) == 1 {
			limits.Depth = 1
		}
	}
	limits.Only = func(m morris.Move) bool { return slices.Contains(options, m) }
	return Choice{Result: pl.engine.Play(p, engine.Master, limits)}, nil
}

// options returns none in a game that no strategy covers.
func (pl *Player) options(game *morris.Game) ([]morris.Move, error) {
	s := pl.sources.StrategyFor(game.Rules())
	if s == nil {
		return nil, nil
	}
	if followed, err := s.Followed(game, game.Position().Turn()); !followed {
		return nil, err
	}
	return s.Options(game.Position())
}
