package importer

import (
	"slices"
	"strconv"
	"strings"

	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// A table is moves in columns, under a head that says what the columns hold. If it names White
// and Black, in any order, the other columns are the move number, a result or comments. If it
// names only a column of notes, the rest are moves from left to right. A table with only one
// side is refused. Without such a head there is no table, and cells are read like any other text.
type table struct {
	separator byte
	columns   []column
	bothSides bool   // one column is White's and one is Black's
	oneSided  bool   // only one side has a column
	title     string // the head, if it may hold more than the names of columns
	rows      int    // how many have had moves
}

// A column is what the cells under a name hold.
type column uint8

const (
	unknownColumn column = iota
	numberColumn
	whiteColumn
	blackColumn
	noteColumn
)

// maxColumns is far more than a score sheet has. A line with more is no row.
const maxColumns = 64

func columnNamed(name string) column {
	name, _, _ = strings.Cut(strings.ToLower(halfWidth(name)), "(")
	name = strings.Trim(name, "*_. ")
	switch {
	case isOneOf(name, whiteWords):
		return whiteColumn
	case isOneOf(name, blackWords):
		return blackColumn
	case name == "", isOneOf(name, numberHeads):
		return numberColumn
	case isOneOf(strings.TrimSuffix(name, "s"), noteHeads):
		return noteColumn
	}
	return unknownColumn
}

var errLoneSide = fault.New("loneSide", "the table has a column for only one side: want White and Black")

// readTable returns the table that line is the head of, or nil.
func readTable(line string) *table {
	if strings.Contains(line, "{") {
		return nil // The names of columns are in a comment.
	}
	for _, separator := range []byte("\t;,|") {
		if strings.IndexByte(line, separator) < 0 || mentionsMove(line) {
			continue
		}
		t := &table{separator: separator}
		names, _ := t.cells(line)
		var count [noteColumn + 1]int
		for _, name := range names {
			c := columnNamed(name)
			t.columns = append(t.columns, c)
			count[c]++
		}
		t.bothSides = count[whiteColumn] == 1 && count[blackColumn] == 1
		t.oneSided = count[whiteColumn]+count[blackColumn] == 1 && count[unknownColumn] == 0 && names[len(names)-1] != ""
		if count[unknownColumn] > 0 {
			t.title = line
		}
		if t.bothSides && count[numberColumn] == 0 && t.columns[0] == unknownColumn {
			t.columns[0] = numberColumn
		}
		// "My game, notes" is a title.
		if t.bothSides || t.oneSided || count[noteColumn] > 0 && (len(names) > 2 || count[unknownColumn] == 0) {
			return t
		}
	}
	return nil
}

// row returns the row at the start of text as a line of moves, and its length in
// text. That is 0 if there is no table, or if the line does not fit its columns.
func (t *table) row(text string) (line string, size int) {
	if t == nil {
		return "", 0
	}
	cells, size := t.cells(text)
	var (
		number  string
		moves   []string
		remarks string
		stray   bool // words stand where none belong
	)
	if t.bothSides {
		moves = make([]string, 2)
	}
	for i, cell := range cells {
		c := numberColumn
		if i < len(t.columns) {
			c = t.columns[i]
		}
		digits := strings.TrimSuffix(strings.TrimSuffix(halfWidth(cell), ".0"), ".")
		switch {
		case cell == "":
		case c == noteColumn, c == unknownColumn && t.bothSides:
			remarks += " " + asRemark(cell)
		case !t.bothSides:
			moves = append(moves, toNotation(cell))
		case c != numberColumn:
			moves[c-whiteColumn] = toNotation(cell)
		case i < len(t.columns) && number == "" && span(digits, "0123456789") == len(digits):
			number = digits
		case mentionsMove(cell) || countTokens(cell).onlyNotation():
			return "", 0
		default:
			remarks, stray = remarks+" "+asRemark(cell), true
		}
	}
	played := slices.ContainsFunc(moves, func(cell string) bool { return countTokens(cell).onlyNotation() })
	if len(cells) < 2 || !played && (stray || number == "" && strings.Join(moves, "") != "") {
		return "", 0
	}
	if t.bothSides {
		return t.pair(number, moves[0], moves[1]) + remarks, size
	}
	return strings.Join(moves, " ") + remarks, size
}

// pair writes White's move and Black's. It always numbers them, so that an empty
// cell shows as a missing move.
func (t *table) pair(number, white, black string) string {
	if white+black == "" {
		return ""
	}
	if t.rows++; number == "" {
		number = strconv.Itoa(t.rows)
	}
	switch {
	case white == "":
		return number + "... " + black
	case lex(white).kind == numberToken:
		return white + " " + black
	}
	return number + ". " + white + " " + black
}

// cellBrace stands for a cell's } inside the comment that is made of it. Plain text has no
// control character of its own.
const cellBrace = "\x01"

// asRemark writes a cell beside the moves as a result, a variation or a comment.
func asRemark(cell string) string {
	switch t, found := lex(cell), countTokens(cell); {
	case t.kind == resultToken && t.size == len(cell) && cell != "*":
		return cell
	case found.onlyNotation() && found.names > 0 && !strings.ContainsAny(cell, "(){"):
		return "(" + cell + ")"
	}
	return "{" + strings.ReplaceAll(cell, "}", cellBrace) + "}"
}

// cells splits the row at the start of text, and returns its length without the line
// end. It is not left to encoding/csv, which would add to the page's download, and
// lets one stray quote swallow the rows after it.
func (t *table) cells(text string) (cells []string, size int) {
	for ends := string([]byte{t.separator, '\n'}); len(cells) < maxColumns; size++ {
		quoted, skip := t.quotedCell(text[size:])
		size += skip
		end := strings.IndexAny(text[size:], ends)
		if end < 0 {
			end = len(text) - size
		}
		cells = append(cells, record.OneLine(quoted+text[size:size+end]))
		if size += end; size == len(text) || text[size] == '\n' {
			return cells, size
		}
	}
	return nil, 0
}

// quotedCell reads a cell in quotes, within which a quote is doubled. It may go on
// over lines, unless they look like rows. Its size is 0 if there is none.
func (t *table) quotedCell(text string) (cell string, size int) {
	const longest = 4096
	start := span(text, " ") + 1
	if !strings.HasPrefix(text[start-1:], `"`) {
		return "", 0
	}
	for i := start; i < min(len(text), start+longest); i++ {
		switch {
		case strings.HasPrefix(text[i:], `""`):
			i++
		case text[i] == '"':
			return strings.ReplaceAll(text[start:i], `""`, `"`), i + 1
		case text[i] == '\n':
			next := lineAhead(text[i+1:])
			if strings.IndexByte(next, t.separator) >= 0 && countTokens(strings.ReplaceAll(next, "\t", " ")).mostlyMoves() {
				return "", 0
			}
		}
	}
	return "", 0
}

// withoutEmptyCells returns a line of words less the empty cells with which a spreadsheet
// fills it out to the width of its table.
func withoutEmptyCells(line string) string {
	for _, separator := range []byte(",;|") {
		t := &table{separator: separator}
		trimmed := strings.TrimRight(line, string(separator)+" ")
		cells, _ := t.cells(trimmed)
		if cells != nil && (strings.IndexByte(line[len(trimmed):], separator) >= 0 || len(cells) > 1 && slices.Contains(cells, "")) {
			return strings.Join(slices.DeleteFunc(cells, func(cell string) bool { return cell == "" }), string(separator)+" ")
		}
	}
	return line
}
