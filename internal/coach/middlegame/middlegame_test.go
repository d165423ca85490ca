package middlegame

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/tablebase/local"
)

var tablesDir = flag.String("tables", "", "a folder with all the tables of nine men's")

func puzzlesOf(t *testing.T, c Chapter) []puzzle.Puzzle {
	t.Helper()
	text, err := os.ReadFile("../../../web/public/" + c.File())
	if err != nil {
		t.Fatal(err)
	}
	puzzles, err := puzzle.Parse(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestEveryDiagramShowsItsIdea(t *testing.T) {
	for _, c := range Course() {
		if err := c.CheckDiagram(); err != nil {
			t.Error(err)
		}
		c.Diagram.line = c.Diagram.line[:strings.LastIndex(c.Diagram.line, " ")]
		if c.CheckDiagram() == nil {
			t.Errorf("%s passes without the last move of its line", c.Name)
		}
	}
}

func TestEveryDiagramAgreesWithTheTables(t *testing.T) {
	if *tablesDir == "" {
		t.Skip("needs -tables")
	}
	tables := local.Open(*tablesDir)
	for _, c := range Course() {
		if err := c.CheckDiagramValues(tables); err != nil {
			t.Error(err)
		}
		c.Diagram.Goal = map[puzzle.Goal]puzzle.Goal{puzzle.Win: puzzle.Save, puzzle.Save: puzzle.Win}[c.Diagram.Goal]
		if c.CheckDiagramValues(tables) == nil {
			t.Errorf("%s passes with the other goal", c.Name)
		}
	}
}

func TestEveryPuzzleShowsItsIdeaHoweverItIsTurned(t *testing.T) {
	const fewest = 60
	seen := map[string]bool{}
	for _, c := range Course() {
		puzzles := puzzlesOf(t, c)
		if len(puzzles) < fewest {
			t.Errorf("%s has only %d puzzles", c.Name, len(puzzles))
		}
		for i, p := range puzzles {
			symmetries := p.Position.Board().Symmetries()
			if err := c.Check(p.Image(symmetries[i%len(symmetries)])); err != nil {
				t.Error(err)
			}
			if answer, _ := c.Answer(p.Position); answer.Reason != c.Reasons[i%len(c.Reasons)].Name {
				t.Errorf("%s: puzzle %d has the reason %s out of turn", c.Name, i+1, answer.Reason)
			}
			if before := i - len(c.Reasons); before >= 0 && puzzles[before].Grade > p.Grade {
				t.Errorf("%s: puzzle %d is easier than puzzle %d", c.Name, i+1, before+1)
			}
			if seen[p.ID()] {
				t.Errorf("%s: puzzle %d has come before", c.Name, i+1)
			}
			seen[p.ID()] = true
		}
	}
}

func TestAPuzzleWithAnotherAnswerIsRefused(t *testing.T) {
	for _, c := range Course() {
		p := puzzlesOf(t, c)[0]
		p.Line = slices.DeleteFunc(p.Position.Moves(), func(m morris.Move) bool { return m == p.Line[0] })[:1]
		if c.Check(p) == nil {
			t.Errorf("%s takes %s for the answer to %s", c.Name, p.Line[0], p.Position)
		}
	}
}

func TestPracticeGoesOnWithTheNextUnsolvedPuzzle(t *testing.T) {
	c := Course()[0]
	puzzles := puzzlesOf(t, c)[:3]
	first, second, third := c.Entry(puzzles[0]), c.Entry(puzzles[1]), c.Entry(puzzles[2])
	for _, test := range []struct {
		solved     []string
		last, want string
	}{
		{nil, "", first},
		{[]string{first}, "", second},
		{[]string{second}, first, third},
		{[]string{first}, third, second},
		{[]string{first, second, third}, second, third},
	} {
		if got := c.Entry(c.Next(puzzles, test.solved, test.last)); got != test.want {
			t.Errorf("with %v solved, after %q comes %s, want %s", test.solved, test.last, got, test.want)
		}
	}
}
