package cause_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/cause"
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

func winOf(t *testing.T, p morris.Position, line string) cause.Win {
	t.Helper()
	win := cause.Win{Start: p}
	for text := range strings.FieldsSeq(line) {
		win.Moves = append(win.Moves, move(t, p, text))
		p = p.After(win.Moves[len(win.Moves)-1])
	}
	return win
}

// A story is a position and a line. With a slip, the line starts after its first move,
// and its second is the better one.
type story struct {
	position, slip, line string
	byLimit              bool
}

func (s story) cause(t *testing.T) cause.Cause {
	t.Helper()
	p := position(t, s.position)
	if s.slip == "" {
		return winOf(t, p, s.line).Cause()
	}
	played, better, _ := strings.Cut(s.slip, " ")
	slip := cause.Slip{Before: p, Played: move(t, p, played), Better: move(t, p, better), ByLimit: s.byLimit}
	if strings.HasPrefix(s.line, better) {
		slip.Win = winOf(t, p, s.line)
	} else {
		slip.Win = winOf(t, p.After(slip.Played), s.line)
	}
	return slip.Cause()
}

// Each idea has a story that shows it, and one that falls just short.
var stories = []struct {
	idea            cause.Idea
	given, withheld story
	text            string
}{
	{
		cause.DrawLimit,
		story{".B./.../W../.W..W./B.B/W../... b 0 0 49", "e3-g4 d7-d3xb2", "d7-d3xb2", false},
		story{".B./.../W../.W..W./B.B/W../... b 0 0 48", "e3-g4 d7-d3xb2", "d7-d3xb2", false},
		"Black runs out of time: the draw limit now comes before the win.",
	}, {
		cause.ResetsCount,
		story{"WW./.../BB./B....W/..B/BB./W.. w 0 0 46", "g4-g7xe3 a1-d1", "", true},
		story{"WW./.../BB./B....W/..B/BB./W.. w 0 0 46", "g4-g7xe3 a1-d1", "", false},
		"The draw limit would have saved White, but this mill starts the count again.",
	}, {
		cause.FourthStone,
		story{"WW./.BB/.../..B.../W.B/.../... w 0 0 5", "c3-g7xe3 d7-a4", "c4-b6xd7", false},
		story{"WW./.BB/.../..B.../W.B/.../..B w 0 0 5", "c3-g7xe3 d7-a4", "", false},
		"White takes the fourth stone too early: the last three may fly.",
	}, {
		cause.WrongStone,
		story{"WBW/WW./.../....BW/.B./B../.BW b 0 0 4", "b2-d2xb6 b2-d2xa7", "b2-d2xa7", false},
		story{"WBW/WW./.../....BW/.B./B../.BW b 0 0 4", "b2-d2xb6 f4-f2", "", false},
		"The mill is a good one, but Black takes the wrong stone.",
	}, {
		cause.LeavesGuard,
		story{"B../B.W/B../....BW/.../..W/W.. b 0 0 9", "f4-e4 c5-d5", "g4-f4xe4", false},
		story{"B../B.W/B../....BW/.../..W/W.. b 0 0 9", "f4-e4 c5-d5", "a1-d1", false},
		"Black moves the stone that was guarding the f2-f4-f6 mill.",
	}, {
		cause.OpensTooSoon,
		story{"WWW/.../.../.W.B../BB./.B./... w 0 0 1", "g7-g4 b4-b6", "e4-e3xa7", false},
		story{"WWW/.../.../.W.B../BB./.B./... w 0 0 1", "g7-g4 b4-b6", "e4-e3xb4", false},
		"White opens the a7-d7-g7 mill too soon, and it is broken up.",
	}, {
		cause.MissesMill,
		story{".../.../.WW/....B./.BB/.W./.W. b 0 0 4", "f4-a4 f4-c3xe5", "f4-c3xe5", false},
		story{".../.../.WW/....B./.BB/.W./.W. b 0 0 4", "f4-a4 f4-c5", "", false},
		"Black could have closed the c3-d3-e3 mill.",
	}, {
		cause.Unblocked,
		story{".../.../..W/....BB/.W./.W./.B. w 0 0 2", "d2-e3 d3-e4", "d1-e4xe3", false},
		story{".../.../..W/....BB/.W./.W./.B. w 0 0 2", "d2-e3 d3-a7", "d1-e4xe3", false},
		"White does not stop the threat to close the e4-f4-g4 mill.",
	}, {
		cause.NeedsCounter,
		story{".../.W./..W/.W..W./.../..B/BB. w 0 0 6", "d6-d5 b4-b6", "f2-g1xe5", false},
		story{".../.W./..W/.W..WW/.../..B/BB. w 0 0 6", "d6-d5 b4-b6", "f2-g1xe5", false},
		"The a1-d1-g1 mill closes anyway, so White needed a threat in return.",
	}, {
		cause.FreesMill,
		story{".../.WB/B../WBWWBW/BW./.WB/.B. w 0 0 16", "d6-d5 g4-g7", "f6-d6 d3-e3 d6-f6xd5", false},
		story{".../.WB/B../WBWWBW/BW./..B/WB. w 0 0 16", "d6-d5 g4-g7", "f6-d6 d3-e3 d6-f6xd5", false},
		"White frees the f2-f4-f6 mill, which was locked shut. Now it opens and closes.",
	}, {
		cause.WrongMill,
		story{"WBW/.B./.W./WW.WBB/.../B.B/..W b 2 3 0", "f6xa4 d2xa4", "d2xa4", false},
		story{"WBW/.B./.W./WW.WBB/.../B.B/..W b 2 3 0", "f6xa4 c4", "", false},
		"Black closes the wrong mill: the b2-d2-f2 one was better.",
	}, {
		cause.MissesCrossing,
		story{"B../.../.W./.W.WB./.../BW./W.B b 4 5 0", "f2 d6", "f6 g7 d7 d6 g4 d3 c4 a4 c4-c5 d6-b6 e4-e5xb6", false},
		story{"B../.../.W./.W.WB./.../BW./W.B b 4 5 0", "f2 d6", "e5 d3 e3xd3", false},
		"Black passes over a crossing, where a stone has four ways to go.",
	}, {
		cause.Cramped,
		story{".W./.B./.../.BW.WB/.B./.WB/.W. w 4 4 0", "g1 d5", "g7 a7 a1 b6 e3 c3 e4 c4-c5 e4-e5 c5-d5 e3-e4 a7-a4 d3-e3xc3", false},
		story{".W./.B./.../.BW.WB/.B./.WB/.W. w 4 4 0", "g1 d5", "e3 a7 c3xa7", false},
		"White gives up room: the better move does more to keep its stones free, or to hem the others in.",
	}, {
		cause.Blockade,
		story{"WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", "", "d5-d6 g4-g7 g1-g4", false},
		story{"WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", "", "d5-d6 g4-g7 g1-d1", false},
		"Black is shut in, and runs out of moves.",
	}, {
		cause.RunningMill,
		story{"W.W/WWW/.../B...../B../.B./B.B w 0 0 0", "", "d6-d7xd2", false},
		story{"W.W/WWW/.B./B...../B../.B./B.B w 0 0 0", "", "d6-d7xd2", false},
		"White gets a running mill: one stone closes a mill on every move.",
	}, {
		cause.FlyingFork,
		story{"W.W/BBB/.../....../..W/.../... b 0 0 1", "", "f6-d7 g7-f6 b6-d5xf6", false},
		story{"W.W/BBB/.../....../..W/.../... b 0 0 1", "", "f6-g1 e3-e4 g1-f6xe4", false},
		"Black flies in with two threats at once, and only one can be blocked.",
	}, {
		cause.GuardPulled,
		story{".W./BW./.W./W.W..B/..B/.W./..B w 0 0 0", "", "d2-b2 b6-b4 d6-f6 g1-d1 f6-d6xe3", false},
		story{".W./BW./.W./W.W..B/..B/.W./..B w 0 0 0", "", "d2-f2 b6-b4 d6-f6 g1-d1 f6-d6xe3", false},
		"Black must block a threat, which pulls the guard off the d5-d6-d7 mill.",
	}, {
		cause.TwoThreats,
		story{".../.W./.B./....W./.../.../B.. w 7 7 0", "", "f6 b6 f2xb6", false},
		story{".../BW./.../....W./.../.../B.. w 7 7 0", "", "f6 a4 f2xb6", false},
		"White gets two threats at once, and only one can be blocked.",
	}, {
		cause.PlacesLast,
		story{"..W/..W/BW./..BBBB/BW./.B./WWW b 0 1 0", "", "b2 a1-a4 f4-f2xd1", false},
		story{"..W/..W/BW./..BBBB/BW./.B./WW. b 1 2 0", "", "b2 a7 f2xd1", false},
		"Black places last, and makes a threat on the b2-d2-f2 mill that no slide can block.",
	}, {
		cause.GivesWay,
		story{".BW/BWW/WBB/.WBWWB/W.B/BWB/... b 0 0 21", "", "e3-d3 e4-e3 e5-e4 b4-a4 c4-b4xd2", false},
		story{".B./BWW/WBB/.WBWWB/W.B/BWB/W.. b 0 0 21", "", "e3-d3 e4-e3 e5-e4 b4-a4 c4-b4xd2", false},
		"White has to move, and must give way at the b2-b4-b6 mill.",
	}, {
		cause.Reopens,
		story{".../.../..W/W..BBB/.W./.W./B.. b 0 0 1", "", "g4-g1 d2-d1 g1-g4xd1", false},
		story{"..W/.../..W/W..BBB/.W./.W./B.. b 0 0 1", "", "g4-g1 d2-d1 g1-g4xd1", false},
		"Black opens and closes the e4-f4-g4 mill, and it cannot be blocked.",
	}, {
		cause.LocksMill,
		story{".../W../.../WBW..W/BB./BBW/WBB w 2 2 0", "", "e3 a7 f4 e4 b6-d6 a7-d7 d6-f6xd7", false},
		story{".../W../.../WBW..W/BB./BBW/WBB w 2 2 0", "", "c5 a7 f4 e4 b6-d6 a7-d7 d6-f6xd7", false},
		"White keeps the d1-d2-d3 mill locked shut, so that it cannot be opened safely.",
	}, {
		cause.Squeeze,
		story{".B./BWW/.BB/WW.BWW/.../BWB/WBB w 0 0 8", "", "a4-a7 d5-c5 d2-d3 c5-d5 b4-a4xf2", false},
		story{".B./.WW/.BB/WW.BWW/B../BWB/WBB w 0 0 8", "", "a4-a7 d5-c5 d2-d3 c5-d5 b4-a4xf2", false},
		"Black is hemmed in, and runs short of moves.",
	}, {
		cause.Exchange,
		story{".W./.WW/.../...BW./.../..B/.BB w 5 5 0", "", "b6xf2 a1xd7 f2xe4", false},
		story{".W./.WW/.../...BW./.../..B/.BB w 5 5 0", "", "b6xf2 a4 f2xe4", false},
		"Both sides close mills, but White takes more stones.",
	}, {
		cause.OutOfReach,
		story{".../.../W../.WB.B./B../W.B/... w 0 0 3", "", "b2-e5 c3-d3 b4-d5xf2", false},
		story{".../.B./W../.WB.B./B../W.B/... w 0 0 3", "", "b2-e5 c3-d3 b4-d5xf2", false},
		"White brings a third stone to the c5-d5-e5 mill, where no stone can block it.",
	},
}

