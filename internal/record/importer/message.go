package record

import (
	"hash/adler32"
	"iter"
	"strings"
)

// isMessage reports whether text has links, and they are its games. A record may
// have a link too, in a tag or a remark, and a message may name the last move.
func isMessage(text string) bool {
	if !strings.Contains(text, LinkPrefix) {
		return false
	}
	s := newScanner(text)
	err := s.next()
	d := s.draft
	tagged := len(d.tags) > 0 || len(d.others) > 0 && (len(d.moves) > 0 || d.resultLine > 0)
	listed := err == nil && len(d.moves) > 1 && d.firstNumber <= 1
	return !tagged && !listed
}

// linksIn yields the game of each link in a message. A link that is repeated, as
// in a quoted reply, counts once.
func linksIn(text string) iter.Seq2[Record, error] {
	var (
		links []string
		seen  = map[string]bool{}
		words draft
	)
	for more := true; more; {
		var before, fields string
		if before, text, more = strings.Cut(text, LinkPrefix); more {
			before = before[:strings.LastIndexAny(before, " \n")+1] // less the link's address
			fields, text = cutLink(text)
		}
		for line := range strings.Lines(before) {
			if mentionsMove(line) {
				words.noteRemark(line)
			}
		}
		if more && !seen[fields] {
			links, seen[fields] = append(links, fields), true
		}
	}
	if err := checkStudies(links); err != nil {
		return only(Record{}, err)
	}
	return func(yield func(Record, error) bool) {
		for i, fields := range links {
			r, err := ParseLink(LinkPrefix + fields)
			if i == 0 {
				r.Notes = append(r.Notes, words.notes...)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}

// cutLink returns the fields of the link at the start of text, and what follows.
// A mail program may have wrapped the link, so its check says where it ends. If
// none passes, it ends with its first piece.
func cutLink(text string) (fields, rest string) {
	const (
		alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
		breaks   = " \n>="
	)
	var (
		joined []byte
		body   int // how much of that is before its last dash, and in sum
		sum    = adler32.New()
	)
	for rest = past(text, breaks); span(rest, alphabet) > 0; rest = past(rest, breaks) {
		piece := rest[:span(rest, alphabet)]
		joined, rest = append(joined, piece...), rest[len(piece):]
		if dash := strings.LastIndexByte(piece, '-'); dash >= 0 {
			end := len(joined) - len(piece) + dash
			_, _ = sum.Write(joined[body:end]) // A hash takes everything.
			body = end
		}
		if body > 0 && string(joined[body+1:]) == checkField(sum.Sum32()) {
			return string(joined), rest
		}
	}
	first := span(text, alphabet)
	return text[:first], text[first:]
}
