package morris_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

const emptyBoard = ".../.../.../....../.../.../..."

var badPositions = []struct{ text, cause string }{
	{"", "want 5 fields"},
	{emptyBoard + " w 9 9", "want 5 fields"},
	{nineStart + " 1", "not 6"},
	{nineStart + strings.Repeat(" ", 1024), "longer than 1024 bytes"},
	{"..x/.../.../....../.../.../... w 9 9 0", "the board has 'x'"},
	{"..●/.../.../....../.../.../... w 9 9 0", "the board has '●'"},
	{".../.../.../....../.../... w 9 9 0", "7 ranks (nine men's) or 5 (six men's), not 6"},
	{".../.../.../...../.../.../... w 9 9 0", "want 6 points on rank 4, not 5"},
	{".../.../..../.../.... w 6 6 0", "want 3 points on rank 1, not 4"},
	{emptyBoard + " white 9 9 0", `the side to move is "white"`},
	{emptyBoard + " \x1b[2J 9 9 0", `the side to move is "\x1b[2J"`},
	{emptyBoard + " w nine 9 0", `white's hand is "nine"`},
	{emptyBoard + " w 9 -1 0", `black's hand is "-1"`},
	{emptyBoard + " w 9 9 0.5", `the quiet count is "0.5"`},
	{emptyBoard + " w 9 9 " + strings.Repeat("9", 900), "too large"},
	{emptyBoard + " w 265 265 0", "white has 265 stones in hand"},
	{"B../.../.../....../.../.../... w 9 9 0", "black has 10 stones, but nine men's morris gives 9"},
	{"WWW/WWW/W.../.../BBB w 0 0 0", "white has 7 stones, but six men's morris gives 6"},
	{"WW./.../.../....../.../.../BB. w 0 0 0", "both sides have fewer than three stones"},
	{emptyBoard + " w 8 9 0", "the hands must be equal"},
	{emptyBoard + " b 9 9 0", "one stone more than white"},
	{emptyBoard + " w 9 9 1", "the quiet count must be 0"},
	{"WWW/.../.../....../.../.../BBB w 0 0 1000000001", "out of range"},
	{"OOO*****/@@@*****/******** w m s 3 0 3 0", "want 11 to 17 fields in Sanmill's notation, not 8"},
	{"OOO*****/@@@X****/******** w m s 3 0 3 0 0 0 1", `the ring "@@@X****"`},
	{"OOO*****/@@@****/******** w m s 3 0 3 0 0 0 1", `the ring "@@@****"`},
	{"OOO*****/@@@*****/******** w m r 3 0 3 0 1 0 1", "a capture due"},
	{"OOO*****/@@@*****/******** w m s 3 0 4 0 0 0 1", `black has 3 stones on the board, but their count is given as "4"`},
	{"********/********/******** w p p 0 12 0 12 0 0 1", "white has 12 stones in hand"},
}

