package match

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/morris"
)

// TestMain lets this program stand in for an engine: given "fake" and some moves,
// it answers each search with the next, and writes what it hears to a file.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "fake" {
		os.Exit(m.Run())
	}
	var heard []byte
	moves := os.Args[3:]
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		heard = append(heard, lines.Text()+"\n"...)
		switch line := lines.Text(); {
		case os.WriteFile(os.Args[2], heard, 0o644) != nil, line == "quit":
			return
		case line == "uci":
			fmt.Println("option name SkillLevel type spin\noption name NMoveRule type spin\noption name ThreefoldRepetitionRule type check\nuciok")
		case line == "isready":
			fmt.Println("readyok")
		case line == "stop", strings.HasPrefix(line, "go movetime"):
			if len(moves) == 0 {
				return
			}
			fmt.Println("info score 0 bestmove", moves[0])
			moves = moves[1:]
		}
	}
}

// fake returns an entrant that plays moves, and the file of what it heard.
func fake(t *testing.T, dialect, moves string) (Entrant, string) {
	t.Helper()
	heard := filepath.Join(t.TempDir(), "what it heard")
	e := Entrant{Name: fmt.Sprintf(`%s"%s" fake "%s" %s`, dialect, os.Args[0], heard, moves)}
	e.Limits.Time = time.Millisecond
	return e, heard
}

func event(t *testing.T, starts string, entrants ...Entrant) *Event {
	t.Helper()
	games, err := ReadStarts(strings.NewReader(starts), morris.DefaultRules())
	if err != nil {
		t.Fatal(err)
	}
	return &Event{Entrants: entrants, Starts: games, Seed: 1, Threads: 2, Progress: io.Discard}
}

