package trained

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/engine/strategy"
)

// usualRules are a strategy's, with the usual draw limit.
func usualRules(s Strategy) morris.Rules {
	rules := s.Rules
	rules.DrawLimit = morris.DefaultDrawLimit
	return rules
}

func TestTheStrategiesSizesAndRules(t *testing.T) {
	budgets := map[string]int{"nine-fly-0": 16_000_000, "nine-nofly-0": 8_000_000}
	for _, s := range Strategies() {
		if budget := budgets[s.Rules.Name()]; len(s.File) > budget {
			t.Errorf("the file for %v has %d bytes, over its budget of %d", s.Rules, len(s.File), budget)
		}
	}
	for _, name := range []string{
		"nine-fly-50", "nine-fly-0", "nine-fly-7", "nine-fly-50-repetition", "nine-fly-50-takefrommills",
		"nine-nofly-50", "nine-nofly-0-repetition", "nine-nofly-50-takefrommills", "six-fly-50",
	} {
		rules, err := morris.ParseRules(name)
		if shipped := slices.ContainsFunc(Strategies(), func(s Strategy) bool { return s.Plays(rules) }); err != nil || player.UnbeatablePlays(rules) != shipped {
			t.Errorf("the player and the files disagree about %s (%v)", name, err)
		}
	}
}

func TestUnbeatablePlaysOnlyOptionsUnderAnyLimit(t *testing.T) { eachStrategy(t, playsOnlyOptions) }

func playsOnlyOptions(t *testing.T, s Strategy) {
	t.Helper()
	us, them := NewPlayer(player.Unbeatable, nil, 1), NewPlayer("master", nil, 2)
	for _, limits := range []engine.Limits{{Nodes: 1}, {Depth: 1}, {Time: time.Nanosecond}, {Nodes: 2000}, {Stop: func() bool { return true }}} {
		for _, side := range []morris.Color{morris.White, morris.Black} {
			game := morris.NewGame(usualRules(s).Start())
			for !game.Position().Over() {
				mover, effort := them, engine.Limits{Nodes: 2000}
				if game.Position().Turn() == side {
					mover, effort = us, limits
				}
				choice, err := mover.Play(game, effort)
				if err := errors.Join(err, game.Play(choice.Move)); err != nil || choice.Searched {
					t.Fatalf("after %v: %v, %v", game.Moves(), choice, err)
				}
			}
			if followed, err := s.Followed(game, side); !followed || game.Outcome().Result == morris.WinFor(side.Opponent()) {
				t.Errorf("as %v it played %v (%v)", side, game.Moves(), err)
			}
		}
	}
}

// The opponent repeats whenever it can, so that the search often sees a draw by repetition.
func TestRepetitionNeverLeadsUnbeatableFromItsOptions(t *testing.T) {
	rules := morris.Rules{Flying: true, Repetition: true}
	if !player.UnbeatablePlays(rules) {
		t.Errorf("it is not offered for %v", rules)
	}
	endings := map[morris.Ending]int{}
	for seed := range uint64(12) {
		us, them := NewPlayer(player.Unbeatable, nil, seed), NewPlayer("master", nil, seed)
		game, side := morris.NewGame(rules.Start()), morris.Color(seed%2)
		for seen := map[string]bool{}; !game.Over() && game.Len() < 300; {
			p, mover, limits := game.Position(), us, engine.Limits{Nodes: 1000}
			stones := func(p morris.Position) string {
				return fmt.Sprint(p.Stones(morris.White), p.Stones(morris.Black), p.Turn())
			}
			repeats := func(m morris.Move) bool { return seen[stones(p.After(m))] }
			if seen[stones(p)] = true; p.Turn() != side {
				if mover, limits.Nodes = them, 5000; slices.ContainsFunc(p.Moves(), repeats) {
					limits.Only = repeats
				}
			}
			choice, err := mover.Play(game, limits)
			if err := errors.Join(err, game.Play(choice.Move)); err != nil || choice.Searched {
				t.Fatalf("after %v: %v, %v", game.Moves(), choice, err)
			}
		}
		if followed, err := Strategies()[0].Followed(game, side); !followed || game.Outcome().Result == morris.WinFor(side.Opponent()) {
			t.Errorf("as %v it played %v (%v)", side, game.Moves(), err)
		}
		endings[game.Outcome().Ending]++
	}
	if t.Log(endings); endings[morris.Repeated] == 0 {
		t.Error("no game ended by repetition")
	}
}

func TestUnbeatableKnowsItsGamesByTheirMoves(t *testing.T) {
	start := morris.DefaultRules().Start()
	options, err := Strategies()[0].Options(start)
	if err != nil {
		t.Fatal(err)
	}
	for _, first := range start.Moves() {
		game := morris.NewGame(start)
		if err := errors.Join(game.Play(first), game.Play(start.After(first).Moves()[0])); err != nil {
			t.Fatal(err)
		}
		choice, err := NewPlayer(player.Unbeatable, nil, 1).Play(game, engine.Limits{Depth: 1})
		if err != nil || choice.Searched == slices.Contains(options, first) {
			t.Errorf("after %v, with the options %v: %+v, %v", first, options, choice, err)
		}
	}
}

func TestUnbeatableGivesNoMoveWithoutItsPart(t *testing.T) {
	s := strategy.Open(Strategies()[0].Index, func(strategy.Part) ([]byte, error) { return []byte("?"), nil })
	pl := player.New(player.Unbeatable, engine.New(1), player.Sources{Strategies: []*strategy.Strategy{s}}, 1)
	choice, err := pl.Play(morris.NewGame(morris.DefaultRules().Start()), engine.Limits{})
	if !errors.Is(err, strategy.ErrDamaged) || choice.Move != (morris.Move{}) {
		t.Errorf("got %v, %v", choice, err)
	}
}

// The opponent answers all images of a position alike, so that turning the board is no variety.
func TestUnbeatableVariesItsGames(t *testing.T) { eachStrategy(t, variesItsGames) }

func variesItsGames(t *testing.T, s Strategy) {
	t.Helper()
	keyOf := func(p morris.Position) strategy.Key {
		return strategy.KeyOf(p.Stones(morris.White), p.Stones(morris.Black))
	}
	us, them, games := NewPlayer(player.Unbeatable, nil, 0), master(), map[string]bool{}
	want := 20
	if !s.Rules.Flying {
		want = 12 // It always opens on a crossing.
	}
	for seed := uint64(0); seed < 100 && len(games) < want; seed++ {
		us.Reset(seed)
		game, keys := morris.NewGame(usualRules(s).Start()), ""
		for p := game.Position(); !p.Over(); p = game.Position() {
			var move morris.Move
			if p.Turn() == morris.Color(seed%2) {
				choice, err := us.Play(game, engine.Limits{Nodes: 2000})
				if move = choice.Move; err != nil {
					t.Fatal(err)
				}
			} else {
				move = slices.MaxFunc(them.Analyse(p, engine.Limits{Depth: 1}), func(a, b engine.Line) int {
					return cmp.Or(cmp.Compare(a.Score, b.Score), cmp.Compare(keyOf(p.After(a.Move)), keyOf(p.After(b.Move))))
				}).Move
			}
			if err := game.Play(move); err != nil {
				t.Fatal(err)
			}
			keys += fmt.Sprintln(keyOf(game.Position()))
		}
		games[keys] = true
	}
	if len(games) < want {
		t.Errorf("100 games had only %d different ones, want %d", len(games), want)
	}
}
