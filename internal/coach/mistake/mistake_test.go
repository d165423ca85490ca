package mistake

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/tactics"
)

func position(t *testing.T, text string) morris.Position {
	t.Helper()
	p, err := morris.DefaultRules().ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func move(t *testing.T, p morris.Position, text string) morris.Move {
	t.Helper()
	m, err := p.ParseMove(text)
	if err != nil {
		t.Fatalf("%s: %v", p, err)
	}
	return m
}

func winOf(t *testing.T, p morris.Position, line string) tactics.Win {
	t.Helper()
	win := tactics.Win{Start: p}
	for text := range strings.FieldsSeq(line) {
		win.Moves = append(win.Moves, move(t, p, text))
		p = p.After(win.Moves[len(win.Moves)-1])
	}
	return win
}

func (e example) move(t *testing.T) Move {
	t.Helper()
	p := position(t, e.position)
	m := Move{Before: p, Played: move(t, p, e.played), Better: move(t, p, e.better), ByLimit: e.byLimit}
	m.Refutation, m.Plan = winOf(t, p.After(m.Played), e.line), winOf(t, p, e.plan)
	m.AfterPlayed, m.AfterBetter = winOf(t, p.After(m.Played), e.afterPlayed).Moves, winOf(t, p.After(m.Better), e.afterBetter).Moves
	if len(m.Refutation.Moves) > 0 {
		m.Reply = m.Refutation.Moves[0]
	} else if e.reply != "" {
		m.Reply = move(t, p.After(m.Played), e.reply)
	}
	return m
}

func (e example) cause(t *testing.T) Cause {
	t.Helper()
	if e.played == "" {
		return OfLine(winOf(t, position(t, e.position), e.line))
	}
	return e.move(t).Contrast().Cause
}

func wantComplete[T any](t *testing.T, file string, definitions []definition[T]) {
	t.Helper()
	for _, d := range definitions {
		for _, answer := range d.answers {
			if answer.rank() < 0 {
				t.Errorf("%s is answered by %q, which is no merit", d.code, answer)
			}
		}
		if d.code == "" || d.english == "" || d.check == nil {
			t.Fatalf("the entry %q in %s needs all of an code, its english and its check", d.code, file)
		}
	}
}

// ideas returns those of all the causes. It ends the test if one is not yet fit to be tried.
func ideas(t *testing.T) []CauseCode {
	t.Helper()
	wantComplete(t, "move.go", moveCauses)
	wantComplete(t, "line.go", lineCauses)
	wantComplete(t, "slow.go", slowCauses)
	all := None.Values()
	for i, code := range all {
		if slices.Index(all, code) < i {
			t.Fatalf("two causes have the code %q", code)
		}
	}
	return all[:len(all)-1]
}

func TestEveryCauseIsGivenAndWithheld(t *testing.T) {
	all := ideas(t)
	for _, code := range all {
		t.Run(string(code), func(t *testing.T) {
			e, ok := examples[code]
			if !ok {
				t.Fatalf("add %q to examples_test.go, with a position that gets it and a near miss that does not", code)
			}
			switch got := e.given.cause(t); {
			case slices.Index(None.Values(), got.Code) < slices.Index(all, code):
				t.Errorf("the example gets %s, which is tried first: change the example, or the order of the causes", got.Code)
			case got.Code != code:
				t.Errorf("the check is false of the example, which gets %s", got.Code)
			case got.Topic == NoTopic:
				t.Error("it has no topic")
			case got.English() != e.english:
				t.Errorf("the example gets the sentence %q, want %q", got.English(), e.english)
			}
			if e.nearMiss.cause(t).Code == code {
				t.Error("the check is also true of the near miss")
			}
		})
	}
	for code := range examples {
		if !slices.Contains(all, code) {
			t.Errorf("%q has examples, and no entry in move.go, line.go or slow.go", code)
		}
	}
}

// The page and the command line must make the same claims.
func TestEveryCauseAndMeritHasItsMessages(t *testing.T) {
	ideas(t)
	languages := map[string]map[string]string{}
	paths, _ := filepath.Glob("../../../web/src/messages/*.json")
	for _, path := range paths {
		var messages map[string]string
		if data, err := os.ReadFile(path); err != nil {
			t.Fatal(err)
		} else if err := json.Unmarshal(data, &messages); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		languages[filepath.Base(path)] = messages
	}
	marked := strings.NewReplacer("{mill}", "marked", "{points}", "marked")
	want := func(id, english string, others ...string) {
		if english = marked.Replace(english); languages["en.json"][id] != english {
			t.Errorf("web/src/messages/en.json must have %q: %q", id, english)
		}
		var lacking []string
		ids := append([]string{id}, others...)
		for name, messages := range languages {
			if slices.ContainsFunc(ids, func(id string) bool { return messages[id] == "" }) {
				lacking = append(lacking, name)
			}
		}
		if slices.Sort(lacking); len(lacking) > 0 {
			t.Errorf("add %q to these files in web/src/messages: %v", ids, lacking)
		}
	}
	for _, d := range slices.Concat(moveCauses, slowCauses) {
		want("explain.fault."+string(d.code)+".side", d.english, "explain.fault."+string(d.code)+".you")
	}
	for _, d := range lineCauses {
		want("why."+string(d.code)+".side", d.english, "why."+string(d.code)+".you")
	}
	for _, d := range merits {
		want("explain.merit."+string(d.code), d.english)
	}
}

func TestEveryCauseIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	_, causes, _ := strings.Cut(string(manual), "The causes are")
	for _, code := range None.Values() {
		if !strings.Contains(causes, "`"+string(code)+"`") {
			t.Errorf("add %q to the causes in docs/command-line.md", code)
		}
	}
}

