package record

import "strings"

// Quotes are the marks that may stand around a tag's value. Word processors make them curly.
const Quotes = `"“”„`

// A Tag is a named fact about a game, such as who played White.
type Tag struct{ Name, Value string }

const alphanumerics = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

func isTagName(name string) bool { return name != "" && strings.Trim(name, alphanumerics+"_") == "" }

// writeTag escapes the quotes that could end the tag early, so that a player's name
// cannot add tags or moves.
func writeTag(text *strings.Builder, name, value string) {
	text.WriteString("[" + name + ` "`)
	for i, r := range value {
		if r == '"' || strings.ContainsRune(Quotes, r) && strings.HasPrefix(strings.TrimLeft(value[i+len("“"):], " "), "]") {
			text.WriteByte('\\')
		}
		text.WriteRune(r)
	}
	text.WriteString("\"]\n")
}

// CutTag reads the [Name "value"] that text starts with. The quotes may be missing.
func CutTag(text string) (tag Tag, rest string, ok bool) {
	body := strings.TrimLeft(text[1:], " ")
	end := strings.IndexAny(body, " \n]\"“„")
	if end <= 0 || !isTagName(body[:end]) {
		return Tag{}, "", false
	}
	value, rest, ok := tagValue(strings.TrimLeft(body[end:], " "))
	return Tag{body[:end], value}, rest, ok
}

// tagValue reads a value and the bracket after it. A quote closes the value
// only before that bracket, since not every program escapes the others.
func tagValue(text string) (value, rest string, ok bool) {
	var (
		built           strings.Builder
		quoted, escaped bool
	)
	for i, r := range text {
		isQuote := strings.ContainsRune(Quotes, r)
		switch {
		case r == '\n':
			return "", "", false
		case escaped:
			escaped = false
		case i == 0 && isQuote:
			quoted = true
			continue
		case r == '\\' && (strings.HasPrefix(text[i+1:], `\`) || strings.IndexAny(text[i+1:min(i+4, len(text))], Quotes) == 0):
			escaped = true
			continue
		case r == ']' && !quoted:
			return strings.TrimSpace(built.String()), text[i+1:], true
		case isQuote && quoted:
			if rest, ok := strings.CutPrefix(strings.TrimLeft(text[i+len(string(r)):], " "), "]"); ok {
				return built.String(), rest, true
			}
		}
		built.WriteRune(r)
	}
	return "", "", false
}