func TestEveryIdeaIsGivenAndWithheld(t *testing.T) {
	ideas := []cause.Idea{}
	for _, c := range stories {
		ideas = append(ideas, c.idea)
		t.Run(string(c.idea), func(t *testing.T) {
			if got := c.given.cause(t); got.Idea != c.idea || got.English() != c.text {
				t.Errorf("got %s: %s", got.Idea, got.English())
			}
			if got := c.withheld.cause(t); got.Idea == c.idea {
				t.Errorf("it is not withheld: %s", got.English())
			}
		})
	}
	if want := cause.None.Values(); !slices.Equal(append(ideas, cause.None), want) {
		t.Errorf("the stories are of %v, and the ideas %v", ideas, want)
	}
}

func TestCostSaysWhetherItIsForced(t *testing.T) {
	for _, c := range []struct{ position, line, want string }{
		{".../.W./.B./....W./.../.../B.. w 7 7 0", "f6 b6 f2xb6", "Black loses a stone in 2 moves."},
		{".../BW./.../....W./.../.../B.. w 7 7 0", "f6 a4 f2xb6", "In this line, Black loses a stone after 2 moves."},
		{"WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", "d5-d6 g4-g7 g1-g4", "Black is blocked in 2 moves."},
		{".W./.WW/.../...BW./.../..B/.BB w 5 5 0", "b6xf2 a1xd7 f2xe4", "Black loses a stone at once."},
	} {
		if got := winOf(t, position(t, c.position), c.line).Cost().English(); got != c.want {
			t.Errorf("%s: got %q", c.line, got)
		}
	}
}

