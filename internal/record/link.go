package record

import (
	"errors"
	"hash/adler32"
	"slices"
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// LinkPrefix starts the part of a link that holds a game. Browsers do not send
// that part to the server.
const LinkPrefix = "#game="

const (
	linkVersion = "1"
	linkResults = "uwbd" // indexed by morris.Result
)

// The reasons for which [ParseLink] refuses a link.
var (
	ErrLinkDamaged = fault.New("linkDamaged", "the link is damaged or cut short")
	ErrLinkVersion = fault.New("linkVersion", "the link was made by a newer version of Morris")
)

// Link returns the text to put after the page's address to share the game: its
// rules, start, moves and result. Tags and comments stay private. To share a
// position, link a game that starts there and has no moves.
func (r Record) Link() string {
	start := r.Game.PositionAt(0)
	rules := start.Rules()
	points := readingOrder[rules.Variant]
	fields := []string{linkVersion, linkRules(rules)}
	if start != rules.Start() {
		fields = append(fields, "p"+linkPosition(start.String()))
	}
	moves := []byte{'m'}
	for _, m := range r.Game.Moves() {
		for _, point := range [...]morris.Point{m.From, m.To, m.Take} {
			if point != morris.NoPoint {
				moves = append(moves, 'a'+byte(slices.Index(points, point)))
			}
		}
	}
	body := strings.Join(append(fields, string(moves), string(linkResults[r.Result()])), "-")
	return LinkPrefix + body + "-" + linkCheck(body)
}

// linkPosition swaps the characters of a position that a link should not have
// for ones that no messenger mangles, and back.
func linkPosition(text string) string {
	const pairs = ".e/r s-t"
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(pairs, r); i >= 0 {
			return rune(pairs[i^1])
		}
		return r
	}, text)
}

// linkCheck tells a link that lost its end from one to a shorter game.
func linkCheck(body string) string { return checkField(adler32.Checksum([]byte(body))) }

func checkField(sum uint32) string { return strconv.FormatUint(uint64(sum), 36) }

// passesCheck reports whether the fields of a link end in their check.
func passesCheck(fields string) bool {
	end := strings.LastIndexByte(fields, '-')
	return end >= 0 && linkCheck(fields[:end]) == fields[end+1:]
}

// ParseLink reads what [Record.Link] or [Record.StudyLink] wrote, with or without an
// address before it. After an & the page may have added how it shows the game, which is
// passed over.
func ParseLink(link string) (Record, error) {
	switch text, err := inflateStudy(link); {
	case err != nil:
		return Record{}, err
	case text != nil:
		return readStudy(text)
	}
	return ParseGameLink(link)
}

// ParseGameLink is ParseLink for a program that has no room for the reader of texts. It
// refuses a study's link.
func ParseGameLink(link string) (Record, error) {
	body, err := linkBody(link)
	if err != nil {
		return Record{}, err
	}
	const mostFields = 5
	r, ok := readLinkFields(strings.SplitN(body, "-", mostFields)[1:])
	// Each game has one link, so anything else is damage that the check missed.
	if !ok || r.Link() != LinkPrefix+body+"-"+linkCheck(body) {
		return Record{}, ErrLinkDamaged
	}
	return r, nil
}

// linkBody returns the fields of a link that passes its check, less that.
func linkBody(link string) (string, error) {
	if len(link) > MaxSize {
		return "", ErrTooLarge
	}
	_, text, _ := strings.Cut(link, LinkPrefix)
	text, _, _ = strings.Cut(text, "&")
	text = strings.TrimRight(text, ".,;:!?)>\"' \r\n") // from the sentence around it
	version, _, _ := strings.Cut(text, "-")
	if n, err := strconv.Atoi(strings.TrimPrefix(version, "s")); err == nil && n > 1 {
		return "", ErrLinkVersion
	}
	if !passesCheck(text) {
		return "", ErrLinkDamaged
	}
	return text[:strings.LastIndexByte(text, '-')], nil
}

// readLinkFields reads the rules, any position, the moves and the result. It is
// lenient: its caller writes the link again and compares.
func readLinkFields(fields []string) (r Record, ok bool) {
	if len(fields) < 3 {
		return r, false
	}
	rules, err := parseLinkRules(fields[0])
	if err != nil {
		return r, false
	}
	start := rules.Start()
	if position, given := strings.CutPrefix(fields[1], "p"); given {
		if start, err = rules.ParsePosition(linkPosition(position)); err != nil {
			return r, false
		}
	}
	r.Game = morris.NewGame(start)
	if !playLetters(r.Game, strings.TrimPrefix(fields[len(fields)-2], "m")) {
		return r, false
	}
	result := strings.Index(linkResults, fields[len(fields)-1])
	if result >= 0 && !r.Game.Over() {
		r.Stated = morris.Result(result)
	}
	return r, result >= 0
}

// playLetters plays moves written as one letter for each point. The position
// says how many points the next move has.
func playLetters(g *morris.Game, letters string) bool {
	points := readingOrder[g.Rules().Variant]
	next := func() morris.Point {
		if letters == "" {
			return morris.NoPoint
		}
		i := int(letters[0] - 'a')
		if letters = letters[1:]; i >= len(points) {
			return morris.NoPoint
		}
		return points[i]
	}
	for letters != "" {
		m := morris.Move{To: next()}
		if p := g.Position(); p.Stones(p.Turn()).Has(m.To) {
			m.From, m.To = m.To, next()
		}
		err := g.Play(m)
		if errors.Is(err, morris.ErrMustTake) {
			m.Take = next()
			err = g.Play(m)
		}
		if err != nil || letters != "" && tooQuiet(g) {
			return false
		}
	}
	return true
}
