package importer_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

// fullBoard is a game of twelve men's without a mill.
const fullBoard = "a7 d7 g7 g4 g1 d1 a1 a4 d6 b6 f4 f6 d2 f2 b4 b2 c5 d5 e5 e4 e3 d3 c3 c4"

func TestARecordWithoutRulesTakesTheFirstGameThatItIsLegalIn(t *testing.T) {
	for text, want := range map[string]string{
		"d6 f4":                             "nine-fly-50 2 moves []",
		"a5 b3":                             "six-fly-50 2 moves []",
		"a7 d6 b6 f4 c5xd6":                 "twelve-fly-50 5 moves [no rules are named, and it is legal only as Twelve Men's Morris",
		"d6 f4 d6-d5 f4-f2 d6":              "lasker-fly-50 5 moves [no rules are named, and it is legal only as Lasker Morris",
		"d6 - f4\nd6 - d5 f4-f2":            "lasker-fly-50 4 moves [no rules",
		fullBoard + " 0-1":                  "twelve-fly-50 24 moves [no rules are named, and it is legal only as Twelve Men's Morris, so it is read as that the record says 0-1, but the game ends 1/2-1/2",
		`[Variant "morabaraba"] d6`:         "morabaraba-fly-50 1 moves []",
		`[Variant "twelve_mens_morris"] d6`: "twelve-fly-50 1 moves []",
		`[Variant "Lasker Morris"] [Repetition "yes"] [TakeFromMills "1"] d6`: "lasker-fly-50-takefrommills-repetition 1 moves []",
		`[Position "W../.../.../....../.../.../... b 11 12 0"] *`:             "twelve-fly-50 0 moves [no rules",
	} {
		r := parseOne(t, text)
		if got := fmt.Sprintf("%s %d moves %v", r.Game.Rules().Name(), r.Game.Len(), r.Notes); !strings.HasPrefix(got, want) {
			t.Errorf("%q is read as %s, want %s", text, got, want)
		}
	}
}

func TestARefusalComesFromTheGameThatGotFurthest(t *testing.T) {
	placed := strings.Join(strings.Fields(fullBoard)[:20], " ")
	wantSummaries(t, map[string]string{
		placed + "\na7 c3": "refused: line 2: illegal move 11. a7: that point is occupied " +
			"(read as Twelve Men's Morris, which gets furthest; as Nine Men's Morris it stops at 10. e5)",
		"d6 f4 d6-d5 f4": "refused: line 1: illegal move 2...f4: that point is occupied " +
			"(read as Lasker Morris, which gets furthest; as Nine Men's Morris it stops at 2. d6-d5)",
		"d6 f4 d6":                        "refused: line 1: illegal move 2. d6: that point is occupied",
		`[Variant "nine"] d6 f4 d6-d5 f4`: "refused: line 1: illegal move 2. d6-d5: every stone in hand must be placed before one can move",
	})
}

// A walk that never repeats itself is the most work for the rule of repetition.
func TestAnEndlessGameUnderRepetitionIsRefused(t *testing.T) {
	start, err := morris.Rules{Variant: morris.Nine, Flying: true, Repetition: true}.ParsePosition("WW./.../.../W...../.../BB./..B w 0 0 0")
	if err != nil {
		t.Fatal(err)
	}
	random, game := rand.New(rand.NewPCG(1, 1)), morris.NewGame(start)
	for game.Len() <= record.MaxQuiet {
		legal := game.Position().Moves()
		if m := legal[random.IntN(len(legal))]; m.Take == morris.NoPoint && game.Play(m) == nil && game.Over() {
			game.Undo()
		}
	}
	long := record.Record{Game: game}
	if _, err := parse(long.String()); !errors.Is(err, record.ErrLongQuiet) {
		t.Errorf("its record gives %v", err)
	}
	if _, err := parse(long.Link()); err == nil {
		t.Error("its link is read")
	}
	game.Undo()
	if parseOne(t, long.String()).Game.Len() != record.MaxQuiet || parseOne(t, long.Link()).Game.Len() != record.MaxQuiet {
		t.Error("the longest game allowed is cut short")
	}
}

func TestOurOwnRecordHasOnlyTheHouseRulesThatItNames(t *testing.T) {
	text := record.Record{Game: morris.NewGame(morris.DefaultRules().Start())}.String()
	got, err := importer.Parse([]byte(text), morris.Rules{Repetition: true, TakeFromMills: true})
	if err != nil || got[0].Game.Rules() != morris.DefaultRules() {
		t.Errorf("got %v with error %v", got, err)
	}
}

func TestAPlayersOwnTagMayHaveTheNameOfAHouseRule(t *testing.T) {
	for text, want := range map[string]string{
		`[Repetition "yes"] [Event "x"] [MorrisFormat "1"] d6`: "nine-fly-50 [{Repetition yes} {Event x}] []",
		`[takefrommills "never"] [MorrisFormat "1"] d6`:        "nine-fly-50 [{takefrommills never}] []",
		`[Repetition "threefold"] d6`:                          `nine-fly-50 [{Repetition threefold}] [the tag Repetition is "threefold" and not yes or no`,
		`[Repetition "threefold"] [Repetition " Yes"] d6`:      "nine-fly-50-repetition [{Repetition threefold}] [the tag",
		`[Repetition "yes"] [MorrisFormat "2"] d6`:             "nine-fly-50-repetition [] []",
	} {
		r := parseOne(t, text)
		if got := fmt.Sprintf("%s %v %v", r.Game.Rules().Name(), r.Tags, r.Notes); !strings.HasPrefix(got, want) {
			t.Errorf("%s is read as %s, want %s", text, got, want)
		}
		if again := parseOne(t, r.String()); again.Game.Rules() != r.Game.Rules() || !slices.Equal(again.Tags, r.Tags) {
			t.Errorf("%s is written as %s", text, r)
		}
	}
	if _, err := importer.Parse([]byte(`[Repetition "yes"] [Repetition "no"] d6`), morris.DefaultRules()); err == nil {
		t.Error("two tags that disagree were read")
	}
}

func TestMorabarabaCannotGoOnPastItsOwnLimit(t *testing.T) {
	const text = `[Variant "Morabaraba"] [Position "WW./.W./.../....../.B./B../BB. w 0 0 19"] d6-d5 b2-b4`
	if _, err := importer.Parse([]byte(text), morris.DefaultRules()); err == nil || !strings.Contains(err.Error(), "b2-b4") {
		t.Errorf("got %v", err)
	}
}

func TestEveryPositionAndGameOfTheFamilySurvivesALink(t *testing.T) {
	random, barred := rand.New(rand.NewPCG(1, 1)), 0
	for _, v := range slices.Repeat(morris.Variants(), 20) {
		game := morris.NewGame(morris.Rules{Variant: v, Flying: true, DrawLimit: 30, Repetition: true}.Start())
		for !game.Over() {
			moves := game.Position().Moves()
			_ = game.Play(moves[random.IntN(len(moves))])
			if p := game.Position(); p.Barred(p.Turn()) != (morris.Move{}) {
				barred++
				if r, err := importer.ParseLink(record.Record{Game: morris.NewGame(p)}.Link()); err != nil || r.Game.Position() != p {
					t.Fatalf("%v: %v", p, err)
				}
			}
		}
		for _, text := range []string{record.Record{Game: game}.Link(), record.Record{Game: game}.String()} {
			if got := parseOne(t, text).Game; got.Position() != game.Position() || got.Outcome() != game.Outcome() {
				t.Fatalf("%s is read as %v", text, got.Position())
			}
		}
	}
	if barred == 0 {
		t.Error("no position had a barred slide")
	}
}
