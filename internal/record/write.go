package record

import (
	"strconv"
	"strings"

	"example.com/morris"
)

// lineWidth is where the moves wrap.
const lineWidth = 79

// String writes the record in the project's form, which replays by itself. It
// leaves out tags that are reserved or have a name that could not be read back.
func (r Record) String() string {
	var text strings.Builder
	for _, tag := range r.Tags {
		if isTagName(tag.Name) && reservedTag(tag.Name) == "" {
			writeTag(&text, tag)
		}
	}
	for _, tag := range r.reservedTags() {
		writeTag(&text, tag)
	}
	text.WriteByte('\n')
	r.writeMoves(&wrapper{text: &text})
	text.WriteByte('\n')
	return text.String()
}

func (r Record) reservedTags() []Tag {
	start := r.Game.PositionAt(0)
	tags := append([]Tag{{"Result", r.Result().String()}}, ruleTags(start.Rules())...)
	if start != start.Rules().Start() {
		tags = append(tags, Tag{"Position", start.String()})
	}
	return append(tags, Tag{"MorrisFormat", formatVersion})
}

// writeTag escapes whatever could end the tag early, so that a player's name
// cannot add tags or moves.
func writeTag(text *strings.Builder, tag Tag) {
	text.WriteString("[" + tag.Name + ` "`)
	value := plain(tag.Value)
	for i, r := range value {
		switch {
		case r == '\n', r == '\t':
			r = ' '
		case r == '\\', r == '"':
			text.WriteByte('\\')
		case strings.ContainsRune("“”„", r) && strings.HasPrefix(past(value[i+len("“"):], " \t\n"), "]"):
			text.WriteByte('\\')
		}
		text.WriteRune(r)
	}
	text.WriteString("\"]\n")
}

func (r Record) writeMoves(w *wrapper) {
	comments := r.Comments
	writeComments := func(after int) (wrote bool) {
		for ; len(comments) > 0 && (comments[0].After <= after || after == r.Game.Len()); comments = comments[1:] {
			// The form has no escape for a brace.
			for word := range strings.FieldsSeq("{" + oneLine(strings.ReplaceAll(plain(comments[0].Text), "}", ")")) + "}") {
				w.write(word)
			}
			wrote = true
		}
		return wrote
	}
	for i, m := range r.Game.Moves() {
		interrupted := writeComments(i)
		switch number := strconv.Itoa(moveNumber(r.Game, i)); {
		case r.Game.PositionAt(i).Turn() == morris.White:
			w.reserve(len(number) + len(". d6-d5xc3 d6-d5xc3"))
			w.write(number + ". " + m.String())
		case i == 0 || interrupted:
			w.write(number + "... " + m.String())
		default:
			w.write(m.String())
		}
	}
	writeComments(r.Game.Len())
	w.write(r.Result().String())
}

// A wrapper writes words in lines of at most lineWidth bytes.
type wrapper struct {
	text   *strings.Builder
	column int
}

// reserve starts a new line unless this one has room for so many bytes.
func (w *wrapper) reserve(size int) {
	if w.column > 0 && w.column+1+size > lineWidth {
		w.text.WriteByte('\n')
		w.column = 0
	}
}

func (w *wrapper) write(word string) {
	if w.reserve(len(word)); w.column > 0 {
		w.text.WriteByte(' ')
		w.column++
	}
	w.text.WriteString(word)
	w.column += len(word)
}
