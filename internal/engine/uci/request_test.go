package uci

import (
	"strings"
	"testing"
	"time"

	"example.com/morris"
)

func TestTheMoverGetsAShareOfItsOwnClock(t *testing.T) {
	white := morris.DefaultRules().Start()
	black := white.After(white.Moves()[0])
	for line, millis := range map[string][2]int{ // for White and for Black; 0 is the level's own effort
		"wtime 30050 btime 3050":                    {1000, 100},
		"wtime 30050 btime 3050 winc 400 binc 0":    {1300, 100},
		"wtime 30050 btime 3050 movestogo 10":       {3000, 300},
		"wtime 30050 btime 3050 movestogo 1":        {22500, 2250},
		"wtime 30050 btime 3050 movetime 500":       {500, 100},
		"wtime 450 btime 450 winc 10000 binc 10000": {300, 300},
		"wtime 0 btime -20 movestogo 0":             {1, 1},
		"wtime 30050":                               {1000, 0},
	} {
		for i, p := range []morris.Position{white, black} {
			if req, err := parseGo(strings.Fields(line), p); err != nil || req.limits.Time != time.Duration(millis[i])*time.Millisecond {
				t.Errorf("%s: %v gets %v (%v), want %d ms", line, p.Turn(), req.limits.Time, err, millis[i])
			}
		}
	}
}

func TestEveryKindOfPlayerKeepsToSearchMoves(t *testing.T) {
	// White could win at once, with e1-e5.
	const position = "\nposition fen WW./.../B.../B../B.W w 0 0 0\n"
	for _, level := range []string{"easy", "master", "novice", "perfect", "perfect-random"} {
		for _, command := range []string{"go searchmoves a5-b4 depth 3", "go wtime 100 searchmoves A5-B4", "go infinite searchmoves a5-b4"} {
			if got := talk(t, "setoption name Level value "+level+position+command); !strings.HasSuffix(got, "\nbestmove a5-b4\n") {
				t.Errorf("%s, %s: got\n%s", level, command, got)
			}
		}
	}
}
