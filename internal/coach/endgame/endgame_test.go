package endgame

import (
	"math/rand/v2"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
)

func TestEveryDiagramShowsItsIdea(t *testing.T) {
	tables := local.OpenExtracts()
	for _, e := range Course() {
		if err := e.Check(tables); err != nil {
			t.Error(err)
		}
		ranked, _ := tables.Rank(e.Diagram())
		worst := e
		worst.key = ranked[len(ranked)-1].Move.String()
		if worst.Check(tables) == nil || e.shows(tables, e.Diagram(), worst.Key()) && e.Name != "hunted" {
			t.Errorf("%s passes with the key %s", e.Name, worst.key)
		}
	}
}

func TestAShareIsHeldAgainstItsTable(t *testing.T) {
	e := Course()[0]
	if err := e.CheckShare(local.OpenExtracts()); err != nil {
		t.Error(err)
	}
	if e.Share++; e.CheckShare(local.OpenExtracts()) == nil {
		t.Error("another share passes")
	}
}

func TestRandomPositionsDifferAndHaveTheGoalsValue(t *testing.T) {
	const count = 10
	tables := local.OpenExtracts()
	for _, e := range Course() {
		random, seen := rand.New(rand.NewPCG(1, 2)), map[morris.Position]bool{}
		for range count {
			p, err := e.RandomPosition(tables, random)
			if err != nil {
				t.Fatalf("%s: %v", e.Name, err)
			}
			ranked, err := tables.Rank(p)
			if err != nil || p.Turn() != morris.White || sector.Of(p) != sector.Of(e.Diagram()) {
				t.Fatalf("%s: got %s with error %v", e.Name, p, err)
			}
			if best, worst := ranked[0].Value, ranked[len(ranked)-1].Value; best != e.Goal.Value() || worst == best {
				t.Errorf("%s: the moves of %s go from a %s to a %s", e.Name, p, best, worst)
			}
			seen[p] = true
		}
		if len(seen) < count {
			t.Errorf("%s: only %d of %d differ", e.Name, len(seen), count)
		}
	}
}
