package importer_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
)

// played is the game that most cases here write in some way.
const played = "g1 b2 d1 e5 a1xb2 f2"

// summary gives each game's moves, result and notes, or the refusal.
func summary(text string) string {
	records, err := parse(text)
	if err != nil {
		return "refused: " + err.Error()
	}
	var games []string
	for _, r := range records {
		var game strings.Builder
		game.WriteString(strings.TrimSpace(moves(r) + " " + r.Result().String()))
		for _, note := range r.Notes {
			game.WriteString(" (" + note.Error() + ")")
		}
		games = append(games, game.String())
	}
	return strings.Join(games, "; ")
}

// wantSummaries checks each text, with either line end, against its summary. A summary
// that ends in "…" gives only the start.
func wantSummaries(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		t.Run("", func(t *testing.T) {
			start, cut := strings.CutSuffix(want, "…")
			for _, end := range []string{"\n", "\r\n"} {
				if got := summary(strings.ReplaceAll(text, "\n", end)); got != want && (!cut || !strings.HasPrefix(got, start)) {
					t.Fatalf("%q\n got %s\nwant %s", text, got, want)
				}
			}
		})
	}
}

func all(want string, texts ...string) map[string]string {
	cases := map[string]string{}
	for _, text := range texts {
		cases[text] = want
	}
	return cases
}

func remarkNote(text string) string { return ` ("` + text + `" is taken for a remark, and not played)` }

var separated = []string{
	"g1 ; b2 ; d1 ; e5 ; a1xb2 ; f2",
	"g1 b2 ; d1 e5 ; a1xb2 f2 ;",
	"g1 ; b2\nd1 ; e5\na1xb2 ; f2",
	"1. g1 ; b2\n2. d1 ; e5\n3. a1xb2 ; f2",
	"1. g1 b2 ; 2. d1 e5 ; 3. a1xb2 f2",
	"1;g1;b2\n2;d1;e5\n3;a1xb2;f2\n4;;",
	"1 ; g1 ; b2\n2 ; d1 ; e5\n3 ; a1xb2 ; f2",
	"g1 ; b2 ; d1 ; e5 ; a1xb2 ; f2 ; a quiet game",
	"24 ; 19 ; 23 ; 9 ; 22x19 ; 21",
	"g1/b2/d1/e5/a1xb2/f2",
	"1. g1 b2 | 2. d1 e5 | 3. a1/xb2 f2",
	"1: g1 b2\n2: d1 e5\n3: a1xb2 f2",
	"g1 - b2 - d1 - e5 - a1xb2 - f2",
	"1. g1 – b2 2. d1 – e5 3. a1 x b2 – f2",
	"- g1 b2\n- d1 e5\n- a1xb2 f2",
	"-g1\n-b2\n-d1\n-e5\n-a1xb2\n-f2",
	"* g1 b2\n* d1 e5\n* a1xb2 f2",
	"[Event \"Club\"]\n* 1. g1 b2\n* 2. d1 e5\n* 3. a1xb2 f2\n*",
	"• g1 b2\n• d1 e5\n• a1xb2 f2",
	"> [Event \"Club\"]\n>\n> 1. g1 b2\n> 2. d1 e5\n> 3. a1xb2 f2",
	"**1.** g1 b2 **2.** d1 e5 **3.** **a1xb2** f2",
	"1 **g1** b2\n2 **d1** e5\n3 **a1xb2** f2",
	"`g1 b2 d1 e5 a1xb2 f2`",
	`"g1","b2","d1","e5","a1xb2","f2"`,
	"g1 b2 d1 e5 a1 (xb2) f2",
	"g1 b2 d1 e5 a1 [× b2] f2",
	"g1 b2 d1 e5 [best] a1xb2 f2",
	"１．ｇ１、ｂ２\n２．ｄ１、ｅ５\n３．ａ１（ｘｂ２）、ｆ２",
	"1 24 19\n2 23 9\n3 22x19 21\n4",
	"(3,4) (2,6) (3,5) (1,2) (3,6) -(2,6) (2,4)",
	"1. (3,4) (2,6)\n2. (3,5) (1,2)\n3. (3,6)-(2,6) (2,4)",
}

func TestSeparatorsAndBullets(t *testing.T) { wantSummaries(t, all(played+" *", separated...)) }

