package importer

import (
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/morris"
	"example.com/morris/internal/record"
)

// A token is the smallest piece of the move text.
type token struct {
	kind   tokenKind
	size   int           // in bytes
	number int           // of a numberToken or a digitsToken
	result morris.Result // of a resultToken
}

type tokenKind uint8

const (
	wordToken   tokenKind = iota // anything that is not notation
	endToken                     // the end of the text
	nameToken                    // a letter and a digit, d6, or Sanmill's ring and point, (2,1)
	digitsToken                  // a PlayOK point, or a move number without its dot
	numberToken                  // a move number: 17. or 17... or 17) or 17:
	dashToken                    // joins the points of a slide, or separates two moves
	dotsToken                    // the ... that stands for White's move before one of Black's
	takeToken                    // x, × or /x, or the dash of Sanmill's -(2,1)
	fillerToken                  // a bullet, a quotation mark or a separator
	markToken                    // a mark such as ?! or $2
	resultToken
)

const (
	dashes  = "-‐‑‒–—−→"
	dots    = ".…"
	blanks  = " \n,"
	fillers = record.Quotes + "«»'‘’`/|>•◦▪‣·●○■"

	// maxDigits keeps a number within an int32.
	maxDigits = 9

	// longestWord cuts a word short, in bytes, so that looking at the next token
	// costs little even in a text without blanks.
	longestWord = 128
)

// lex returns the token at the start of text, which starts with no blank.
func lex(text string) token {
	if text == "" {
		return token{kind: endToken}
	}
	if startsWithLetter(text) && isDigit(text, 1) && takeSize(text) == 0 && endsPoint(text[2:]) {
		return token{kind: nameToken, size: 2}
	}
	if strings.HasPrefix(text, "**") { // Markdown's bold type
		return token{kind: fillerToken, size: span(text, "*")}
	}
	if t, ok := lexResult(text); ok {
		return t
	}
	if isDigit(text, 0) {
		return lexNumber(text)
	}
	if isSanmillPoint(text) {
		return token{kind: nameToken, size: len("(2,1)")}
	}
	if text[0] == '-' && isSanmillPoint(text[1:]) {
		return token{kind: takeToken, size: 1}
	}
	if n := span(text, dashes); n > 0 {
		return token{kind: dashToken, size: n + span(text[n:], ">")}
	}
	if n := span(text, dots); n > 0 {
		return token{kind: dotsToken, size: n}
	}
	if n := markSize(text); n > 0 {
		return token{kind: markToken, size: n}
	}
	if n := takeSize(text); n > 0 {
		return token{kind: takeToken, size: n}
	}
	if n := span(text, fillers); n > 0 {
		return token{kind: fillerToken, size: n}
	}
	return lexWord(text)
}

func lexWord(text string) token {
	text = text[:min(len(text), longestWord)]
	_, first := utf8.DecodeRuneInString(text)
	if n := strings.IndexAny(text[first:], blanks+";|"); n >= 0 {
		return token{kind: wordToken, size: first + n}
	}
	return token{kind: wordToken, size: len(text)}
}

func lexNumber(text string) token {
	n := span(text, "0123456789")
	fraction := strings.HasPrefix(text[n:], "/") && isDigit(text, n+1) // or a date
	if n > maxDigits || fraction || !endsPoint(text[n:]) {
		return lexWord(text)
	}
	number, _ := strconv.Atoi(text[:n]) // at most maxDigits digits
	if strings.HasPrefix(text[n:], ")") || strings.HasPrefix(text[n:], ": ") {
		return token{kind: numberToken, size: n + 1, number: number}
	}
	// PlayOK's lines wrap anywhere, so even before the dot.
	dot := n + span(text[n:], " \n")
	if strings.HasPrefix(text[dot:], ".") && !strings.HasPrefix(text[dot:], "..") {
		return token{kind: numberToken, size: dot + 1, number: number}
	}
	if span(text[n:], dots) > 0 {
		return token{kind: numberToken, size: n, number: number}
	}
	return token{kind: digitsToken, size: n, number: number}
}

