package importer_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

const sixMensLink = "#game=1-6s30-pWBWrBBWreWWBreeerBeesbs0s0s4-mnoimji-d-phzm3i"

func parse(text string) ([]record.Record, error) {
	return importer.Parse([]byte(text), morris.DefaultRules())
}

func parseOne(t *testing.T, text string) record.Record {
	t.Helper()
	records, err := parse(text)
	if err != nil || len(records) != 1 {
		t.Fatalf("%q: got %d games and error %v, want one game", text, len(records), err)
	}
	return records[0]
}

func moves(r record.Record) string {
	var names []string
	for _, m := range r.Game.Moves() {
		names = append(names, m.String())
	}
	return strings.Join(names, " ")
}

func fixtures(tb testing.TB, pattern string) map[string]string {
	tb.Helper()
	names, err := filepath.Glob(filepath.Join("../testdata", pattern))
	if err != nil || len(names) == 0 {
		tb.Fatalf("no fixture matches %s: %v", pattern, err)
	}
	texts := map[string]string{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			tb.Fatal(err)
		}
		texts[filepath.Base(name)] = string(data)
	}
	return texts
}

func TestOneGameInEveryForm(t *testing.T) {
	const want = "B.W/WWW/.../W....W/.W./.W./.WB b 0 0 0"
	for name, text := range fixtures(t, "forms/*") {
		r := parseOne(t, text)
		if got := r.Game.Position().String(); got != want || r.Game.Len() != 29 || r.Result() != morris.WhiteWins {
			t.Errorf("%s: %d moves to %s, %s; want 29 to %s, 1-0", name, r.Game.Len(), got, r.Result(), want)
		}
		if title := r.Tag("Title"); strings.HasPrefix(name, "book") && title != "Mühle: the running mill, game 3" {
			t.Errorf("%s: the title is %q", name, title)
		}
	}
}

