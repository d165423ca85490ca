package mistake

import (
	"encoding/json"
	"os"
	"path/filepath"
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
	if !strings.HasPrefix(e.line, e.better) {
		p = p.After(m.Played)
	}
	m.Win = winOf(t, p, e.line)
	return m
}

func (e example) cause(t *testing.T) Cause {
	t.Helper()
	if e.played == "" {
		return OfLine(winOf(t, position(t, e.position), e.line))
	}
	return e.move(t).Cause()
}

func wantComplete[T any](t *testing.T, file string, definitions []definition[T]) {
	t.Helper()
	for _, d := range definitions {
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
			t.Errorf("%q has examples, and no entry in move.go or line.go", code)
		}
	}
}

// The page and the command line must make the same claims.
func TestEveryCauseHasItsMessages(t *testing.T) {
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
	all, english := sentences()
	for i, code := range all[:len(all)-1] {
		side, you := "why."+string(code)+".side", "why."+string(code)+".you"
		if want := strings.ReplaceAll(english[i], "{mill}", "marked"); languages["en.json"][side] != want {
			t.Errorf("web/src/messages/en.json must have %q: %q", side, want)
		}
		var lacking []string
		for name, messages := range languages {
			if messages[side] == "" || messages[you] == "" {
				lacking = append(lacking, name)
			}
		}
		if slices.Sort(lacking); len(lacking) > 0 {
			t.Errorf("add %q, and %q which says the same to the player, to these files in web/src/messages: %v", side, you, lacking)
		}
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
	ideas(t)
	for code, want := range map[CauseCode]CauseCode{"missesMill": None, "wrongMill": None, "wrongStone": "wrongStone", "leavesGuard": "leavesGuard"} {
		got := examples[code].given.move(t).CauseForPuzzle()
		if got.Code != want || code == "wrongStone" && got.Points != 0 {
			t.Errorf("%s becomes %+v", code, got)
		}
	}
}

func TestCostSaysWhetherItIsForced(t *testing.T) {
	for _, c := range []struct{ position, line, want string }{
		{".../.W./.B./....W./.../.../B.. w 7 7 0", "f6 b6 f2xb6", "Black loses a stone in 2 moves."},
		{".../BW./.../....W./.../.../B.. w 7 7 0", "f6 a4 f2xb6", "In this line, Black loses a stone after 2 moves."},
		{"WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", "d5-d6 g4-g7 g1-g4", "Black is blocked in 2 moves."},
		{".W./.WW/.../...BW./.../..B/.BB w 5 5 0", "b6xf2 a1xd7 f2xe4", "Black loses a stone at once."},
	} {
		if got := CostOf(winOf(t, position(t, c.position), c.line)).English(); got != c.want {
			t.Errorf("%s: got %q", c.line, got)
		}
	}
}
