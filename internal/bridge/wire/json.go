package wire

import (
	"fmt"
	"strconv"
)

// AppendJSON appends a tree that has no bytes in it, as JSON. The page parses one text far sooner
// than Go can build the same values in JavaScript one by one.
func AppendJSON(text []byte, tree any) []byte {
	switch v := tree.(type) {
	case nil:
		return append(text, "null"...)
	case bool:
		return strconv.AppendBool(text, v)
	case float64:
		return strconv.AppendFloat(text, v, 'g', -1, 64)
	case string:
		return appendString(text, v)
	case []any:
		text = append(text, '[')
		for _, item := range v {
			text = append(AppendJSON(text, item), ',')
		}
		return closed(text, ']')
	case map[string]any:
		text = append(text, '{')
		for name, item := range v {
			text = append(AppendJSON(append(appendString(text, name), ':'), item), ',')
		}
		return closed(text, '}')
	}
	panic(fmt.Sprintf("a %T cannot cross to the page", tree))
}

// closed ends a list or an object, in the place of its last comma.
func closed(text []byte, bracket byte) []byte {
	if text[len(text)-1] == ',' {
		text = text[:len(text)-1]
	}
	return append(text, bracket)
}

// appendString leaves bytes that are not UTF-8 for the page to replace.
func appendString(text []byte, s string) []byte {
	const hex = "0123456789abcdef"
	text = append(text, '"')
	for _, c := range []byte(s) {
		if c < ' ' || c == '"' || c == '\\' {
			text = append(text, '\\', 'u', '0', '0', hex[c/16], hex[c%16])
		} else {
			text = append(text, c)
		}
	}
	return append(text, '"')
}
