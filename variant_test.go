package morris_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

func under(v morris.Variant) morris.Rules {
	rules := standard
	rules.Variant = v
	return rules
}

func playedOut(t *testing.T, p morris.Position, moves string) *morris.Game {
	t.Helper()
	game := morris.NewGame(p)
	for text := range strings.FieldsSeq(moves) {
		if err := game.Play(must(p.Rules().Variant.ParseMove(text))); err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return game
}

func TestAFullBoardIsDrawn(t *testing.T) {
	p := play(t, parse(t, under(morris.Twelve), "WBW/BWB/WBW/BWBBWB/WBW/BWB/W.W b 0 1 0"), "d1")
	if want := (morris.Outcome{Result: morris.Draw, Ending: morris.FullBoard}); p.Outcome() != want {
		t.Errorf("%v has the outcome %v", p, p.Outcome())
	}
}

func TestMorabarabaBarsTheWayBackForOneMove(t *testing.T) {
	const start, there = "WWW/W.W/.../..B.../B.B/B.B/.B. w 0 0 0", "d7-d6xc4 c3-d3"
	back := must(morris.Twelve.ParseMove("d6-d7xd1"))
	if _, err := play(t, parse(t, under(morris.Twelve), start), there).Play(back); err != nil {
		t.Errorf("in twelve men's: %v", err)
	}
	p := play(t, parse(t, under(morris.Morabaraba), start), there)
	if _, err := p.Play(back); !errors.Is(err, morris.ErrBarred) || !strings.HasSuffix(p.String(), " w 0 0 1 d6-d7") {
		t.Errorf("%v: got %v", p, err)
	}
	if later := movesFrom(play(t, p, "a7-a4 d3-c3 a4-a7 c3-d3"), "d6-d7"); len(later) == 0 {
		t.Error("the way back stays barred")
	}
	for text, cause := range map[string]string{
		start + " d7-d5": "cannot be barred", start + " d7": "cannot be barred", start + " d7-d6 d7-d6": "a barred slide of each side",
	} {
		_, err := under(morris.Morabaraba).ParsePosition(text)
		wantError(t, err, cause)
	}
}

func TestTheThirdOccurrenceDrawsOnlyUnderItsRule(t *testing.T) {
	const start, toAndFro = "WW./.W./..B/.....W/.../B../BBB w 0 0 0", "d6-d5 b2-b4 d5-d6 b4-b2 "
	repeating := standard
	repeating.Repetition = true
	for rules, want := range map[morris.Rules]morris.Ending{standard: morris.NotEnded, repeating: morris.Repeated} {
		game := playedOut(t, parse(t, rules, start), toAndFro+toAndFro)
		if game.Outcome().Ending != want || game.Occurrences() != 3 || game.Until(7).Over() {
			t.Errorf("%v: %v after %d occurrences", rules, game.Outcome(), game.Occurrences())
		}
		if err := game.Play(game.Moves()[0]); (err == nil) != (want == morris.NotEnded) {
			t.Errorf("%v: playing on gives %v", rules, err)
		}
	}
}

func TestAPositionOn24PointsKeepsTheVariantOfTheRules(t *testing.T) {
	var got []morris.Variant
	for _, v := range morris.Variants() {
		got = append(got, parse(t, under(v), nineStart).Rules().Variant, parse(t, under(v), sixStart).Rules().Variant)
	}
	const n, s = morris.Nine, morris.Six
	if want := []morris.Variant{n, s, n, s, morris.Twelve, s, morris.Morabaraba, s, morris.Lasker, s}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
