package study_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
	"example.com/morris/internal/study"
)

func open(t *testing.T, text string) *study.Study {
	t.Helper()
	records, err := importer.Parse([]byte(text), morris.DefaultRules())
	if err != nil || len(records) != 1 || len(records[0].Notes) > 0 {
		t.Fatalf("%s: got %v with error %v", text, records, err)
	}
	return study.Of(records[0])
}

func written(t *testing.T, s *study.Study) record.Record {
	t.Helper()
	r, err := s.Record()
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func moves(t *testing.T, s *study.Study) string {
	t.Helper()
	_, text, _ := strings.Cut(written(t, s).String(), "\n\n")
	return strings.Join(strings.Fields(text), " ")
}

func TestEdits(t *testing.T) {
	const text = "1. d6! $14 {good} 1... f4 ({or} 1... b4 2. d2 (2. f4)) 2. d2 1-0"
	play := func(node int, name string) func(*study.Study, []*study.Node) {
		return func(s *study.Study, nodes []*study.Node) {
			m, _ := morris.Nine.ParseMove(name)
			_, _ = s.Play(nodes[node], m)
		}
	}
	for _, c := range []struct {
		want string
		edit func(*study.Study, []*study.Node)
	}{
		{text, play(1, "b4")},
		{text, play(1, "d6")},
		{"1. d6! $14 {good} 1... f4 ({or} 1... b4 2. d2 (2. f4) 2... a1) 2. d2 1-0", play(5, "a1")},
		{"1. d6! $14 {good} 1... f4 ({or} 1... b4 2. d2 (2. f4)) 2. d2 (2... a1) 1-0", play(3, "a1")},
		{"1. d6! $14 {good} 1... b4 {or} (1... f4 2. d2) 2. d2 (2. f4) *", func(s *study.Study, n []*study.Node) { s.Promote(n[5]) }},
		{"1. d6! $14 {good} 1... f4 ({or} 1... b4 2. f4) 2. d2 1-0", func(s *study.Study, n []*study.Node) { s.Cut(n[5]) }},
		{"1. d6! $14 {good} 1... f4 2. d2 1-0", func(s *study.Study, n []*study.Node) { s.Cut(n[4]) }},
		{"1. d6?! $14 {a) b} 1... f4 ({or} 1... b4 2. d2 (2. f4)) 2. d2 1-0", func(_ *study.Study, n []*study.Node) {
			n[1].SetMoveMark("?!")
			n[1].SetNote("a) b")
		}},
	} {
		s := open(t, text)
		if c.edit(s, s.Nodes()); moves(t, s) != c.want {
			t.Errorf("got  %s\nwant %s", moves(t, s), c.want)
		}
	}
}

func TestRandomStudiesSurviveTextAndLinks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		s := open(t, [...]string{"d6 1-0", `[Position "WW./.W./..B/.....W/.../B../BBB b 0 0 0"] *`}[random.IntN(2)])
		for range 60 {
			nodes := s.Nodes()
			switch n := nodes[random.IntN(len(nodes))]; random.IntN(12) {
			case 0:
				n.SetNote([...]string{"a (b", "White, Black; d6 | 1-0", "#", "[x] ü"}[random.IntN(4)])
			case 1:
				n.SetMoveMark(study.MoveMarks()[random.IntN(6)])
			case 2:
				s.Promote(n)
			case 3:
				s.Cut(n.End())
			default:
				if legal := n.Position.Moves(); len(legal) > 0 {
					_, _ = s.Play(n, legal[random.IntN(len(legal))])
				}
			}
		}
		r := written(t, s)
		link, err := r.StudyLink()
		for _, text := range []string{r.String(), "See https://example.org/" + link + "&analysis."} {
			if again := open(t, text); err != nil || written(t, again).String() != r.String() || len(again.Nodes()) != len(s.Nodes()) {
				t.Fatalf("wrote\n%s\nand read back\n%s\nwith error %v", r, written(t, again), err)
			}
		}
	}
}

// A note and a title come back as they were typed, wherever the note stands and however the
// study travels.
func FuzzNotesAndTitles(f *testing.F) {
	for _, text := range []string{
		"Two lines:\n\n- first\r\n- {second}\n", " two  spaces\tand a tab ", `C:\new\u0041 \\ \" \`, "}\\n",
		"Zug\u00a05\u202f! co\u00adop \u200fשלום\u200e \u3000👩\u200d🏫\u1680\ufeff\u2028", "\x00\x1b[2J\x01\u0085",
		`“a” ] "b"] [Flying "no"]`, "Plan, white, black", "a | white | note | " + strings.Repeat("long ", 30), "ｄ６、 place to d6, take f4;",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.TrimSpace(text) == "" || len(text) > 2000 {
			t.Skip("the page cannot send it, or it is no note")
		}
		s := open(t, "1. d6 f4 (1... b4 2. d2 (2. f4)) 2. d2 *")
		s.SetTitle(text)
		for _, n := range s.Nodes() {
			n.SetNote(text)
		}
		r := written(t, s)
		link, err := r.StudyLink()
		if err != nil {
			t.Fatal(err)
		}
		for _, form := range []string{r.String(), strings.ReplaceAll(r.String(), "\n", "\r\n"), link} {
			again := open(t, form)
			if again.Title() != text || len(again.Nodes()) != len(s.Nodes()) {
				t.Fatalf("the title is %q, with %d nodes, from\n%s", again.Title(), len(again.Nodes()), r)
			}
			for _, n := range again.Nodes() {
				if n.Note() != text {
					t.Fatalf("the note on %v is %q, from\n%s", n.Move, n.Note(), r)
				}
			}
		}
	})
}

func TestVariationsTooDeepToReadAreRefused(t *testing.T) {
	s := open(t, `[DrawLimit "0"][Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"] *`)
	n := s.Root
	for depth := 1; depth <= record.MaxNesting+1; depth++ {
		n, _ = s.Play(n, quiet(n)[0])
		_, _ = s.Play(n, quiet(n)[0])
		n, _ = s.Play(n, quiet(n)[1])
		if _, err := s.Record(); errors.Is(err, record.ErrDeep) != (depth > record.MaxNesting) {
			t.Fatalf("at depth %d: %v", depth, err)
		}
	}
}

func quiet(n *study.Node) (moves []morris.Move) {
	for _, m := range n.Position.Moves() {
		if m.Take == morris.NoPoint {
			moves = append(moves, m)
		}
	}
	return moves
}