func TestSanmillsDialect(t *testing.T) {
	for _, c := range []struct {
		start, moves, want string
		heard              []string
	}{
		{"a7 b6 d7 d6 g1 f6xg1", "g7 xd6", "g7xd6", []string{
			"setoption name SkillLevel value 30\n", "setoption name NMoveRule value 50\n",
			"fen ********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1 moves a7 b6 d7 d6 g1 f6 xg1\ngo infinite\nstop\n",
			" f6 xg1 g7\ngo infinite\n",
		}},
		{"B../.W./.W./WBB..B/.../.../... w 0 0 49", "a4-d7 xg4", "a4-d7xg4", []string{
			"fen O*****@*/O*****@*/**@***O@ w m s 3 0 4 0 0 0 0 0 0 0 0 49 1 moves\n",
			"fen O*****@*/O*****@*/O*@****@ w m r 3 0 4 0 1 0 0 0 0 0 0 0 1\n",
		}},
		{"B../.W./.W./WBB..B/.../.../... w 0 0 49 moves a4-d7xg4", "a7-g1", "a7-g1", []string{
			"fen O*****@*/O*****@*/O******@ b m s 3 0 3 0 0 0 0 0 0 0 0 0 1 moves\n",
		}},
	} {
		entrant, file := fake(t, "sanmill:", c.moves)
		seat, err := entrant.Sit(t.Context(), nil)
		if err == nil {
			err = seat.NewGame(t.Context(), morris.DefaultRules(), 1)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, err := seat.Move(t.Context(), event(t, c.start).Starts[0]); got != c.want {
			t.Errorf("%s: %q, %v; want %s", c.start, got, err, c.want)
		}
		seat.Close()
		heard, _ := os.ReadFile(file)
		for _, want := range c.heard {
			if !strings.Contains(string(heard), want) {
				t.Errorf("%s: it heard\n%swithout %q", c.start, heard, want)
			}
		}
	}
}

func TestAnEntrantsOptionWinsOverSanmillsRules(t *testing.T) {
	entrant, file := fake(t, "sanmill:", "d6")
	entrant.Options = []string{"ThreefoldRepetitionRule=true"}
	seat, err := entrant.Sit(t.Context(), nil)
	if err == nil {
		err = seat.NewGame(t.Context(), morris.DefaultRules(), 1)
	}
	if err != nil {
		t.Fatal(err)
	}
	seat.Close()
	heard, _ := os.ReadFile(file)
	said := strings.Split(string(heard), "ThreefoldRepetitionRule value ")
	if !strings.HasPrefix(said[len(said)-1], "true") {
		t.Errorf("it heard\n%s", heard)
	}
}

func TestAnIllegalMoveLoses(t *testing.T) {
	entrant, _ := fake(t, "", "d6 d6")
	games, err := event(t, "startpos", entrant, Entrant{Name: "easy"}).Match(t.Context(), 1)
	if err != nil {
		t.Fatal(err)
	}
	if report := Count(games).String(); games[0].Points != 0 || !strings.Contains(report, "Forfeit in game 1: illegal move d6") {
		t.Errorf("the report is\n%s", report)
	}
}

func TestAnEngineThatDiesIsAnError(t *testing.T) {
	entrant, _ := fake(t, "", "d6")
	_, err := event(t, "startpos", entrant, Entrant{Name: "easy"}).Match(t.Context(), 1)
	if err == nil || !strings.Contains(err.Error(), "ended before it sent bestmove") {
		t.Errorf("got %v", err)
	}
}

func records(games []Game) (all []string) {
	for _, g := range games {
		all = append(all, g.Record)
	}
	return all
}

func TestAStoppedMatchResumes(t *testing.T) {
	e := event(t, "d6 d2\nf4 b4", Entrant{Name: "medium"}, Entrant{Name: "novice"})
	want, err := e.Match(t.Context(), 6)
	if err != nil {
		t.Fatal(err)
	}
	for i, g := range want {
		if opening := []string{"d6 d2", "f4 b4"}[i/2%2]; g.White != (i%2 == 0) || !strings.HasPrefix(g.Record, "startpos moves "+opening) {
			t.Errorf("game %d is %+v", i, g)
		}
	}

	e.Log, e.Threads = filepath.Join(t.TempDir(), "log"), 1
	if _, err := e.Match(t.Context(), 3); err != nil {
		t.Fatal(err)
	}
	info, _ := os.Stat(e.Log)
	if err := os.Truncate(e.Log, info.Size()-9); err != nil {
		t.Fatal(err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := e.Match(stopped, 2); err != nil {
		t.Errorf("two games were in the log, but: %v", err)
	}
	if _, err := e.Match(stopped, 3); !errors.Is(err, context.Canceled) {
		t.Errorf("the third game was cut short, but: %v", err)
	}
	for _, ctx := range []context.Context{t.Context(), stopped} {
		if got, err := e.Match(ctx, 6); err != nil || !slices.Equal(records(got), records(want)) {
			t.Errorf("the resumed match differs: %v", err)
		}
	}
}

func linesOf(data []byte) []string { return slices.Collect(strings.Lines(string(data))) }

func FuzzParseLog(f *testing.F) {
	data, err := os.ReadFile("testdata/log-v1.jsonl")
	if err != nil {
		f.Fatal(err)
	}
	e := Event{Entrants: []Entrant{{Name: "medium"}, {Name: "novice"}}, Starts: []*morris.Game{morris.NewGame(morris.DefaultRules().Start())}, Seed: 1}
	if games, err := parseLog[Game](linesOf(data), e.describe("match")); len(games) != 2 || games[1].Moves[0] == 0 {
		f.Fatalf("the log of version 1 gives %v, %v", games, err)
	}
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		if games, err := parseLog[Game](linesOf(data), e.describe("match")); (games == nil) == (err == nil) {
			t.Errorf("got %v with %v", games, err)
		}
	})
}

func FuzzReadStarts(f *testing.F) {
	f.Add("\ufeff# openings\r\nd6 d2 # one\r\n\r\nWW./.../.../W...../.../.B./BB. b 0 0 12\nstartpos")
	f.Fuzz(func(t *testing.T, text string) {
		starts, err := ReadStarts(strings.NewReader(text), morris.DefaultRules())
		if (len(starts) == 0) == (err == nil) || slices.ContainsFunc(starts, func(g *morris.Game) bool { return g.Over() }) {
			t.Errorf("got %v with %v", starts, err)
		}
	})
}

func TestAnyLineEndPartsOpenings(t *testing.T) {
	if starts := event(t, "\ufeffd6\rd2\r\nf4 # and b4\n\nb4").Starts; len(starts) != 4 {
		t.Errorf("%d openings, want 4", len(starts))
	}
}

func TestTally(t *testing.T) {
	// The variance is (61/16 + 30/16 + 11*9/16) / 102 about 0.75.
	score, margin := Tally{Won: 60, Drawn: 30, Lost: 10}.Score()
	if score != 0.75 || math.Abs(margin-0.0669) > 1e-4 || math.Abs(Elo(score)-190.85) > 0.01 {
		t.Errorf("score %v ± %v, Elo %v", score, margin, Elo(score))
	}
	if _, margin := (Tally{Won: 4}).Score(); margin < 0.2 {
		t.Errorf("four wins have a margin of only %v", margin)
	}
}

func TestAnOpeningMayBeInSanmillsNotation(t *testing.T) {
	starts := event(t, "O*******/@*******/******** w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2\nd5 d6").Starts
	if starts[0].Position() != starts[1].Position() {
		t.Errorf("got %s, want %s", starts[0].Position(), starts[1].Position())
	}
}
