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
	format := formatFor(r.Game.Rules())
	for _, tag := range r.Tags {
		if isTagName(tag.Name) && reservedTag(tag.Name) == "" && !setsHouseRule(tag, format) {
			writeTag(&text, tag)
		}
	}
	for _, tag := range append(r.reservedTags(), Tag{"MorrisFormat", format}) {
		writeTag(&text, tag)
	}
	text.WriteByte('\n')
	w := &wrapper{text: &text}
	line{int(r.Game.PositionAt(0).Turn()), r.Game.Moves(), r.Annotations}.write(w)
	w.write(r.Result().String())
	text.WriteByte('\n')
	return text.String()
}

func (r Record) reservedTags() []Tag {
	start := r.Game.PositionAt(0)
	tags := append([]Tag{{"Result", r.Result().String()}}, ruleTags(start.Rules())...)
	if start != start.Rules().Start() {
		tags = append(tags, Tag{"Position", start.String()})
	}
	return tags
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

// write writes each move with its marks, then the comments after it, then the variations
// that replace it. Those that go on from the end come last.
func (l line) write(w *wrapper) {
	interrupted := l.writeComments(w, 0)
	for i, m := range l.moves {
		move := m.String() + l.takeMarks(i+1)
		switch number := strconv.Itoa(l.number(i)); {
		case l.mover(i) == morris.White:
			w.reserve(len(number) + len(". d6-d5xc3 d6-d5xc3"))
			w.write(number + ". " + move)
		case i == 0 || interrupted:
			w.write(number + "... " + move)
		default:
			w.write(move)
		}
		interrupted = l.writeComments(w, i+1)
		interrupted = l.writeVariations(w, i) || interrupted
	}
	l.writeVariations(w, len(l.moves))
}

// takeMarks returns the marks up to a move. Only a first ! or ? is joined to it.
func (l *line) takeMarks(after int) string {
	var text strings.Builder
	for ; len(l.Marks) > 0 && l.Marks[0].After <= after; l.Marks = l.Marks[1:] {
		if text.Len() > 0 || span(l.Marks[0].Text, "!?") == 0 {
			text.WriteByte(' ')
		}
		text.WriteString(l.Marks[0].Text)
	}
	return text.String()
}

func (l *line) writeComments(w *wrapper, after int) (wrote bool) {
	for ; len(l.Comments) > 0 && (l.Comments[0].After <= after || after == len(l.moves)); l.Comments = l.Comments[1:] {
		// The form has no escape for a brace.
		for word := range strings.FieldsSeq("{" + oneLine(strings.ReplaceAll(plain(l.Comments[0].Text), "}", ")")) + "}") {
			w.write(word)
		}
		wrote = true
	}
	return wrote
}

func (l *line) writeVariations(w *wrapper, after int) (wrote bool) {
	for ; len(l.Variations) > 0 && l.Variations[0].After <= after; l.Variations = l.Variations[1:] {
		w.prefix = "("
		line{l.first + after, l.Variations[0].Moves, l.Variations[0].Annotations}.write(w)
		w.text.WriteByte(')')
		w.column++
		wrote = true
	}
	return wrote
}

// A wrapper writes words in lines of lineWidth bytes, less closing parentheses.
type wrapper struct {
	text   *strings.Builder
	column int
	prefix string // of the next word
}

// reserve starts a new line unless this one has room for so many bytes.
func (w *wrapper) reserve(size int) {
	if w.column > 0 && w.column+1+size > lineWidth {
		w.text.WriteByte('\n')
		w.column = 0
	}
}

func (w *wrapper) write(word string) {
	word, w.prefix = w.prefix+word, ""
	if w.reserve(len(word)); w.column > 0 {
		w.text.WriteByte(' ')
		w.column++
	}
	w.text.WriteString(word)
	w.column += len(word)
}