var tables = []string{
	"Nr.;Weiß;Schwarz\n1;g1;b2\n2;d1;e5\n3;a1xb2;f2\n;;\n",
	"sep=;\nRound;Anna;Ben\n1;g1;b2\n2;d1;e5\n3;a1xb2;f2",
	"\"#\",\"White\",\"Black\"\n\"1\",\"g1\",\"b2\"\n\"2\",\"d1\",\"e5\"\n\"3\",\"a1xb2\",\"f2\"",
	"Black,White,Move\nb2,g1,1\ne5,d1,2\nf2,a1xb2,3",
	"White,Black,Comment\ng1,b2,\"d2 or f4, \"\"surely\"\"\"\nd1,e5,a1 was a must\na1xb2,f2,\"two\nlines\"",
	"White,Black,Comment\ng1,b2,\"\nd1,e5,\"\na1xb2,f2,slow, but safe",
	"No\tAnna\tBen\tNotes\n1\tg1\tb2\tnot d6\n2\td1\te5\n3\ta1xb2\tf2\t\n4\t\t\t\n5\t\t\t",
	"Lépés\tVilágos\tIdő\tSötét\tIdő\n1\tg1\t12\tb2\t0:03\n2\td1\t5\te5\t0:41\n3\ta1xb2\t2\tf2\t1:10",
	"Jugada;Negras;Blancas;Notas\n1;b2;g1;no d6\n2;e5;d1;\n3;f2;a1xb2;",
	"N°;Noirs;Blancs\n1;b2;g1\n2;e5;d1\n3;f2;a1xb2",
	"Nero,Bianco,Mossa\nb2,g1,1\ne5,d1,2\nf2,a1xb2,3",
	"Pretas,Brancas,Comentários\nb2,g1,d6?\ne5,d1,\nf2,a1xb2,",
	"№;Чёрные;Белые\n1;b2;g1\n2;e5;d1\n3;f2;a1xb2",
	"Hamle\tSiyah\tBeyaz\n1\tb2\tg1\n2\te5\td1\n3\tf2\ta1xb2",
	"Move,Note\ng1,\nb2,odd\nd1,\ne5,\na1xb2,\nf2,",
	"| # | White | Black | Note |\n|--:|:--|:--|---|\n| 1 | g1 | b2 | d6 next? |\n| 2 | d1 | e5 | |\n| 3 | **a1xb2** | f2 | |",
	"| Anna | Ben |\n| --- | --- |\n| g1 | b2 |\n| d1 | e5 |\n| a1xb2 | f2 |",
	"No,White,Black\n1,24,19\n2,23,9\n3,22x19,21",
	"Club night,,\n,,\nNo,White,Black\n1,g1,b2\n\n2,d1,e5\n3,a1xb2,f2\n\nWell played, both",
}

func TestTables(t *testing.T) {
	wantSummaries(t, all(played+" *", tables...))
	const half = " (move number 2 has only one of its two moves, so one may be missing)"
	wantSummaries(t, map[string]string{
		"White,Black\ng1,b2\nd1,\nf4,f2":                  "g1 b2 d1 f4 f2 *" + half,
		"White,Black\ng1,b2\n,e5":                         "g1 b2 e5 *" + half,
		"1. g1 b2 2. d1 3. f4 f2":                         "g1 b2 d1 f4 f2 *" + half,
		"White,Black,Better\ng1,b2,d6\nd1,a1,":            "g1 b2 d1 a1 *",
		"White;Black;Result\ng1;b2;\nd1;a1;0-1":           "g1 b2 d1 a1 0-1",
		"No;White;Black\n1;g1;b2\n2;d1;resigns":           "g1 b2 d1 1-0",
		"No;White;Black\n1;g1;b2\n2;oops;e5":              `refused: line 3: "oops" is not a move…`,
		"White,Black,Note\ng1,b2,\"a\nb\"\nd1,g1,":        "refused: line 4: illegal move 2...g1…",
		"\nNo,Black\n1,b2\n2,e5":                          "refused: line 2: the table has a column for only one side…",
		"White\tNote\ng1\t\nd1\tgood":                     "refused: line 1: the table has a column for only one side…",
		"White,\n1. g1 b2":                                "g1 b2 *",
		"White;Black\ng1;b2\n\nWhite;Black\nd1;e5\nf4;f2": "g1 b2 *; d1 e5 f4 f2 *",
	})
}

