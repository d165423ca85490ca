package importer_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

func randomGame(random *rand.Rand, start morris.Position, most int) *morris.Game {
	g := morris.NewGame(start)
	for g.Len() < most && !g.Over() {
		legal := g.Position().Moves()
		if err := g.Play(legal[random.IntN(len(legal))]); err != nil {
			panic(err)
		}
	}
	return g
}

func randomRules(random *rand.Rand) morris.Rules {
	return morris.Rules{Variant: morris.Variant(random.IntN(2)), Flying: random.IntN(2) == 0, DrawLimit: 25 * random.IntN(3)}
}

// A form writes move i of a game, counted from 0, with what goes before it.
type form func(i int, m morris.Move, v morris.Variant) string

var forms = map[string]form{
	"sanmill": func(i int, m morris.Move, _ morris.Variant) string {
		return fmt.Sprintf("%d%s %s?! {a (remark} (%[1]d%[2]s a1 {)} (%[1]d%[2]s g7))\r\n", i/2+1, [...]string{".", "..."}[i%2], m)
	},
	"padded": func(i int, m morris.Move, _ morris.Variant) string {
		return [...]string{fmt.Sprintf("\n%3d.    %s", i/2+1, m), "    " + m.String()}[i%2]
	},
	"split": func(_ int, m morris.Move, _ morris.Variant) string {
		return strings.Replace(m.String(), "x", " x", 1) + " "
	},
	"book": func(i int, m morris.Move, _ morris.Variant) string {
		text := strings.NewReplacer("-", "–", "X", "/×").Replace(strings.ToUpper(m.String()))
		return fmt.Sprintf("%d.\u00a0%s%s\r", i/2+1, [...]string{"", "- "}[i%2], text)
	},
	"playok": func(i int, m morris.Move, v morris.Variant) string {
		text := m.String()
		for n, point := range slices.Concat(v.Board().Ranks()...) {
			text = strings.ReplaceAll(text, point.String(), strconv.Itoa(n+1))
		}
		wrap := func(every int) string { return [...]string{"\n", " "}[min(i%every, 1)] }
		return [...]string{strconv.Itoa(i/2+1) + "." + wrap(3), ""}[i%2] + text + wrap(5)
	},
}

func TestRandomGamesSurviveEveryForm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		rules := randomRules(random)
		want := record.Record{Game: randomGame(random, rules.Start(), 1+random.IntN(150))}
		for name, write := range forms {
			var text strings.Builder
			for i, m := range want.Game.Moves() {
				text.WriteString(write(i, m, rules.Variant))
			}
			for label, encoding := range encodings {
				got, err := importer.Parse(encode(t, encoding, text.String()), rules)
				if err != nil || len(got) != 1 || got[0].String() != want.String() && name != "sanmill" || got[0].Link() != want.Link() {
					t.Fatalf("%s in %s: error %v in\n%s", name, label, err, &text)
				}
			}
		}
	}
}

func TestRandomRecordsSurviveTextAndLinks(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		start := randomGame(random, randomRules(random).Start(), random.IntN(2)*random.IntN(60)).Position()
		want := record.Record{Game: randomGame(random, start, random.IntN(100)), Stated: morris.Result(random.IntN(4))}
		for _, text := range []string{want.String(), "https://example.com/" + want.Link()} {
			got := parseOne(t, text)
			if got.Game.PositionAt(0) != start || moves(got) != moves(want) || got.Result() != want.Result() {
				t.Fatalf("wrote\n%s\nand read back\n%s", text, got)
			}
		}
	}
}
