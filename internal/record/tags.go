package record

import (
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// formatVersion is the version of the text form that the MorrisFormat tag names.
const formatVersion = "1"

// A header is what a game's tags say.
type header struct {
	rules        morris.Rules
	variantNamed bool
	position     draftTag // without a name if the game has the usual start
	result       morris.Result
	others       []Tag
}

// readHeader sorts the tags of d. What they leave open is as in rules.
func readHeader(d *draft, rules morris.Rules) (header, *Error) {
	h := header{rules: rules}
	seen := map[string]string{}
	for _, tag := range d.tags {
		key := reservedTag(tag.Name)
		if key == "" {
			h.others = append(h.others, tag.Tag)
			continue
		}
		if earlier, ok := seen[key]; ok && earlier != tag.Value {
			return h, &Error{Line: tag.line, Err: fault.New("tagTwice", "the tag %s is given twice, as %s and %s", tag.Name, quote(earlier), quote(tag.Value))}
		}
		seen[key] = tag.Value
		if err := h.set(key, tag); err != nil {
			return h, &Error{Line: tag.line, Err: err}
		}
	}
	if title := oneLine(strings.Join(d.title, " ")); title != "" {
		h.others = append([]Tag{{"Title", title}}, h.others...)
	}
	return h, nil
}

// reservedTag returns the key of a tag that the reader acts on or drops, or "".
func reservedTag(name string) string {
	switch key := strings.ToLower(name); key {
	case "fen":
		return "position"
	case "morrisformat", "variant", "flying", "drawlimit", "position", "result", "setup", "plycount":
		return key
	}
	return ""
}

// set applies one reserved tag.
func (h *header) set(key string, tag draftTag) error {
	const want = "the tag %s is %s: want "
	given := []any{tag.Name, quote(tag.Value)}
	value := strings.ToLower(strings.TrimSpace(tag.Value))
	if value == "" || value == "?" {
		return nil
	}
	switch key {
	case "morrisformat":
		if value != formatVersion {
			return fault.New("formatTag", want+formatVersion+" (a newer Morris may have written this record)", given...)
		}
	case "variant":
		if !h.setVariant(value) {
			return fault.New("variantTag", want+"Nine Men's Morris or Six Men's Morris", given...)
		}
	case "flying":
		on := value == "yes" || value == "true" || value == "on" || value == "1"
		off := value == "no" || value == "false" || value == "off" || value == "0"
		if h.rules.Flying = on; on == off {
			return fault.New("flyingTag", want+"yes or no", given...)
		}
	case "drawlimit":
		limit, err := strconv.Atoi(value)
		if h.rules.DrawLimit = limit; err != nil || h.rules.Validate() != nil {
			return fault.New("limitTag", want+"0 (none) to %d", given[0], given[1], morris.MaxDrawLimit)
		}
	case "position":
		h.position = tag
	case "result":
		t := lex(value)
		if h.result = t.result; t.kind != resultToken || t.size != len(value) {
			return fault.New("resultTag", want+"1-0, 0-1, 1/2-1/2 or *", given...)
		}
	}
	return nil
}

func (h *header) setVariant(value string) (known bool) {
	letters := strings.Map(func(r rune) rune {
		if strings.ContainsRune(" '’‘`´-_", r) {
			return -1
		}
		return r
	}, value)
	switch strings.TrimSuffix(strings.TrimSuffix(letters, "morris"), "mens") {
	case "nine", "9":
		h.rules.Variant, h.variantNamed = morris.Nine, true
	case "six", "6":
		h.rules.Variant, h.variantNamed = morris.Six, true
	case "custom", "standard", "":
	default:
		return false
	}
	return true
}

// starts returns the positions that the game may have started from, the likelier
// first.
func (h *header) starts() ([]morris.Position, *Error) {
	if h.position.Name != "" {
		start, err := h.rules.ParsePosition(h.position.Value)
		if err == nil && h.variantNamed && start.Rules().Variant != h.rules.Variant {
			err = fault.New("wrongBoard", "the position is not on the board of %s men's morris", h.rules.Variant)
		}
		if err != nil {
			return nil, &Error{Line: h.position.line, Err: err}
		}
		return []morris.Position{start}, nil
	}
	if h.variantNamed || h.rules.Variant == morris.Six {
		return []morris.Position{h.rules.Start()}, nil
	}
	six := h.rules
	six.Variant = morris.Six
	return []morris.Position{h.rules.Start(), six.Start()}, nil
}