func TestRemarksAreKeptWhereTheyWereMade(t *testing.T) {
	for text, want := range map[string]string{
		"White\tBlack\tNote\ng1\tb2\tnot d6\nd1\te5": "1. g1 b2 {not d6} 2. d1 e5 *",
		"g1 - b2 {early} d1 - e5 {late}":             "1. g1 b2 {early} 2. d1 e5 {late} *",
		"White,Black,Note\ng1,b2,a {b} c":            `1. g1 b2 {a {b\u007d c} *`,
		"1. g1 b2\nWhat now?":                        "1. g1 b2 {What now?} *",
	} {
		if got := parseOne(t, text).String(); !strings.HasSuffix(got, "\n"+want+"\n") {
			t.Errorf("%q: got\n%s", text, got)
		}
	}
}

var worded = []string{
	"Look at this:\n```text\n1. g1 b2\n2. d1 e5\n3. a1xb2 f2\n```\nAny ideas?",
	"g1 b2 d1 e5 a1xb2 f2\n\n-- \nAnna\n2026-03-11 18:05",
	"We played: g1 b2 d1 e5 a1xb2 f2",
	"So far it has gone like this: g1 b2\nd1 e5 a1xb2 f2",
	"Last night 1. g1 b2 2. d1 e5 3. a1xb2 f2",
	"[18:05] Anna: 1. g1 b2 2. d1 e5 3. a1xb2 f2\n[18:07] Ben: not bad",
}

var phrased = []string{
	"Our moves\nTurn\tAnna\tBen\n1\tPlace to g1\tPlace to b2\n2\tPlace to d1\tPlace to e5\n3\tPlace to a1, take b2\tPlace to f2\nQuick Jump",
	"Turn;Anna;Ben\n1;Place to g1;Place to b2\n2;Place to d1;Place to e5\n3;Place to a1, take b2;Place to f2",
	"No,Black,White,Note\n1,Place to b2,Place to g1,\n2,Place to e5,Place to d1,then take b2\n3,Place to f2,\"Place to a1, take b2\",",
	"No,White,Black\n1,Place to g1,Place to b2\n2,Place to d1,Place to e5\n3,Place to a1, take b2,Place to f2",
	"1. PLACE TO G1 PLACE TO B2 2. place  at d1 place on e5 3. Place a1 and take b2 Place to f2",
	"Place to g1\nPlace to b2\nPlace to d1\nPlace to e5\nPlace to a1,\ntake b2\nPlace to f2",
	"g1 b2 d1 e5 a1 takes b2 f2",
}

func TestMovesInWords(t *testing.T) {
	wantSummaries(t, all(played+" *", phrased...))
	const start = `[Position "WW./.../.../W....W/.../BB./.BB w 0 0 0"]` + "\n"
	wantSummaries(t, all("g4-g7xb2 d1-a1 *",
		start+"1\tg4 -> g7, take b2\td1 -> a1",
		start+"1. Move from g4 to g7, take b2 Move d1-a1",
		start+"g4 to g7 takes b2, d1 to a1",
	))
	wantSummaries(t, map[string]string{
		"Place to g1\nPlace to bb2\nPlace to d1":      `refused: line 2: "bb2" is not a move…`,
		"1\tPlace to g1\tPlace to z9\n2\tPlace to d1": "refused: line 1: illegal move 1...z9…",
		"1\tPlcae to g1\tPlace to b2\nPlace to d1":    `refused: line 1: "Plcae" is not a move…`,
		"g1 b2\nWhy not take d6 next?":                "g1 b2 *" + remarkNote("Why not take d6 next?"),
		"g1 b2\nPlace to d6 was my other plan":        "g1 b2 *" + remarkNote("Place to d6 was my other plan"),
	})
	if r := parseOne(t, "g1 {place to d6} b2 ; move d6 to d5 later on"); r.Comments[0].Text != "place to d6" || r.Comments[1].Text != "move d6 to d5 later on" {
		t.Errorf("the comments are now %v", r.Comments)
	}
}

func TestWordsFromASpreadsheetLoseTheirEmptyCells(t *testing.T) {
	for line, want := range map[string]string{
		"Club night,,,":                         "Club night",
		"Club night;;;":                         "Club night",
		"Club night\t\t\t":                      "Club night",
		",Club night,":                          "Club night",
		`"Club night, round ""B""","",""`:       `Club night, round "B"`,
		"Club night,,March,":                    "Club night, March",
		"| Club night | | |":                    "Club night",
		"Club night" + strings.Repeat(",", 300): "Club night",
		"Club night, March; it rained":          "Club night, March; it rained",
	} {
		r := parseOne(t, line+"\n1,g1,b2,\n"+line)
		if r.Tag("Title") != want || len(r.Comments) != 1 || r.Comments[0].Text != want {
			t.Errorf("%s: the title is %q and the comments are %v, want %q", line, r.Tag("Title"), r.Comments, want)
		}
	}
}

