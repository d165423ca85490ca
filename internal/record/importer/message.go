package importer

import (
	"iter"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// MaxStudies is the most bytes that the study links of one input may hold together. A link
// may inflate to hundreds of times its length, so [record.MaxSize] does not bound the work.
const MaxStudies = 5 * record.MaxStudy

// ErrLongStudies refuses more than [MaxStudies].
var ErrLongStudies = fault.New("longStudies", "the linked studies are together longer than %d characters: open fewer at a time", MaxStudies)

// isMessage reports whether text is a message whose games are its links. That it has a link
// is not enough, since a record may have one in a tag or a remark. One move does not make it
// a record either, since a message may name the last move.
func isMessage(text string) bool {
	if !strings.Contains(text, record.LinkPrefix) {
		return false
	}
	s := newScanner(text)
	err := s.next()
	raw := s.game
	tagged := len(raw.tags) > 0 && (len(raw.moves) > 0 || raw.resultLine > 0) ||
		slices.ContainsFunc(raw.tags, func(tag record.WrittenTag) bool { return record.IsReserved(tag.Name) })
	listed := err == nil && len(raw.moves) > 1 && raw.firstNumber <= 1
	return !tagged && !listed
}

// linksIn yields the game of each link in a message. A link that is repeated, as
// in a quoted reply, counts once.
func linksIn(text string) iter.Seq2[record.Record, error] {
	var (
		links []string
		seen  = map[string]bool{}
		words rawGame
	)
	for more := true; more; {
		var before, fields string
		if before, text, more = strings.Cut(text, record.LinkPrefix); more {
			before = before[:strings.LastIndexAny(before, " \n")+1] // less the link's address
			fields, text = record.CutLink(text)
		}
		for line := range strings.Lines(before) {
			if mentionsMove(line) {
				words.noteRemark(line)
			}
		}
		if more && !seen[fields] {
			links, seen[fields] = append(links, record.LinkPrefix+fields), true
		}
	}
	size := 0
	for _, link := range links { // before any is replayed
		study, err := record.StudyText(link)
		if size += len(study); size > MaxStudies {
			err = ErrLongStudies
		}
		if err != nil {
			return only(record.Record{}, err)
		}
	}
	return func(yield func(record.Record, error) bool) {
		for i, link := range links {
			r, err := ParseLink(link)
			if i == 0 {
				r.Notes = append(r.Notes, words.notes...)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}

// ParseLink reads the link of a game or of a study. A study may be in any notation, since another
// program may have made its link.
func ParseLink(link string) (record.Record, error) {
	study, err := record.StudyText(link)
	switch {
	case err != nil:
		return record.Record{}, err
	case study == "":
		return record.ParseGameLink(link)
	}
	for r, err := range gamesIn(record.Plain(study), morris.DefaultRules()) {
		if err == nil {
			return r, nil
		}
	}
	return record.Record{}, record.ErrLinkDamaged
}