func TestAPuzzleDoesNotGiveTheBetterMoveAway(t *testing.T) {
	for code, e := range examples {
		if e.given.played == "" {
			continue
		}
		m := e.given.move(t)
		got := m.ForPuzzle()
		if got.Merit.Code != NoMerit || got.Cause.Points.Has(m.Better.Take) && got.Cause.Code == "wrongStone" {
			t.Errorf("%s becomes %+v", code, got)
		}
		if m.Plan = (tactics.Win{}); !reflect.DeepEqual(m.ForPuzzle(), got) {
			t.Errorf("%s tells of the win that was missed: %+v", code, got)
		}
	}
	for code, want := range map[CauseCode]CauseCode{"missesMill": None, "wrongMill": "deadEnd", "wrongStone": "wrongStone", "leavesGuard": "leavesGuard"} {
		if got := examples[code].given.move(t).ForPuzzle().Cause; got.Code != want {
			t.Errorf("%s becomes %+v", code, got)
		}
	}
}

func TestEveryMeritIsGivenAndWithheld(t *testing.T) {
	for _, d := range merits {
		e, ok := meritExamples[d.code]
		if !ok {
			t.Errorf("add %q to merit_examples_test.go", d.code)
			continue
		}
		m := e.given.move(t)
		if got := m.Contrast().Merit; got.Code != d.code || got.English() != e.english {
			t.Errorf("the example of %s gets %s: %q", d.code, got.Code, got.English())
		}
		m.Better, m.Plan, m.AfterBetter = move(t, m.Before, e.lacking), tactics.Win{}, nil
		if _, ok := d.check(compare(m)); ok {
			t.Errorf("%s is also true of %s", d.code, e.lacking)
		}
	}
	if len(meritExamples) > len(merits) {
		t.Error("merit_examples_test.go has a merit that merits.go lacks")
	}
}

func TestTheClearestBetterMoveComesFirst(t *testing.T) {
	for _, c := range []struct {
		example
		better, want string
	}{
		// A block is plainer than a crossing, and that than a corner.
		{example{position: ".../.W./.../....BB/W../.../... w 7 7 0", played: "b6", better: "e4", line: "e4xd6"}, "a1 d2 e4", "e4 d2 a1"},
		// Another capture comes before any other step.
		{example{position: ".../.WW/.../B.W.WB/.B./.B./... w 5 5 0", played: "b6xd3", better: "b6xd2", reply: "d3"}, "f2xd2 d1 b6xa4", "b6xa4"},
	} {
		m := c.move(t)
		var better []morris.Move
		for name := range strings.FieldsSeq(c.better) {
			better = append(better, move(t, m.Before, name))
		}
		if m.SortByClarity(better, false); !strings.HasPrefix(fmt.Sprint(better), "["+c.want) {
			t.Errorf("after %s the order is %v, want %s first", c.played, better, c.want)
		}
	}
}

func TestTheTopicIsWhatToPractise(t *testing.T) {
	for want, e := range map[Topic]example{
		Blocking:     examples["unblocked"].given, // even in an endgame
		Endgames:     {position: ".../W../W../.BW..B/BW./W../W.. b 0 0 12", played: "g4-d2", better: "g4-d1", line: "a1-d1 b4-e4 c4-b4xe4"},
		OpeningMills: {position: "WWB/B.W/.BW/B.W.WB/WB./..B/BWB b 0 0 7", played: "b6-d6", better: "a4-b4", plan: "a4-b4 f4-e4 g4-f4 c4-c5 f4-g4xd1", reply: "c4-b4"},
	} {
		if got := e.cause(t); got.Topic != want {
			t.Errorf("%s has the topic %q, want %q", got.Code, got.Topic, want)
		}
	}
}

func TestCostSaysWhetherItIsForced(t *testing.T) {
	for _, c := range []struct{ position, line, want string }{
		{".../.W./.B./....W./.../.../B.. w 7 7 0", "f6 b6 f2xb6", "Black loses a stone in 2 moves."},
		{".../BW./.../....W./.../.../B.. w 7 7 0", "f6 a4 f2xb6", "In the end, Black loses a stone."},
		{"WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", "d5-d6 g4-g7 g1-g4", "Black is blocked in 2 moves."},
		{".W./.WW/.../...BW./.../..B/.BB w 5 5 0", "b6xf2 a1xd7 f2xe4", "Black loses a stone at once."},
	} {
		if got := CostOf(winOf(t, position(t, c.position), c.line)).English(); got != c.want {
			t.Errorf("%s: got %q", c.line, got)
		}
	}
}