func TestPlanAndDanger(t *testing.T) {
	fork := position(t, ".../.W./.B./....W./.../.../B.. w 7 7 0")
	if got := cause.Plan(fork, move(t, fork, "f6")); got.Idea != cause.TwoThreats || got.Side != morris.White {
		t.Errorf("the plan of f6 is %+v", got)
	}
	if got := cause.Plan(fork, move(t, fork, "g1")); got.Idea != cause.None {
		t.Errorf("the plan of g1 is %+v", got)
	}
	facing := position(t, ".../.W./.B./....W./.../.../... b 7 8 0")
	if got := cause.Danger(facing, move(t, facing, "f6")); got.Idea != cause.TwoThreats || got.Side != morris.White {
		t.Errorf("f6 prevents %+v", got)
	}
	if got := cause.Danger(facing, move(t, facing, "a1")); got.Idea != cause.None {
		t.Errorf("a1 prevents %+v", got)
	}
}

// slowForces tries every move, with none of the short cuts.
func slowForces(p morris.Position, c morris.Color, moves int) bool {
	for _, m := range p.Moves() {
		next := p.After(m)
		if p.Turn() != c {
			if !slowForces(next, c, moves) {
				return false
			}
		} else if next.Count(c.Opponent()) < p.Count(c.Opponent()) || next.Outcome().Result == morris.WinFor(c) || moves > 1 && slowForces(next, c, moves-1) {
			return true
		}
	}
	return p.Turn() != c && !p.Over()
}

func TestSoonestAgreesWithAPlainSearch(t *testing.T) {
	const deepest = 3
	random, seen := rand.New(rand.NewPCG(1, 1)), map[int]int{}
	for range 300 {
		p := morris.Rules{Variant: morris.Six, Flying: random.IntN(2) == 0, DrawLimit: 12}.Start()
		for left := random.IntN(30); left > 0 && !p.Over(); left-- {
			p = p.After(p.Moves()[random.IntN(len(p.Moves()))])
		}
		c, want := morris.Color(random.IntN(2)), 1
		for want <= deepest && !slowForces(p, c, want) {
			want++
		}
		if got := cause.Soonest(p, c); got != want && (want <= deepest || got != 0) {
			t.Fatalf("%s: %s strikes in %d, want %d", p, c, got, want)
		}
		seen[want]++
	}
	if len(seen) != deepest+1 {
		t.Errorf("the positions had only %v", seen)
	}
}