var scores = [...]struct {
	white, black string
	result       morris.Result
}{
	{"1", "0", morris.WhiteWins},
	{"0", "1", morris.BlackWins},
	{"1/2", "1/2", morris.Draw},
	{"½", "½", morris.Draw},
	{"0.5", "0.5", morris.Draw},
}

// lexResult reads *, or two scores joined by a dash or a colon. None of them is
// a PlayOK slide, which has no point 0.
func lexResult(text string) (token, bool) {
	if text[0] == '*' {
		return token{kind: resultToken, size: 1}, true
	}
	for i := range scores {
		score := &scores[i]
		if text[0] != score.white[0] {
			continue
		}
		rest, ok := strings.CutPrefix(text, score.white)
		if !ok {
			continue
		}
		rest = trimLeft(rest, " ")
		joint := span(rest, dashes+":")
		rest, ok = strings.CutPrefix(trimLeft(rest[joint:], " "), score.black)
		if ok && joint > 0 && !isDigit(rest, 0) {
			return token{kind: resultToken, size: len(text) - len(rest), result: score.result}, true
		}
	}
	return token{}, false
}

// isSanmillPoint reports whether text starts with one of Sanmill's older points.
func isSanmillPoint(text string) bool {
	return len(text) >= len("(2,1)") && text[0] == '(' && text[2] == ',' && text[4] == ')' &&
		text[1] >= '1' && text[1] <= '3' && text[3] >= '1' && text[3] <= '8'
}

// takeSize returns the length of the sign for a capture at the start of text.
func takeSize(text string) int {
	rest := text
	if strings.HasPrefix(rest, "/") {
		rest = trimLeft(rest[1:], " \n")
	}
	sign, size := utf8.DecodeRuneInString(rest)
	if sign != 'x' && sign != 'X' && sign != '×' {
		return 0
	}
	if rest = rest[size:]; startsWithLetter(rest) && !isDigit(rest, 1) {
		return 0 // a word that starts with x
	}
	return len(text) - len(rest)
}

// endsPoint reports whether a point may be followed directly by rest.
func endsPoint(rest string) bool {
	return !isDigit(rest, 0) && (!startsWithLetter(rest) || takeSize(rest) > 0)
}

// tokens yields each token of text, with the text from there on.
func tokens(text string) iter.Seq2[token, string] {
	return func(yield func(token, string) bool) {
		for rest := trimLeft(text, blanks); rest != ""; {
			t := lex(rest)
			if !yield(t, rest) {
				return
			}
			rest = trimLeft(rest[t.size:], blanks)
		}
	}
}

// firstToken returns the first token of text, after any bullets or quotation marks.
func firstToken(text string) token { return lex(trimLeft(text, blanks+fillers)) }

func (t token) isNumber(n int) bool { return t.kind == numberToken && t.number == n }

func (t token) isNumeral() bool {
	return t.kind == digitsToken && t.number >= 1 && t.number <= maxNumeral
}

// span returns the length of the run of chars at the start of text.
func span(text, chars string) int {
	if text == "" || strings.IndexByte(chars, text[0]) < 0 {
		return 0 // the usual case, which TrimLeft is slow to find
	}
	return len(text) - len(strings.TrimLeft(text, chars))
}

// trimLeft is [strings.TrimLeft], with the quick way out that span has.
func trimLeft(text, chars string) string { return text[span(text, chars):] }

func isDigit(text string, i int) bool { return i < len(text) && text[i] >= '0' && text[i] <= '9' }

func startsWithLetter(text string) bool {
	return text != "" && text[0]|0x20 >= 'a' && text[0]|0x20 <= 'z'
}

// markSize returns the length of the mark such as ?! or $2 that text starts with, or 0.
func markSize(text string) int {
	if strings.HasPrefix(text, "$") && isDigit(text, 1) {
		return 1 + span(text[1:], "0123456789")
	}
	return span(text, "?!+#=‼⁇⁈⁉")
}

// isMark reports whether a whole word is a mark. Those with a dash or a slash count only so,
// as the same signs also join points and separate moves.
func isMark(word string) bool {
	switch word {
	case "+-", "-+", "+/-", "-/+", "+/=", "=/+":
		return true
	}
	return word != "" && markSize(word) == len(word)
}
