package record

import (
	"slices"
	"strconv"
	"strings"
)

// The versions of the text form. Version 2 adds the tags of the house rules, and version 3
// the escapes in tags and comments.
const plainFormat, houseFormat, escapedFormat = "1", "2", "3"

// lineWidth is where the moves wrap.
const lineWidth = 79

// String writes the record as text that needs no rule flags to be read again. It
// leaves out tags that are reserved or have a name that could not be read back.
func (r Record) String() string {
	var text strings.Builder
	tags := slices.DeleteFunc(slices.Clone(r.Tags), func(tag Tag) bool { return !isTagName(tag.Name) || IsReserved(tag.Name) })
	format := r.formatFor(tags)
	for _, tag := range tags {
		writeTag(&text, tag.Name, ownValue(tag, format))
	}
	for _, tag := range append(r.reservedTags(), Tag{"MorrisFormat", format}) {
		writeTag(&text, tag.Name, tag.Value)
	}
	text.WriteByte('\n')
	w := &wrapper{text: &text, escapes: format == escapedFormat}
	Variation{Moves: r.Game.Moves(), Annotations: r.Annotations}.write(w, int(r.Game.PositionAt(0).Turn()))
	w.write(r.Result().String())
	text.WriteByte('\n')
	return text.String()
}

// formatFor returns the oldest version of the form that can hold r and these tags.
func (r Record) formatFor(tags []Tag) string {
	format := plainFormat
	if rules := r.Game.Rules(); rules != withoutHouseRules(rules) {
		format = houseFormat
	}
	if r.needsEscapes() || slices.ContainsFunc(tags, func(tag Tag) bool { return losesAny(tag.Value, lostInTag) || setsHouseRule(tag, format) }) {
		return escapedFormat
	}
	return format
}

// ownValue returns the value of a player's own tag as a record of that version spells it.
func ownValue(tag Tag, format string) string {
	switch {
	case format != escapedFormat:
		return strings.ReplaceAll(tag.Value, `\`, `\\`)
	case setsHouseRule(tag, format):
		return escape(tag.Value, func(string, int) bool { return true }) // Escaped, it is not read as yes or no.
	}
	return escape(tag.Value, lostInTag)
}

func (r Record) reservedTags() []Tag {
	start := r.Game.PositionAt(0)
	tags := append([]Tag{{"Result", r.Result().String()}}, ruleTags(start.Rules())...)
	if start != start.Rules().Start() {
		tags = append(tags, Tag{"Position", start.String()})
	}
	return tags
}

// write writes each move with its marks, then the comments after it, then the variations
// that replace it. Those that go on from the end come last. firstPly is as in [PlyLabel].
func (v Variation) write(w *wrapper, firstPly int) {
	interrupted := v.writeComments(w, 0)
	for i, m := range v.Moves {
		move := m.String() + v.takeMarks(i+1)
		ply := firstPly + i
		switch number := strconv.Itoa(ply/2 + 1); {
		case ply%2 == 0:
			w.reserve(len(number) + len(". d6-d5xc3 d6-d5xc3"))
			w.write(number + ". " + move)
		case i == 0 || interrupted:
			w.write(number + "... " + move)
		default:
			w.write(move)
		}
		interrupted = v.writeComments(w, i+1)
		interrupted = v.writeVariations(w, firstPly, i) || interrupted
	}
	v.writeVariations(w, firstPly, len(v.Moves))
}

// takeMarks returns the marks up to a move. Only a first ! or ? is joined to it.
func (v *Variation) takeMarks(after int) string {
	var text strings.Builder
	for ; len(v.Marks) > 0 && v.Marks[0].After <= after; v.Marks = v.Marks[1:] {
		if text.Len() > 0 || strings.IndexAny(v.Marks[0].Text, "!?") != 0 {
			text.WriteByte(' ')
		}
		text.WriteString(v.Marks[0].Text)
	}
	return text.String()
}

func (v *Variation) writeComments(w *wrapper, after int) (wrote bool) {
	for ; len(v.Comments) > 0 && (v.Comments[0].After <= after || after == len(v.Moves)); v.Comments = v.Comments[1:] {
		text := v.Comments[0].Text
		if w.escapes {
			text = escape(text, lostInComment)
		}
		for word := range strings.FieldsSeq("{" + text + "}") {
			w.write(word)
		}
		wrote = true
	}
	return wrote
}

func (v *Variation) writeVariations(w *wrapper, firstPly, after int) (wrote bool) {
	for ; len(v.Variations) > 0 && v.Variations[0].After <= after; v.Variations = v.Variations[1:] {
		w.prefix = "("
		v.Variations[0].write(w, firstPly+after)
		w.text.WriteByte(')')
		w.column++
		wrote = true
	}
	return wrote
}

// A wrapper writes words in lines of lineWidth bytes. Closing parentheses may go past that.
type wrapper struct {
	text    *strings.Builder
	column  int
	prefix  string // of the next word
	escapes bool   // comments are escaped, as in version 3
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