func TestSanmillsPositionsAreRead(t *testing.T) {
	const rings, ours = "*O*****@/**O*@***/@**O****", ".B./.../B.W/....W./.../.B./..W"
	for text, want := range map[string]string{
		"********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1": nineStart,

		rings + " b p p 3 5 3 6 0 0 4":                            ours + " b 5 6 0",
		rings + " w m s 3 0 3 0 0 7 20":                           ours + " w 0 0 7",
		rings + " w m s 3 0 3 0 0 0 7 20":                         ours + " w 0 0 7",
		rings + " b m s 3 0 3 0 0 0 -1 -1 -1 -1 0 7 20 ids:nodes": ours + " b 0 0 7",
	} {
		if got := parse(t, noFlying, text); got != parse(t, noFlying, want) {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestBadPositionsNameTheirCause(t *testing.T) {
	for _, c := range badPositions {
		_, err := standard.ParsePosition(c.text)
		wantError(t, err, c.cause)
	}
}

func TestTheBoardsShapeGivesTheVariant(t *testing.T) {
	six := morris.Rules{Variant: morris.Six, DrawLimit: morris.DefaultDrawLimit}
	if got := parse(t, noFlying, sixStart); got != six.Start() {
		t.Errorf("got %s under %s", got, got.Rules())
	}
	if got := parse(t, six, "\t"+nineStart+"\r\n"); got != noFlying.Start() {
		t.Errorf("got %s under %s", got, got.Rules())
	}
}

func TestBadSetupsAndRulesNameTheirCause(t *testing.T) {
	stone, hands := morris.Nine.Board().Points().First().Set(), [2]int{5, 5}
	for _, c := range []struct {
		rules morris.Rules
		setup morris.Setup
		cause string
	}{
		{standard, morris.Setup{Hand: hands, Turn: 2}, "neither white nor black"},
		{standard, morris.Setup{Hand: [2]int{-1, 5}}, "white has -1 stones in hand"},
		{standard, morris.Setup{Hand: hands, Quiet: -1}, "out of range"},
		{standard, morris.Setup{Hand: hands, Stones: [2]morris.Set{stone, stone}}, "both sides have a stone on a7"},
		{morris.Rules{Variant: morris.Six}, morris.Setup{Hand: hands, Stones: [2]morris.Set{stone}}, "off the board"},
		{morris.Rules{Variant: 7}, morris.Setup{Hand: hands}, "unknown variant"},
		{morris.Rules{DrawLimit: -1}, morris.Setup{Hand: hands}, "draw limit -1 is out of range"},
		{morris.Rules{DrawLimit: morris.MaxDrawLimit + 1}, morris.Setup{Hand: hands}, "draw limit 10001 is out of range"},
	} {
		_, err := c.rules.Position(c.setup)
		wantError(t, err, c.cause)
	}
	_, err := morris.ParseVariant("dooz")
	wantError(t, err, `unknown variant "dooz": want nine, six, twelve, morabaraba or lasker`)
}

var badMoves = []struct{ text, cause string }{
	{"", "want a form like"},
	{"d", "want a form like"},
	{"d6-", "want a form like"},
	{"xd6", "want a form like"},
	{"d6x", "want a form like"},
	{"d6d5", "want a form like"},
	{"d6xc3-d5", "want a form like"},
	{"d6\n", "want a form like"},
	{strings.Repeat("d6-", 1000), "want a form like"},
	{"d4", `"d4" is not a point of nine men's morris`},
	{"d6-d5xh8", `"h8" is not a point`},
	{"d6-d5", "must be placed"},
}

func TestBadMovesNameTheirCause(t *testing.T) {
	for _, c := range badMoves {
		_, err := standard.Start().ParseMove(c.text)
		wantError(t, err, c.cause)
	}
}

func FuzzPosition(f *testing.F) {
	for _, c := range perftCases {
		f.Add(c.position, c.rules.Flying)
	}
	for _, c := range badPositions {
		f.Add(c.text, true)
	}
	f.Fuzz(func(t *testing.T, text string, flying bool) {
		rules := morris.Rules{Flying: flying, DrawLimit: morris.DefaultDrawLimit}
		p, err := rules.ParsePosition(text)
		if err != nil {
			wantOneLine(t, err)
			return
		}
		if rebuilt, err := p.Rules().Position(p.Setup()); rebuilt != p || parse(t, rules, p.String()) != p {
			t.Fatalf("%s does not survive a round trip (%v)", p, err)
		}
		moves := p.Moves()
		if len(moves) > morris.MaxMoves || (len(moves) == 0) != p.Over() {
			t.Fatalf("%s has %d moves, and the outcome %v", p, len(moves), p.Outcome())
		}
		for _, m := range moves {
			next, err := p.Play(m)
			if err != nil || parse(t, rules, next.String()) != next {
				t.Fatalf("%s in %s gives %s (%v)", m, p, next, err)
			}
		}
	})
}

func FuzzMove(f *testing.F) {
	for _, text := range []string{"d6", "A4-A1", "g7xb6", "G4-G7XC3"} {
		f.Add(text)
	}
	for _, c := range badMoves {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, c := range perftCases {
			p := parse(t, c.rules, c.position)
			m, err := p.ParseMove(text)
			wantOneLine(t, err)
			legal := slices.Contains(movesFrom(p, ""), strings.ToLower(text))
			if legal != (err == nil) || legal && m.String() != strings.ToLower(text) {
				t.Fatalf("%q in %s: got %s and %v", text, p, m, err)
			}
		}
	})
}