func TestWordsAroundTheGame(t *testing.T) {
	wantSummaries(t, all(played+" *", worded...))
	wantSummaries(t, map[string]string{
		"g1 b2\nShould I play d2 now?":       "g1 b2 *" + remarkNote("Should I play d2 now?"),
		"g1 b2\n\nd2 was better, I think":    "g1 b2 *" + remarkNote("d2 was better, I think"),
		"g1 b2 0-1\nBetter: d2":              "g1 b2 0-1" + remarkNote("Better: d2"),
		"g1 b2 0-1 dd1 e5":                   "g1 b2 0-1" + remarkNote("dd1 e5"),
		"g1\nb2\ndz":                         "g1 b2 *" + remarkNote("dz"),
		"Opening: g1\n1. g1 b2":              "g1 b2 *" + remarkNote("Opening: g1"),
		"I began with g1 as always\nb2 d1":   "b2 d1 *" + remarkNote("I began with g1 as always"),
		"Opening: g1\ng1 b2":                 "g1 b2 *" + remarkNote("Opening: g1"),
		"24 19 and so on it went\n1. a7":     "a7 *" + remarkNote("24 19 and so on it went"),
		"oops 19\n23 9":                      "d1 e5 *" + remarkNote("oops 19"),
		"First: 1. g1 b2\nSecond: 1. d1 e5":  "g1 b2 *; d1 e5 *",
		"g1 b2 * d1 e5":                      "g1 b2 * (a * ends the game, so the moves after it are read as another); d1 e5 *",
		"1. g1 b2 2. d1 e5 （弱い） 3. a1xb2 f2": played + " *",
	})
}

func TestTypingErrorsAreNamed(t *testing.T) {
	for text, word := range map[string]string{
		"gg1 b2\nd1 e5":               "gg1",
		"gg1 bb2\nd1 e5":              "gg1",
		"1g\nb2\nd1":                  "1g",
		"а1 b2\nd1 e5":                "а1", // Cyrillic
		"oops b2\nd1 e5":              "oops",
		"1. gg1\n2. b2":               "gg1",
		"24/19\n23 9":                 "24/19",
		"244 19\n23 9":                "244",
		"White: g1\nBlack: b2\nd1":    "Black:",
		"gg1; b2; d1":                 "gg1",
		"g1; b2; dd1; e5":             "dd1",
		"g1; b2; dd1":                 "dd1",
		"g1 ; b2 ; oops ; e5 ; f4":    "oops",
		"\"g1\",\"b2\"\n\"dd1\",\"\"": "dd1",
	} {
		if got := summary(text); !strings.Contains(got, `"`+word+`" is not a move`) {
			t.Errorf("%q: got %s, want a refusal of %s", text, got, word)
		}
	}
}

func TestAnAmbiguousCommentIsNamed(t *testing.T) {
	wantSummaries(t, map[string]string{
		"g1 b2 ; d6\nd1 e5":               "g1 b2 d1 e5 *" + remarkNote("d6"),
		"1. g1 ; d6\n1... b2 ; f4":        "g1 b2 *" + remarkNote("d6") + remarkNote("f4"),
		"1. g1 ; d6\nb2 ; f4\n2. d1":      "g1 b2 d1 *" + remarkNote("d6") + remarkNote("f4"),
		"1. g1 b2 ; 2. d6 f4\n2. d1 e5":   "g1 b2 d1 e5 *" + remarkNote("2. d6 f4"),
		"; d6\ng1 b2":                     "g1 b2 *" + remarkNote("d6"),
		"g1; b2 ; d6":                     "g1 b2 *" + remarkNote("d6"),
		"g1; b2 and so it went":           "g1 *" + remarkNote("b2 and so it went"),
		"g1 b2\n# d1 e5":                  "g1 b2 *" + remarkNote("d1 e5"),
		"g1; b2; d1 and then he gave way": "g1 b2 *" + remarkNote("d1 and then he gave way"),
	})
}