func TestLooseSpellings(t *testing.T) {
	for _, text := range []string{
		"1.d6 f4 2.d2",
		"1 d6 f4\n2 d2",
		"1) d6 f4 2) d2",
		"1. d6, f4; 2. d2",
		"1. d6 2. f4 3. d2",
		"1. d6\n1. f4\n2. d2 -",
		"1. d6 1... f4 2. d2 *",
		"1. d6 1. … f4 2. d2",
		"1. D6!? F4+ 2. D2 ; b4 was better",
		"\ufeff1.\u00a0d6\tf4\u202f2.\u200bd2\x1a",
		"# a remark\nd6 f4\n% another\nd2",
		"1. Bundesliga\n2026-03-11, round 3\n=====\nThe d6 opening\n\n1. d6 f4 2. d2",
		"[Event “Club”] [Round 3]\n1. d6 f4 2. d2\n*\nSent from my phone",
		"1. 5 14 2\n. 20",
		"5 14 20",
		"1. d6 " + strings.Repeat("(1. d2 ", record.MaxNesting) + strings.Repeat(")", record.MaxNesting) + " f4 2. d2",
	} {
		if got := moves(parseOne(t, text)); got != "d6 f4 d2" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestOwnRecordsAreWrittenBackAsTheyWere(t *testing.T) {
	for name, text := range fixtures(t, "version-*") {
		if got := parseOne(t, text).String(); got != text {
			t.Errorf("%s is written as\n%s", name, got)
		}
	}
}

func TestSeveralGames(t *testing.T) {
	records, err := parse(`[White "A"]
1. d6 f4 0-1 {resigned}

[White "B"]
1. a7 a1

Third game
1. g7 g1
1. b4 b2 ½–½ 1. a5 c5 *`)
	var got []string
	for _, r := range records {
		got = append(got, r.Tag("white")+r.Tag("Title")+": "+moves(r)+" "+r.Result().String())
	}
	want := []string{"A: d6 f4 0-1", "B: a7 a1 *", "Third game: g7 g1 *", ": b4 b2 1/2-1/2", ": a5 c5 *"}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %q and error %v, want %q", got, err, want)
	}
	if got := records[0].Comments; !reflect.DeepEqual(got, []record.Comment{{After: 2, Text: "resigned"}}) {
		t.Errorf("the first game's comments are %v", got)
	}
}

func TestVariant(t *testing.T) {
	for text, want := range map[string]morris.Variant{
		"a1 c5":                                morris.Nine, // legal on both boards
		"a1 e1":                                morris.Six,
		`[Variant "Custom"] a1 e1`:             morris.Six,
		`[variant "six men’s morris"] a1 c5`:   morris.Six,
		"W../.../..../.../... b 5 6 0":         morris.Six,
		`[FEN "W../.../..../.../... b 5 6 0"]`: morris.Six,

		"W../.../.../....../.../.../..B w 11 11 0": morris.Twelve,
	} {
		if got := parseOne(t, text).Game.Rules().Variant; got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestNotes(t *testing.T) {
	const (
		start   = `[Position "WW./.../.../W....W/.../BB./.BB w 0 0 47"]`
		shuffle = " 1. d7-g7 d1-a1 2. g7-d7"
	)
	for _, c := range []struct {
		text   string
		result morris.Result
		note   string
	}{
		{start + shuffle + " a1-d1 0-1", morris.BlackWins, "drawn this game after 2. g7-d7"},
		{start + shuffle + " 1-0", morris.Draw, "says 1-0, but the game ends 1/2-1/2"},
		{"1. d6 f4 3. d2", morris.Unfinished, "skip from 1 to 3"},
		{"1. d6 (1. d2 d2) 1-0", morris.WhiteWins, `"(1. d2 d2)" is taken for a remark`},
	} {
		r := parseOne(t, c.text)
		if r.Result() != c.result || len(r.Notes) != 1 || !strings.Contains(r.Notes[0].Error(), c.note) {
			t.Errorf("%q: got %s with %q, want %s with %q", c.text, r.Result(), r.Notes, c.result, c.note)
		}
		if again := parseOne(t, r.String()); len(again.Notes) != 0 || moves(again) != moves(r) || again.Result() != r.Result() {
			t.Errorf("%q does not replay by itself:\n%s", c.text, r)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "no game found",
		"Just some words.":                "no game found",
		"1. d6 f4\n2. d6-d2 f4":           "line 2: illegal move 2. d6-d2: every stone in hand",
		"d6 f4 d2 f4":                     "illegal move 2...f4: that point is occupied",
		"1. 5 13 2. 5":                    "illegal move 2. 5: that point is occupied",
		"1. d6 h9":                        `illegal move 1...h9: "h9" is not a point of nine`,
		"a5 e1 a5":                        "illegal move 2. a5: that point is occupied",
		"a7 a1 d7 d1 g7 b4":               "illegal move 3. g7: it closes a mill",
		"a7 a1 d7 d1 g7xa1 xd1":           "at most one stone",
		"xa1 d6":                          "follows no move",
		"1. d6 f4 *\n1. d6 d6":            "game 2, line 2: illegal move 1...d6",
		"1. d6 oops 2. d2":                `"oops" is not a move`,
		"1. dd6 f4\n2. d2 b4":             `"dd6" is not a move`,
		"dd6 f4 d2\nb4 b6":                `"dd6" is not a move`,
		"1. d6 f4\nlost line\n3. d2":      `line 2: "lost" is not a move`,
		"1. d6- 2. d2":                    `"d6-" is not a move`,
		"1. 5 25":                         `"25" is not a move`,
		"1. d6 13":                        `"13" is not a move`,
		"[Event \"x\"]\nwhite began":      `"white" is not a move`,
		"17. - a7-a4":                     "start at number 17",
		"1. d6 {never":                    "never closed",
		"1. d6\n(1. d2\n(1. b4)":          "line 2: a variation opens",
		"1. d6 )":                         `")" is not a move`,
		"[White \"A]\n1. d6":              "bad tag",
		`[Variant "Dooz"] d6`:             `the tag Variant is "Dooz"`,
		`[Variant "nine"] a5`:             "not a point of nine",
		`[Flying "maybe"] d6`:             "want yes or no",
		`[Flying "no"] [Flying "yes"] d6`: "given twice",
		`[DrawLimit "-1"] d6`:             "want 0 (none) to",
		`[MorrisFormat "4"] d6`:           "newer",
		`[Position "WWW w"] d6`:           "bad position",
		`[Result "1-0"] d6 0-1`:           "1-0 in the tags and 0-1 after",
		"W../.../..../.../... w 5 6 0":    "hands must be equal",

		"d6" + strings.Repeat("(", record.MaxNesting+1): "nested more than 100 deep",
		"d6" + strings.Repeat(" ", record.MaxSize-1):    "larger than 10 MB",
	} {
		records, err := parse(text)
		if records != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %d games and error %v, want %q", text, len(records), err, want)
		}
	}
	if _, err := parse("d6 d6"); !errors.Is(err, morris.ErrOccupied) {
		t.Errorf("%v does not wrap its reason", err)
	}
}

// longInputs are texts that repeat one thing, by what they repeat.
func longInputs(size int) map[string]string {
	repeat := func(head, part string) string { return head + strings.Repeat(part, size/len(part)) }
	return map[string]string{
		"moves":      repeat(`[Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"]`, "d7-g7 d1-a1 g7-d7 a1-d1 "),
		"games":      repeat("", "1.d6 f4 2.d2 b4 3.b6 c4 4.f6xc4 c4 5.a4 g4 6.e4 d5 7.d7 d3 8.g7 a7 9.g1 d1 10.e4-e3 c4-c5 1-0 "),
		"rows":       repeat("White,Black,Note\nd6,f4,\n", ",,\"a\"\n"),
		"semicolons": repeat("d6", " ;"),
		"mentions":   repeat("", "or d6\n") + "1. d6",
		"links":      repeat("", sixMensLink+" "),
		"comments":   repeat("d6", "{a}"),
		"variations": repeat("d6", "(a)"),
		"sidelines":  repeat("d6", "(a1(a4{a})a7)"),
		"forks":      repeat("d6", "(1...f4)")[:size/16*8+len("d6")] + repeat("", "(d2)")[:size/8*4],
		"tags":       repeat("", `[A"b"]`),
		"titles":     repeat("", "a title\n") + "d6",
		"numbers":    repeat("d6 f4", " 2."),
		"quotes":     repeat(`[A "`, `" `) + `"]`,
	}
}

func TestMemoryIsLinear(t *testing.T) {
	const size, mostPerByte = 50_000, 500
	for name, text := range longInputs(size) {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := parse(text)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > size*mostPerByte {
			t.Errorf("%s: allocated %d bytes for each one read, with error %v", name, used/size, err)
		}
	}
}

// The speed is the same at both sizes if time grows linearly.
func BenchmarkParse(b *testing.B) {
	for label, size := range map[string]int{"1MB": 1_000_000, "9MB": 9_000_000} {
		for name, text := range longInputs(size) {
			b.Run(name+"/"+label, func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					if _, err := parse(text); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// Whatever is read can be written, and both readers read that back as the same record.
func FuzzParse(f *testing.F) {
	for _, pattern := range []string{"forms/*", "*.txt"} {
		for _, text := range fixtures(f, pattern) {
			f.Add(text)
		}
	}
	for _, text := range slices.Concat(separated, tables, worded, phrased, ringed) {
		f.Add(text)
	}
	for _, text := range []string{
		"", "1. d6", "1. d6 * f4", "1. d6 d6 *", "1. d6 oops *", "1.. d6 *", "! 1. d6 *", "1. d6 {never *", "1. d6 ) *",
		"1. d6 (1. d2 *", "1. d6 () *", "1. d6 (d2) *", "1. d6 (2. d2) *", "1. d6 f4 (1. d2) *", "1. d6 (1. d2 d2) *", "1. d6 (1... f4) (1. d2) *",
		"1. d6 " + strings.Repeat("(1. d2 ", record.MaxNesting+1) + strings.Repeat(")", record.MaxNesting+1) + " *",
		`[White "A] *`, `[MorrisFormat "4"] *`, `[Position "WWW w"] *`,
		"1. d6! +- ({or} 1. d2 $2 f4 (1... b4)) 1... f4 (2. a1) 0-1",
	} {
		f.Add(text)
	}
	f.Add("Result: 1-0\nFEN: OOO*****/@@@*****/******** w m s 3 0 3 0 0 0 1\n(1,1)->(3,1) Black resigns")
	f.Add("1. d6! +- ({or} 1. d2 $2 (1... f4) f4 (b4)) (2,3) (2. a1)")
	f.Add("Your move: " + sixMensLink[:30] + "\n" + sixMensLink[30:] + " bye")
	f.Fuzz(func(t *testing.T, text string) {
		records, err := parse(text)
		if err != nil && strings.ContainsAny(err.Error(), "\n\x1b") {
			t.Errorf("the error is not one plain line: %q", err)
		}
		for _, r := range records {
			if again := parseOne(t, r.String()); again.String() != r.String() || again.Link() != r.Link() {
				t.Errorf("wrote\n%s\nand read back\n%s", r, again)
			}
		}
	})
}
