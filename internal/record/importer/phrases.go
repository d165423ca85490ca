package importer

import "strings"

// A phrase is words that stand for a sign of the notation, or that only introduce a move.
type phrase struct {
	words      string // in lower case, with single spaces
	sign       string
	afterPoint bool // it counts only straight after a point, or at the start of a line
	slide      bool // it counts only before a slide
}

// phrases has GoldToken's "Place to f6, take c4", and what players write for the same.
// GoldToken's slide, "d6 -> d5", is notation already. Of two with the same start, the longer is first.
// GoldToken's form is taken from Sanmill's importer, and has not been tried on a real export.
var phrases = [...]phrase{
	{words: "place to"}, {words: "place at"}, {words: "place on"}, {words: "place"},
	{words: "move from", slide: true}, {words: "move", slide: true},
	{words: "to", sign: "-", afterPoint: true},
	{words: "and take", sign: "x", afterPoint: true},
	{words: "take", sign: "x", afterPoint: true},
	{words: "takes", sign: "x", afterPoint: true},
}

// withoutPhrases rewrites moves in words as notation. The same words are common in remarks,
// so its callers keep the result only if it looks like moves.
func withoutPhrases(text string) string {
	var notation strings.Builder
	copied, afterPoint := 0, true
	for i := 0; i < len(text); {
		word := wordAt(text[i:])
		if word == "" {
			afterPoint = afterPoint && span(text[i:i+1], ` ,;"`) > 0
			i++
			continue
		}
		if p, size := phraseAt(text[i:], afterPoint); size > 0 {
			before := text[copied:i]
			if p.sign != "" {
				before = strings.TrimRight(before, " ,")
			}
			notation.WriteString(before + p.sign)
			i, copied, afterPoint = i+size, i+size, false
			continue
		}
		i, afterPoint = i+len(word), isPointLike(word)
	}
	if copied == 0 {
		return text
	}
	return notation.String() + text[copied:]
}

// phraseAt returns the phrase at the start of text, and its length up to the point that
// follows it, mistyped or not. That is 0 if there is none.
func phraseAt(text string, afterPoint bool) (found phrase, size int) {
	if isDigit(text, 0) || isDigit(text, 1) { // a number or a point, like nearly every word of a record
		return phrase{}, 0
	}
	for _, p := range phrases {
		rest, ok := cutWords(text, p.words)
		if !ok || p.afterPoint && !afterPoint || !isPointLike(wordAt(rest)) {
			continue
		}
		next := trimLeft(rest[len(wordAt(rest)):], " ")
		if _, joined := cutWords(next, "to"); !p.slide || joined || span(next, dashes) > 0 {
			return p, len(text) - len(rest)
		}
	}
	return phrase{}, 0
}

func isPointLike(word string) bool { return lex(word).kind == nameToken || looksLikeMove(word) }

// cutWords returns what follows words and their spaces, if text starts with them in either case.
func cutWords(text, words string) (rest string, ok bool) {
	for words != "" { // In the page an iterator is not inlined, and would allocate for every word of a file.
		var word string
		word, words, _ = strings.Cut(words, " ")
		if len(text) <= len(word) || text[len(word)] != ' ' || !strings.EqualFold(text[:len(word)], word) {
			return "", false
		}
		text = trimLeft(text[len(word):], " ")
	}
	return text, true
}

// wordAt returns the letters and digits at the start of text.
func wordAt(text string) string {
	if end := strings.IndexFunc(text, separatesWords); end >= 0 {
		return text[:end]
	}
	return text
}