func TestResultsInWords(t *testing.T) {
	wantSummaries(t, all("g1 b2 d1 1-0",
		"1. g1 b2 2. d1 Black resigns",
		"1. g1 b2 2. d1 resigns",
		"1. g1 b2 2. d1 Les Noirs abandonnent",
		"1. g1 b2 2. d1\nVictoire des Blancs",
		"1. g1 b2 2. d1\nVince il Bianco",
		"1. g1 b2 2. d1\nAs pretas desistem.",
		"1. g1 b2 2. d1\nGanan las blancas",
		"Resultado: 1-0\n1. g1 b2 2. d1",
		"1. g1 b2 2. d1\nЧёрные сдались",
		"1. g1 b2 2. d1\nПобеда белых",
		"1. g1 b2 2. d1\nSiyah terk etti",
		"g1\nb2\nd1 Schwarz gibt auf.",
		"g1 ; b2 ; d1 ; White wins",
		"g1 b2 d1\nSötét feladta",
		"g1 b2 d1, White wins on time 1-0",
		"* g1 b2\n* d1\n* Black resigns",
		"g1 b2 d1 *\n\nBlack resigned",
		"g1 b2 d1\nResult: 1-0",
		"**Result:** 1–0\ng1 b2 d1",
		"1-0\ng1 b2 d1",
	))
	const two = "refused: line 1: the record gives two results…"
	wantSummaries(t, map[string]string{
		"g1 b2 Draw agreed":            "g1 b2 1/2-1/2",
		"g1 b2 1-0 White resigns":      two,
		"g1 b2 1-0 Ganan las negras":   two,
		"g1 b2\nTablas":                "g1 b2 1/2-1/2",
		"g1 b2\nGanan":                 "g1 b2 *",
		"g1 b2 White resigns 1-0":      two,
		"g1 b2 1-0 0-1":                two,
		"g1 b2 1-0\nWhite resigns":     "refused: line 2: the record gives two results, 1-0 and 0-1",
		"Result: 0-1\ng1 b2 1-0":       "refused: line 2: the record gives two results, 1-0 and 0-1",
		`[Result "1-0"] g1 Black wins`: "refused: line 1: the result is 1-0 in the tags and 0-1 after the moves",

		"Result: 0-1\n1. g1 b2\nResult: 1-0\n1. d1 e5": "g1 b2 0-1; d1 e5 1-0",
		"1. g1 b2\nResult: 0-1\n1. d1 e5":              "g1 b2 0-1; d1 e5 *",
		"1. g1 b2\nWhite resigns\n\n1. d1 e5":          "g1 b2 0-1; d1 e5 *",
	})
}

func TestALastMoveWithoutItsCaptureIsLeftOut(t *testing.T) {
	const note = " (the last move, 3. a1, closes a mill but takes no stone, so it is left out)"
	wantSummaries(t, map[string]string{
		"g1 b2 d1 e5 a1":         "g1 b2 d1 e5 *" + note,
		"g1 b2 d1 e5 a1 resigns": "g1 b2 d1 e5 1-0" + note,
	})
}

func TestLinksInAMessage(t *testing.T) {
	link, other := "https://example.com/a1/"+parseOne(t, played).Link(), "x.org/"+parseOne(t, "d6 f4 1-0").Link()
	wantSummaries(t, all(played+" *",
		"Your turn: "+link+"\n\nAnna",
		"[18:05] Anna: <"+link+"&review> thanks",
		"[the game]("+link+") or "+link,
		link[:40]+"\n"+link[40:]+" and good luck",
		"> "+link[:35]+"\n> "+link[35:len(link)-2]+"\n> "+link[len(link)-2:]+"\nbye",
	))
	wantSummaries(t, map[string]string{
		link + "\n" + other:              played + " *; d6 f4 1-0",
		"3... f2\n" + link:               played + " *" + remarkNote("3... f2"),
		"My move: f2 " + link:            played + " *" + remarkNote("My move: f2"),
		"See " + link[:40] + " for more": "refused: " + record.ErrLinkDamaged.Error(),
		other + "\n1. g1 b2":             "g1 b2 *" + ` ("x.org/#game=…`,
	})
}

