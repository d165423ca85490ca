package room

import (
	"encoding/csv"
	"strings"
	"testing"
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/tournament"
	"example.com/morris/internal/record/importer"
	"example.com/morris/internal/session"
)

func TestStandingsAsCSV(t *testing.T) {
	c := newClass(t, 0)
	for n, name := range []string{"Zoë", `Bo "B", Jr`, "=1+1"} {
		c.want(protocol.Done, pupil(n+1), protocol.JoinRoom, named(name))
	}
	c.start(fields{System: protocol.RoundRobin})
	for c.running() != nil {
		c.playRound()
		c.wait(Break)
	}
	c.do(teacher, protocol.SetResult, fields{Number: c.Select(1, 1)[0].Number, Result: tournament.Draw})
	text, _ := c.CSV(protocol.Request{RoomFields: fields{Tournament: 1}})
	c.expect("in English", strings.Split(text, "\r\n"), []string{
		"\uFEFFPlace,Name,Points,Opponents' points,Between the tied,Won,Drawn,Lost,Round 1,Round 2,Round 3",
		`1,"Bo ""B"", Jr",1.5,1.5,0.5,1,1,0,0.5,1,`,
		"1,Zoë,1.5,1.5,0.5,1,1,0,0.5,,1",
		"3,'=1+1,0,3,0,0,0,2,,0,0",
		"",
	})
	german, _ := c.CSV(protocol.Request{RoomFields: fields{Tournament: 1, Comma: true, Headings: strings.Fields("Platz Name Punkte Gegner Direkt S R V Runde")}})
	if !strings.Contains(german, ";V;Runde 1;") || !strings.Contains(german, "\r\n1;Zoë;1,5;") {
		t.Errorf("in German it is %q", german)
	}
}

func TestANameStaysTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"Ann": "Ann", "Anne-Marie": "Anne-Marie", "Юля": "Юля", "🙂": "🙂", "Truett": "Truett",
		"=1+1": "'=1+1", "+1": "'+1", "-Al": "'-Al", "@SUM(A1)": "'@SUM(A1)", "＝A1": "'＝A1", "007": "'007", "1/2": "'1/2", "€5": "'€5", "true": "'true",
		`"=A1`: `'"=A1`, "a;=A1": "a;'=A1", `a, "=A1`: `a,' "=A1`,
	} {
		if got := asText(name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

// A spreadsheet may split the file at either separator.
func FuzzNoCellIsAFormula(f *testing.F) {
	for _, name := range []string{"=1+1", `a";=1;"`, "x,+1", "; @a"} {
		f.Add(name, true)
		f.Add(name, false)
	}
	f.Fuzz(func(t *testing.T, typed string, comma bool) {
		c := newClass(t, 2)
		c.start(fields{})
		c.Members[0].Name = strings.Join(strings.Fields(typed), " ")
		text, _ := c.CSV(protocol.Request{RoomFields: fields{Tournament: 1, Comma: comma}})
		for _, separator := range ",;" {
			reader := csv.NewReader(strings.NewReader(text))
			reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = separator, true, -1
			rows, err := reader.ReadAll()
			c.must(err)
			for _, row := range rows {
				for _, cell := range row {
					if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
						t.Fatalf("%q gives the cell %q", typed, cell)
					}
				}
			}
		}
	})
}

func TestTheRecordsAreReadBackWithTheirNamesAndResults(t *testing.T) {
	c := newClass(t, 6)
	const name = `"] 1. a1 {\`
	c.want(protocol.Done, teacher, protocol.Rename, protocol.Request{Name: name, RoomFields: fields{Member: 1}})
	c.start(fields{})
	for _, g := range c.view().Games[:2] {
		c.act(g.Number, g.White, session.Play, "d6")
		c.act(g.Number, g.Black, session.Play, "f4")
		c.act(g.Number, g.White, session.Resign, "")
	}
	c.do(teacher, protocol.SetResult, fields{Number: 2, Result: tournament.Draw})
	c.wait(3 * time.Minute)
	var file strings.Builder
	for _, g := range c.Select(1, 0) {
		file.WriteString(c.Record(g, c.games[g.Number], time.FixedZone("", -10*3600)) + "\n")
	}
	records, err := importer.Parse([]byte(file.String()), morris.DefaultRules())
	if err != nil || len(records) != 3 || !strings.Contains(file.String(), "The organiser set the result to 1/2-1/2.") {
		t.Fatalf("%v in\n%s", err, &file)
	}
	for i, want := range []struct {
		result      morris.Result
		moves       int
		termination string
	}{{morris.BlackWins, 2, ""}, {morris.Draw, 2, ""}, {morris.BlackWins, 0, "abandoned"}} {
		got, g := records[i], c.Games[i]
		c.expect("a record",
			[]any{got.Result(), got.Game.Len(), got.Tag("Termination"), got.Tag("White"), got.Tag("Black"), got.Tag("Round"), got.Tag("Date")},
			[]any{want.result, want.moves, want.termination, c.member(g.White).Name, c.member(g.Black).Name, "1", "2027.01.14"})
	}
}
