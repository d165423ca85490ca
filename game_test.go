package morris_test

import (
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

func TestRandomGamesAgreeWithTheModel(t *testing.T) {
	endings := map[morris.Ending]int{}
	for _, rules := range everyRuleSet(t) {
		if rules.DrawLimit != 30 && rules.DrawLimit != morris.DefaultDrawLimit {
			continue
		}
		for game := range uint64(4) {
			seed := uint64(crc32.ChecksumIEEE([]byte(rules.Name()))) + game
			endings[playBesideModel(t, rules, seed, game == 0 && rules.Repetition && rules.DrawLimit == 30)]++
		}
	}
	if len(endings) < 4 || endings[morris.Repeated] == 0 {
		t.Errorf("the games should reach every common ending, but reached %v", endings)
	}
}

// playBesideModel plays a random game and takes it back again.
func playBesideModel(t *testing.T, rules morris.Rules, seed uint64, tryAll bool) morris.Ending {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	game, plain := morris.NewGame(rules.Start()), newModel(rules)
	var history []morris.Position
	for {
		p, outcome := game.Position(), plain.outcome()
		if game.Outcome() != outcome || outcome.Ending != morris.Repeated && p.Outcome() != outcome {
			t.Fatalf("%v, seed %d, %s: the game has %v and the position %v, want %v", rules, seed, p, game.Outcome(), p.Outcome(), outcome)
		}
		var want []string
		if outcome.Ending == morris.NotEnded {
			want = plain.moves()
		}
		if outcome.Ending == morris.Repeated {
			break
		}
		if got := movesFrom(p, ""); !slices.Equal(got, want) {
			t.Fatalf("%v, seed %d, %s: got the moves %v, want %v", rules, seed, p, got, want)
		}
		wantSameState(t, p, plain)
		if tryAll {
			wantPlayToAcceptOnlyLegalMoves(t, p)
		}
		if len(want) == 0 {
			break
		}
		text := want[random.IntN(len(want))]
		// Repetitions and barred slides need a stone that goes back.
		if moves := game.Moves(); len(moves) > 1 && random.IntN(3) == 0 {
			last := moves[len(moves)-2]
			if back := movesFrom(p, last.To.String()+"-"+last.From.String()); len(back) > 0 {
				text = back[0]
			}
		}
		m, err := rules.Variant.ParseMove(text)
		if err = errors.Join(err, game.Play(m)); err != nil {
			t.Fatalf("seed %d, %s: %v", seed, p, err)
		}
		plain.play(text)
		history = append(history, p)
	}
	moves := game.Moves()
	for i, want := range slices.Backward(history) {
		before := game.PositionAt(i)
		if m, ok := game.Undo(); !ok || m != moves[i] || before != want || game.Position() != want || game.Len() != i {
			t.Fatalf("seed %d: taking back move %d gives %s, want %s", seed, i+1, game.Position(), want)
		}
	}
	return plain.outcome().Ending
}

func wantSameState(t *testing.T, p morris.Position, plain *model) {
	t.Helper()
	if p.Turn() != plain.turn || p.Quiet() != plain.quiet {
		t.Fatalf("%s: the model has %v", p, plain)
	}
	for _, c := range []morris.Color{morris.White, morris.Black} {
		stones := slices.Sorted(strings.FieldsSeq(p.Stones(c).String()))
		if !slices.Equal(stones, plain.stones(c)) || p.Hand(c) != plain.hand[c] || p.Count(c) != len(stones)+plain.hand[c] {
			t.Fatalf("%s: the model has %v", p, plain)
		}
	}
	if again := parse(t, p.Rules(), p.String()); again != p {
		t.Fatalf("%s reads back as %s", p, again)
	}
}

// wantPlayToAcceptOnlyLegalMoves compares Play's checks with the move generator, for every
// pair of points.
func wantPlayToAcceptOnlyLegalMoves(t *testing.T, p morris.Position) {
	t.Helper()
	points := append(slices.Collect(p.Board().Points().All()), morris.NoPoint)
	legal := p.Moves()
	for _, from := range points {
		for _, to := range points {
			// Where no legal move goes from here to there, one stone to take is as good as another.
			takes := []morris.Point{morris.NoPoint, p.Takeable().First()}
			if slices.ContainsFunc(legal, func(m morris.Move) bool { return m.From == from && m.To == to }) {
				takes = points
			}
			for _, take := range takes {
				m := morris.Move{From: from, To: to, Take: take}
				if _, err := p.Play(m); (err == nil) != slices.Contains(legal, m) {
					t.Fatalf("%s: Play(%s) gives %v, but the legal moves are %v", p, m, err, legal)
				}
			}
		}
	}
}

func TestAGameKeepsItsHistorySafe(t *testing.T) {
	game := morris.NewGame(standard.Start())
	if _, ok := game.Undo(); ok {
		t.Error("Undo took back a move at the start")
	}
	m := game.Position().Moves()[0]
	if err := game.Play(m); err != nil {
		t.Fatal(err)
	}
	if err := game.Play(m); !errors.Is(err, morris.ErrOccupied) {
		t.Errorf("got %v, want ErrOccupied", err)
	}
	game.Moves()[0] = morris.Move{}
	if got := game.Moves(); !slices.Equal(got, []morris.Move{m}) {
		t.Errorf("got the history %v, want [%s]", got, m)
	}
}

func TestAnEarlierGameIsACopyWithItsOwnOutcome(t *testing.T) {
	game := morris.NewGame(parse(t, standard, "WW./.../.../W....W/.../.B./BB. w 0 0 0"))
	must(0, game.Play(must(morris.Nine.ParseMove("g4-g7xa1"))))
	earlier := game.Until(0)
	must(0, earlier.Play(must(morris.Nine.ParseMove("g4-f4"))))
	if want := (morris.Outcome{Result: morris.WhiteWins, Ending: morris.TwoStones}); game.Outcome() != want || !game.Over() || earlier.Over() {
		t.Errorf("the outcomes are %v and %v", game.Outcome(), earlier.Outcome())
	}
	if game.Moves()[0] == earlier.Moves()[0] || earlier.Rules() != standard {
		t.Errorf("the moves are %v and %v, under %v", game.Moves(), earlier.Moves(), earlier.Rules())
	}
}
