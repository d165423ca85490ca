package uci

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase/local"
)

// talk sends a whole script at once, as a pipe would.
func talk(t *testing.T, script string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(strings.NewReader(script), &out, morris.DefaultRules(), local.Open(t.TempDir())); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestScripts(t *testing.T) {
	const blockade = "position fen BB./.W./.../BW...W/.../.../W.. w 0 0 49"
	for name, c := range map[string]struct{ script, want string }{
		"greeting":         {"\ufeffuci\r\n\r\n  isready  ", `(?s)^id name Morris\n.*option name Level.*\nuciok\nreadyok\n$`},
		"info":             {"go depth 2", `info depth 2 score cp -?\d+ nodes \d+ nps \d+ time \d+ pv \w\d \w\d\nbestmove \w\d\n$`},
		"rule after board": {blockade + "\nsetoption name flying value FALSE\ngo movetime 60000", `score mate 1 .*\nbestmove g4-g7\n$`},
		"finished game":    {blockade + " moves a1-d1\ngo\ngo perft 2", `^bestmove none\nNodes searched: 0\n$`},
		"no draw limit":    {"setoption name DrawLimit value 0\n" + blockade + " moves a1-d1\ngo depth 1", `bestmove \w\d-`},
		"variant":          {"setoption name Variant value six\nposition startpos moves a5\ngo perft 2\nquit", `searched: 210\n$`},
		"variant by board": {"position fen .../.../..../.../... w 6 6 0\ngo perft 1", `searched: 16\n$`},
		"new game":         {"position startpos moves d6\nucinewgame\ngo perft 1\nisready", `searched: 24\nreadyok\n$`},
		"two searches":     {"go depth 3\nposition startpos moves d6\ngo nodes 900", `(?s)bestmove.*bestmove`},
		"stops in turn":    {"go infinite\nstop\ngo depth 64\nstop\ngo perft 30\nstop", `(?s)bestmove.*bestmove.*perft stopped\n$`},
		"input ends":       {"go infinite", `bestmove \w\d\n$`},
		"quit":             {"go depth 64\nquit\nuci", `bestmove \w\d\n$`},
		"perfect":          {"setoption name Level value perfect\nposition fen WW./.../B.../B../B.W w 0 0 0\ngo", `^info depth 1 score cp 5000 .*\nbestmove e1-e5x\w\d\n$`},
		"without tables":   {"setoption name Level value perfect\ngo depth 3", `info depth 3 .*\ninfo string perfect has no tables .*\nbestmove \w\d\n$`},
		"unbeatable":       {"setoption name Level value unbeatable\nposition startpos moves d6\ngo nodes 1", `^(info depth .*\n)+bestmove \w\d\n$`},
		"not its game":     {"setoption name Level value unbeatable\n" + blockade + "\ngo depth 2", `\ninfo string unbeatable plays as master .*\nbestmove \S+\n$`},
		"not its rules":    {"setoption name Level value unbeatable\nsetoption name TakeFromMills value true\ngo depth 2", `\ninfo string unbeatable plays as master .*\nbestmove`},
		"on the clock":     {"go wtime 900 btime 900 winc 10 binc 10 movestogo 20", `bestmove \w\d\n$`},
	} {
		if got := talk(t, c.script); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%s: got\n%swant %s", name, got, c.want)
		}
	}
}

func TestABadLineChangesNothing(t *testing.T) {
	const setUp, probe = "setoption name Level value 3\nsetoption name Seed value 5\nposition startpos moves d6\n", "\ngo perft 1\ngo"
	untimed := regexp.MustCompile(`nps \d+ time \d+`)
	want := untimed.ReplaceAllString(talk(t, setUp+probe), "")
	for line, cause := range map[string]string{
		"hello\x1b":                             `unknown command "hello\x1b"`,
		"quit now":                              "quit takes no arguments",
		"position":                              "want startpos or fen",
		"position startpos d2":                  "want startpos or fen",
		"position fen ... w 9 9 0":              "bad position",
		"position startpos moves d2 d2":         "move 2: illegal move d2: that point is occupied",
		"position startpos moves z9":            "move 1: bad move",
		"setoption name Level":                  "want setoption name NAME value VALUE",
		"setoption name Level value 11":         `unknown level "11"`,
		"setoption name Variant value ten":      `unknown variant "ten"`,
		"setoption name Flying value yes":       "want true or false",
		"setoption name DrawLimit value -1":     "out of range",
		"setoption name Seed value x":           "bad Seed",
		"setoption name Hash value 16":          `unknown option "Hash"`,
		"uci " + strings.Repeat("x", 2*MaxLine): "longer than",
	} {
		first, rest, _ := strings.Cut(talk(t, setUp+line+probe), "\n")
		if !strings.HasPrefix(first, "info string error: ") || !strings.Contains(first, cause) {
			t.Errorf("%.40q: got %q, want an error with %q", line, first, cause)
		}
		if rest = untimed.ReplaceAllString(rest, ""); rest != want {
			t.Errorf("%.40q changed the next answers to\n%s", line, rest)
		}
	}
}

func TestAFailedWriteEndsTheSession(t *testing.T) {
	receive, out := io.Pipe()
	receive.CloseWithError(io.ErrShortWrite)
	if err := Serve(strings.NewReader("uci"), out, morris.DefaultRules(), nil); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
}

func FuzzServe(f *testing.F) {
	f.Add("uci\nposition startpos moves d6 d2\ngo depth 2")
	f.Add("setoption name Variant value six\nposition fen WW./.../B.../B../B.W w 0 0 3 moves e1-e5xa3\ngo perft 2")
	f.Add("go ponder wtime 5 mate 2\nponderhit\ngo depth 99 searchmoves d6 z9\ngo perft 0")
	last := regexp.MustCompile(`^(bestmove |Nodes searched: |info string perft stopped)`)
	answer := regexp.MustCompile(`^(id |option |uciok$|readyok$|info |bestmove |[a-g][-x\w]+: \d+$|Nodes searched: )`)
	f.Fuzz(func(t *testing.T, script string) {
		stopped := "setoption name Level value easy\n" + strings.ReplaceAll(script+"\n", "\n", "\nstop\n")
		unanswered := 0
		for line := range strings.Lines(script) {
			words := strings.Fields(strings.TrimPrefix(line, "\ufeff"))
			if slices.Equal(words, []string{"quit"}) {
				break
			}
			if len(words) > 0 && words[0] == "go" {
				unanswered++
			}
		}
		for line := range strings.Lines(talk(t, stopped)) {
			if !answer.MatchString(strings.TrimSuffix(line, "\n")) {
				t.Errorf("%q is not a line of the protocol", line)
			}
			if last.MatchString(line) {
				unanswered--
			}
		}
		if unanswered != 0 {
			t.Errorf("%d go commands have no answer", unanswered)
		}
	})
}

func FuzzParseGame(f *testing.F) {
	f.Add("startpos moves a7 b6 d7 d6 g7xb6")
	f.Add("fen WW./.../B.../B../B.W w 0 0 3 moves e1-e5xa3")
	f.Fuzz(func(t *testing.T, text string) {
		game, err := ParseGame(morris.DefaultRules(), strings.Fields(text))
		if err != nil {
			return
		}
		again, err := ParseGame(game.Rules(), strings.Fields(FormatGame(game)))
		if err != nil || again.Position() != game.Position() || !slices.Equal(again.Moves(), game.Moves()) {
			t.Errorf("%q was written as %q, which gives %v", text, FormatGame(game), err)
		}
	})
}
