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
	points := ReadingOrder(rules.Variant)
	fields := []string{linkVersion, swapWords(rules.Name(), longForm)}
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

var readingOrders = func() (points [][]morris.Point) {
	for _, v := range morris.Variants() {
		points = append(points, slices.Concat(v.Board().Ranks()...))
	}
	return points
}()

// ReadingOrder returns a board's points rank by rank from the top left, which is how a link
// letters them. The caller must not change the list.
func ReadingOrder(v morris.Variant) []morris.Point { return readingOrders[v] }

// A link shortens the words of a rule set's name: nine-fly-50 becomes 9f50. Each pair is a
// word and its short form.
var shortWords = [...][2]string{
	{"nine-", "9"}, {"six-", "6"}, {"twelve-", "12"}, {"morabaraba-", "m"}, {"lasker-", "l"}, {"fly-", "f"}, {"nofly-", "s"},
}

// shortEndings are the same for the words after the draw limit, the last first.
var shortEndings = [...][2]string{{"-repetition", "r"}, {"-takefrommills", "t"}}

// The two forms of a word, as indexes into its pair.
const longForm, shortForm = 0, 1

// swapWords replaces the words at each end of text, which are in one form, by the other.
func swapWords(text string, form int) string {
	var start, end string
	for _, pair := range shortWords {
		if rest, ok := strings.CutPrefix(text, pair[form]); ok {
			start, text = start+pair[1-form], rest
		}
	}
	for _, pair := range shortEndings {
		if rest, ok := strings.CutSuffix(text, pair[form]); ok {
			text, end = rest, pair[1-form]+end
		}
	}
	return start + text + end
}

// linkPosition swaps each sign of a position for a letter, or each such letter for its sign,
// because messengers end a link at a sign.
func linkPosition(text string) string {
	const pairs = ".e/r s-t"
	return strings.Map(func(r rune) rune {
		if i := strings.IndexRune(pairs, r); i >= 0 {
			return rune(pairs[i^1])
		}
		return r
	}, text)
}

// linkCheck returns the checksum that tells a link which lost its end from a link to a shorter game.
func linkCheck(body string) string { return checkField(adler32.Checksum([]byte(body))) }

func checkField(sum uint32) string { return strconv.FormatUint(uint64(sum), 36) }

// ParseGameLink reads what [Record.Link] wrote, with or without an address before it. After an &
// the page may have added how it shows the game, which is passed over. It refuses a study's link,
// which keeps DEFLATE out of the WebAssembly that a game waits for.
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

// linkBody verifies a link's checksum, and returns the fields before it.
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
	end := strings.LastIndexByte(text, '-')
	if end < 0 || linkCheck(text[:end]) != text[end+1:] {
		return "", ErrLinkDamaged
	}
	return text[:end], nil
}

// readLinkFields reads the rules, any position, the moves and the result. It is
// lenient: its caller writes the link again and compares.
func readLinkFields(fields []string) (r Record, ok bool) {
	if len(fields) < 3 {
		return r, false
	}
	rules, err := morris.ParseRules(swapWords(fields[0], shortForm))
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
	points := ReadingOrder(g.Rules().Variant)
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
		if err != nil || letters != "" && TooQuiet(g) {
			return false
		}
	}
	return true
}

// CutLink returns the fields of a link, given the text after its [LinkPrefix], and what
// follows them. A mail program may have wrapped the link, so it is joined piece by piece
// until its checksum is right. If that never happens, the link is the first piece.
func CutLink(text string) (fields, rest string) {
	cutPiece := func(text string) (piece, rest string) {
		rest = strings.TrimLeft(text, alphanumerics+"-")
		return text[:len(text)-len(rest)], rest
	}
	var (
		joined []byte
		summed int // how much of that is in sum: all before its last dash
		sum    = adler32.New()
	)
	for rest = text; ; {
		var piece string
		if piece, rest = cutPiece(strings.TrimLeft(rest, " \n>=")); piece == "" {
			return cutPiece(text)
		}
		joined = append(joined, piece...)
		if dash := strings.LastIndexByte(piece, '-'); dash >= 0 {
			end := len(joined) - len(piece) + dash
			_, _ = sum.Write(joined[summed:end]) // A hash never fails.
			summed = end
		}
		if summed > 0 && string(joined[summed+1:]) == checkField(sum.Sum32()) {
			return string(joined), rest
		}
	}
}