func TestSanmillsPositionsAndNames(t *testing.T) {
	const (
		theirs = "*O*****@/**O*@***/@**O**** b m s 3 0 3 0 0 0 0 0 0 0 0 7 20"
		ours   = ".B./.../B.W/....W./.../.B./..W b 0 0 7"
	)
	for text, want := range map[string]string{
		theirs:                                   "",
		"Is this lost?\n\nFEN: `" + theirs + "`": "",
		`[Variant "standard_9mm"] [FEN "` + theirs + `"] (3,1)->(3,2)`: "d7-g7",
		"position fen " + theirs + " moves d7-g7":                      "d7-g7",
		ours + "\n1... d7 - g7":                                        "d7-g7",
	} {
		if r := parseOne(t, text); r.Game.PositionAt(0).String() != ours || moves(r) != want {
			t.Errorf("%q: got\n%s", text, r)
		}
	}
}

// These look like the forms above, and are something else.
func TestLookalikesKeepTheirMeaning(t *testing.T) {
	link := parseOne(t, played).Link()
	wantSummaries(t, all("g1 b2 d1 *",
		"1. g1 ; d6 is the usual start\nb2; and not f4, as you said\n2. d1",
		"1. g1 b2 ; 12\n2. d1 ; 9",
		"; White, Black\n1. g1, b2, 2. d1",
		"My game, notes\ng1, b2\nd1",
		"White wins\n1. g1 b2 2. d1",
		"Round 3, 11/3/26\nU12 final\ng1 b2 d1",
		"1. g1 2. b2 3. d1",
		`[Site "`+link+`"] g1 b2 d1`,
		"g1 b2 {see "+link+"} d1",
		"g1 b2 {\n* one\nWhite,Black\n```\n} d1",
	))
	wantSummaries(t, map[string]string{
		"1 5\n2 20":                          "a7 d6 d7 d2 *",
		"1. g1 b2 0-1\nWhite wins\n1. d1":    "g1 b2 0-1; d1 *",
		"1. g1 b2 0-1\nResult: 0-1\n\n1. d1": "g1 b2 0-1; d1 *",
		"g1 b2 d1 e5 a1xb2 (xe5) f2":         played + ` * ("(xe5)" is taken for a remark…`,
		"g1 b2\nWhite wins\nd1 e5":           `refused: line 2: "White" is not a move…`,
		"24 19 1/2":                          "refused: …",
		"g1 b2 d1 e5 a1 f2":                  "refused: line 1: illegal move 3. a1: it closes a mill…",
	})
}

// However it is laid out, a game with one mistyped move is never read in silence.
func TestNoTypingErrorPassesInSilence(t *testing.T) {
	layouts := []struct{ head, before, between, after string }{
		{"", "", " ", "\n"},
		{"", "", "\n", "\n"},
		{"", "", "; ", "; "},
		{"", "", " ; ", " ; "},
		{"", "", " ; ", "\n"},
		{"", "* ", " ", "\n"},
		{"Our game:\n", "- ", " / ", "\n\n"},
		{"White;Black;Note\n", "", ";", ";fine\n"},
		{"", `"`, `","`, "\"\n"},
	}
	typos := []func(move string) string{
		func(move string) string { return move[:1] + move },
		func(move string) string { return move + move[len(move)-1:] },
		func(move string) string { return move[1:2] + move[:1] + move[2:] },
		func(move string) string { return move + "q" },
	}
	random := rand.New(rand.NewPCG(3, 3))
	for range 500 {
		rules := randomRules(random)
		game := randomGame(random, rules.Start(), 4+2*random.IntN(15)).Moves()
		for _, layout := range layouts {
			write := func(wrong int) string {
				var text strings.Builder
				text.WriteString(layout.head)
				for i, m := range game {
					move := m.String()
					if i == wrong {
						move = typos[random.IntN(len(typos))](move)
					}
					text.WriteString([...]string{layout.before + move + layout.between, move + layout.after}[i%2])
				}
				return text.String()
			}
			text := write(-1)
			if got, err := importer.Parse([]byte(text), rules); err != nil || got[0].Game.Len() != len(game) || got[0].Notes != nil {
				t.Fatalf("%q: got %v with error %v", text, got, err)
			}
			text = write(random.IntN(len(game)))
			if got, err := importer.Parse([]byte(text), rules); err == nil && got[0].Notes == nil {
				t.Fatalf("%q is read as %s", text, moves(got[0]))
			}
		}
	}
}

func TestAnAddressOfThePageIsReadAsItsGame(t *testing.T) {
	link := record.Record{Game: morris.NewGame(morris.DefaultRules().Start())}.Link()
	got, err := importer.Parse([]byte("https://example.org/"+link+"&review&move=3."), morris.DefaultRules())
	if err != nil || got[0].Link() != link {
		t.Errorf("got %v with error %v", got, err)
	}
}
