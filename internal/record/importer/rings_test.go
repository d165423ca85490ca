package importer_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

const morabaraba = `[Variant "Morabaraba"] `

// ringed is the game "played" in South Africa's rings.
var ringed = []string{
	morabaraba + "1. E5 A7 2. E6 R3 3. E7xA7 A5",
	morabaraba + "E5 - A7\nE6 - R3\nE7XA7 - A5",
	morabaraba + "\nNo;White;Black\n1;E5;A7\n2;E6;R3\n3;E7 (xA7);A5",
	morabaraba + "\nPlace to E5\nPlace to A7\nPlace to E6\nPlace to R3\nPlace to E7, take A7\nPlace to A5",
	morabaraba + `[Notation "Rings"] e5 a7 e6 r3 e7xa7 a5`,
}

func TestSouthAfricasRings(t *testing.T) {
	wantSummaries(t, all(played+" *", ringed...))
	if r := parseOne(t, morabaraba+"1. R1 E8 (1... A1 2. E3 (2. E4))"); !strings.HasSuffix(r.String(), "\n1. c5 a4 (1... b6 2. g7 (2. g4)) *\n") {
		t.Errorf("the variations are read as\n%s", r)
	}
	wantSummaries(t, map[string]string{
		morabaraba + "R1 R2\nR3 R1":       "refused: line 2: illegal move 2...R1: that point is occupied",
		morabaraba + "R1 R2 R9":           "refused: line 1: illegal move 2. R9: South Africa's rings have no point R9…",
		morabaraba + "R1 R2 B4":           "refused: line 1: illegal move 2. B4: South Africa's rings have no point B4…",
		morabaraba + "E1 R1 E2 R2 E3":     "a7 c5 d7 d5 * (the last move, 3. E3, closes a mill…",
		morabaraba + "\nRR1\nR2\nR3\nR4R": "d5 e5 *" + remarkNote("RR1") + remarkNote("R4R"),
		"Cup R16 of the club\nd6 f4":      "d6 f4 *",
	})
}

func TestOnlyMorabarabaInCapitalsIsReadAsRings(t *testing.T) {
	const (
		either = "A1 E4 A4"
		hint   = ` (South Africa's rings are read only in capitals, under the tag [Variant "Morabaraba"])`
	)
	wantSummaries(t, map[string]string{
		morabaraba + either:                        `refused: line 1: the moves are legal both on the grid and in South Africa's rings, as two different games: add the tag [Notation "grid"] or [Notation "rings"]`,
		morabaraba + "A1 E3 A4 E4 A7":              "refused: line 1: the moves are legal both…",
		morabaraba + `[Notation "grid"]` + either:  "a1 e4 a4 *",
		morabaraba + `[Notation "rings"]` + either: "b6 g4 f4 *",
		morabaraba + `[MorrisFormat "1"]` + either: "a1 e4 a4 *",
		morabaraba + strings.ToLower(either):       "a1 e4 a4 *",
		morabaraba + either + " D6":                "a1 e4 a4 d6 *",
		morabaraba + "A1 E3 A4 E4 A7xE3":           "a1 e3 a4 e4 a7xe3 *",
		`[Variant "twelve"]` + either:              "a1 e4 a4 *",
		either:                                     "a1 e4 a4 * (the moves are read on the grid, but are legal in South Africa's rings too…",
		"E1 A3":                                    "e1 a3 * (the moves are read on the grid, but…",
		"R1 R2":                                    `refused: line 1: illegal move 1. r1: "r1" is not a point of nine men's morris` + hint,
		morabaraba + "r1 r2":                       `refused: line 1: illegal move 1. r1: "r1" is not a point of Morabaraba` + hint,
		morabaraba + `[MorrisFormat "1"] R1`:       `refused: line 1: illegal move 1. r1: "r1" is not a point of Morabaraba`,
		`[Notation "rings"]` + either:              "refused: line 1: South Africa's rings are read only…",
		`[Notation "rings"] [Notation "grid"] a1`:  "refused: line 1: the tag Notation is given twice…",
	})
}

func TestTheNotationTagIsAPlayersOwnUnlessItIsActedOn(t *testing.T) {
	for text, want := range map[string]string{
		`[Notation "rings"] R1`:                    "",
		`[Notation "long"] d6`:                     "long",
		`[Notation "rings"] [MorrisFormat "1"] d6`: "rings",
	} {
		if got := parseOne(t, morabaraba+text).Tag("Notation"); got != want {
			t.Errorf("%s keeps the tag %q", text, got)
		}
	}
}

func TestRandomGamesSurviveTheRings(t *testing.T) {
	// The points of a ring, clockwise from its top left corner, in steps from the middle.
	steps := [8][2]int{{-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}}
	var names []string
	for i, ring := range "RAE" {
		for n, step := range steps {
			names = append(names, fmt.Sprintf("%c%d", 'd'+(i+1)*step[0], 4+(i+1)*step[1]), fmt.Sprintf("%c%d", ring, n+1))
		}
	}
	random, rules := rand.New(rand.NewPCG(4, 4)), morris.Rules{Variant: morris.Morabaraba, Flying: true, DrawLimit: 50}
	for range 100 {
		want := record.Record{Game: randomGame(random, rules.Start(), 7+random.IntN(100))}
		text := strings.NewReplacer(names...).Replace(moves(want))
		if got, err := importer.Parse([]byte(text), rules); err != nil || got[0].Link() != want.Link() || got[0].Notes != nil {
			t.Fatalf("%s: got %v with error %v", text, got, err)
		}
	}
}
