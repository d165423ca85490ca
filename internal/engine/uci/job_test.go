package uci

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"example.com/morris"
)

// A driver keeps the engine's input open, so that no search ends for want of it.
type driver struct {
	*testing.T
	send  io.Writer
	lines <-chan string
}

func drive(t *testing.T) driver {
	t.Helper()
	in, send := io.Pipe()
	receive, out := io.Pipe()
	go func() { out.CloseWithError(Serve(in, out, morris.DefaultRules(), nil)) }()
	t.Cleanup(func() { _, _ = send.Close(), receive.Close() })
	return driver{t, send, Lines(t.Context(), receive)}
}

// ask sends commands, and checks that the next lines match the patterns. Other reports
// of a search's progress may come between them.
func (d driver) ask(commands string, patterns ...string) {
	d.Helper()
	go func() { _, _ = fmt.Fprintln(d.send, commands) }() // A failure shows as a missing answer.
	for len(patterns) > 0 {
		switch line, ok := <-d.lines; {
		case ok && regexp.MustCompile("^"+patterns[0]).MatchString(line):
			patterns = patterns[1:]
		case !strings.HasPrefix(line, "info depth"):
			d.Fatalf("after %.60q: got %q, want %s", commands, line, patterns[0])
		}
	}
}

const (
	anyMove  = `bestmove [a-g][1-7]`
	medium   = "setoption name Level value medium\n"
	finished = "position fen WW./.../B.../B../B.W w 0 0 0 moves e1-e5xa3\n"
)

func TestAFaultyGoGetsItsErrorAndThenAMove(t *testing.T) {
	d := drive(t)
	for _, c := range []struct{ line, cause, answer string }{
		{"go depth 99", "depth needs a whole number from 1 to 64", anyMove},
		{"go depth", "depth needs", anyMove},
		{"go depth nodes 1 searchmoves g7", "depth needs", "bestmove g7"},
		{"go nodes -1", "nodes needs", anyMove},
		{"go mate 0 depth 1", "mate needs", anyMove},
		{"go movetime 99999999999999999999 depth 1", "movetime needs", anyMove},
		{"go winc -1 wtime 1", "winc needs", anyMove},
		{"go quickly 5 depth 1 searchmoves a1", `unknown limit "quickly"`, "bestmove a1"},
		{"go searchmoves depth 1", "searchmoves needs at least one move", anyMove},
		{"go depth 1 searchmoves d4 a1", "searchmoves: bad move", "bestmove a1"},
		{"go infinite depth 1", ".*no other limit", anyMove},
		{"go " + strings.Repeat("x", MaxLine), "the line is longer", anyMove},
		{"go perft 65", "perft needs", "bestmove none"},
		{"go perft 1 searchmoves d2", ".*no other limit", "bestmove none"},
		{"go perft 1 depth 1", ".*no other limit", "bestmove none"},
		{"go perft 1 ponder", ".*no other limit", "bestmove none"},
		{"position startpos moves d6 d6\ngo depth 1 searchmoves d6", "move 2: illegal", "bestmove d6"},
		{finished + "go depth 99", "depth needs", "bestmove none"},
	} {
		d.ask(c.line, "info string error: "+c.cause, c.answer)
	}
	d.ask("isready", "readyok")
}

func TestGoMateEndsWhetherOrNotThereIsOne(t *testing.T) {
	d := drive(t)
	d.ask("go mate 3", anyMove)
	d.ask("go mate 40", anyMove)
	d.ask("position fen WW./.../B.../B../B.W w 0 0 0\ngo mate 1", `info depth \d+ score mate 1 `, "bestmove e1-e5x")
}

func TestAnOpenEndedSearchHoldsItsMoveBack(t *testing.T) {
	for _, c := range []struct{ start, end string }{
		{"go infinite", "stop"},
		{"go infinite\nponderhit", "stop"},
		{"go ponder infinite\nponderhit", "stop"},
		{"go ponder", "stop"},
		{"go ponder", "ponderhit"},
		{"go ponder wtime 1 btime 1", "ponderhit"},
	} {
		d := drive(t)
		d.ask(medium+c.start, "info depth 3") // Medium's last
		d.ask("isready", "readyok")
		d.ask(c.end, anyMove)
		d.ask("stop\nponderhit\nisready", "readyok")
	}
}

func TestTheLimitsOfAPonderingSearchApplyFromTheHit(t *testing.T) {
	d := drive(t)
	d.ask("go ponder depth 2 searchmoves a1 a4", "info depth 4")
	d.ask("ponderhit", "info depth 1 ", "info depth 2 ", "bestmove a[14]")
	d.ask(finished+"go ponder\nisready", "readyok")
	d.ask("ponderhit", "bestmove none")
}

func TestAnotherGoEndsAnOpenEndedSearch(t *testing.T) {
	for _, start := range []string{"go infinite", "go ponder"} {
		d := drive(t)
		d.ask(start+" searchmoves a1 a4", "info depth 1")
		d.ask("go depth 1 searchmoves g7", "bestmove a[14]", "bestmove g7")
	}
}

func TestPonderingEndsWithTheInput(t *testing.T) {
	for _, script := range []string{"go ponder", "go ponder\nquit", "go ponder depth 2\nponderhit"} {
		if got := talk(t, script); strings.Count(got, "bestmove") != 1 || strings.Contains(got, "error") {
			t.Errorf("%q: got\n%s", script, got)
		}
	}
}
