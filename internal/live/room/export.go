package room

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/tournament"
	"example.com/morris/internal/record"
)

// CSV returns the standings that an Export asks for, with each round's points. It reports false if
// there is no such tournament.
func (r *Room) CSV(q protocol.Request) (text string, ok bool) {
	e := r.tournament(q.Tournament)
	if e == nil {
		return "", false
	}
	var file strings.Builder
	file.WriteString("\uFEFF") // Without this mark, Excel misreads every letter outside ASCII.
	out, point := csv.NewWriter(&file), "."
	if out.UseCRLF = true; q.Comma {
		out.Comma, point = ';', ","
	}
	number := func(n float64) string { return strings.Replace(strconv.FormatFloat(n, 'f', -1, 64), ".", point, 1) }

	results := r.resultsOf(e)
	rows := [][]string{headingsOf(q, len(e.Rounds))}
	for _, s := range results.Standings() {
		row := []string{strconv.Itoa(s.Place), asText(r.member(s.Player).Name), number(s.Points), number(s.Opponents), number(s.Direct)}
		row = append(row, strconv.Itoa(s.Won), strconv.Itoa(s.Drawn), strconv.Itoa(s.Lost))
		for _, round := range results.Rounds {
			if points, scored := round.PointsOf(s.Player); scored {
				row = append(row, number(points))
			} else {
				row = append(row, "")
			}
		}
		rows = append(rows, row)
	}
	_ = out.WriteAll(rows) // A Builder does not fail.
	return file.String(), true
}

func headingsOf(q protocol.Request, rounds int) (row []string) {
	headings := q.Headings
	if len(headings) == 0 {
		headings = protocol.Headings()
	}
	last := len(headings) - 1
	for _, heading := range headings[:last] {
		row = append(row, asText(heading))
	}
	for n := range rounds {
		row = append(row, asText(fmt.Sprint(headings[last], " ", n+1)))
	}
	return row
}

var (
	// What a spreadsheet would take for a formula, a number, a date or a truth value.
	notText = regexp.MustCompile(`(?i)^([[:punct:][:digit:]\p{Sc}]|(true|false)$)`)

	// A spreadsheet that expects the other separator begins a cell within a name.
	innerFormula = regexp.MustCompile(`([,;])([\s"]*[-=+@])`)
)

// asText returns a cell that a spreadsheet shows and never works out. An apostrophe says so.
func asText(cell string) string {
	if cell = innerFormula.ReplaceAllString(cell, "$1'$2"); notText.MatchString(norm.NFKC.String(cell)) {
		return "'" + cell
	}
	return cell
}

// Record returns a finished game as text, with its date in a time zone.
func (r *Room) Record(g protocol.RoomGame, played *referee.Game, zone *time.Location) string {
	play := played.Session()
	rec := record.Record{Game: play.Game()}
	tag := func(name, value string) { rec.Tags = append(rec.Tags, record.Tag{Name: name, Value: value}) }
	tag("Event", r.Name)
	tag("Date", time.Unix(g.Began, 0).In(zone).Format("2006.01.02"))
	if g.Round > 0 {
		tag("Round", strconv.Itoa(g.Round))
	}
	tag("White", r.member(g.White).Name)
	tag("Black", r.member(g.Black).Name)
	if clock := played.State.Clock; clock != nil {
		tag("TimeControl", clock.Control)
	}
	results := []morris.Result{morris.WhiteWins, morris.BlackWins, morris.Draw}
	if i := slices.IndexFunc(results, func(it morris.Result) bool { return tournament.Result(it.String()) == g.Result }); i >= 0 {
		rec.Stated = results[i]
	}
	switch {
	case g.Ending == protocol.Ruled:
		// A game that ended on the board keeps that result in a record, so the comment must give the other.
		rec.Comments = []record.Comment{{After: play.Game().Len(), Text: "The organiser set the result to " + string(g.Result) + "."}}
	case g.Ending != protocol.Played || played.Abandoned:
		tag("Termination", "abandoned")
	case play.OutOfTime():
		tag("Termination", "time forfeit")
	}
	return rec.String()
}
