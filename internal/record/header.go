package record

import (
	"cmp"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// wantTag begins the refusal of a tag's value.
const wantTag = "the tag %s is %s: want "

// A header is what a game's tags say.
type header struct {
	rules        morris.Rules
	variantNamed bool
	position     draftTag // without a name if the game has the usual start
	result       morris.Result
	format       string // the version that the MorrisFormat tag names, if there is one
	notation     string // what the Notation tag names, if there is one
	others       []Tag
	notes        []error
	seen         map[string]string // the values of the tags applied, by key
}

// readHeader applies the tags of d. What they leave open is as in rules.
func readHeader(d *draft, rules morris.Rules) (header, *Error) {
	h := header{rules: rules, others: d.others, seen: map[string]string{}}
	for _, tag := range d.tags {
		if refusal := h.apply(reservedTag(tag.Name), tag); refusal != nil {
			return h, refusal
		}
	}
	if refusal := h.setHouseRules(d.houseTags); refusal != nil {
		return h, refusal
	}
	if refusal := h.setNotation(d.line); refusal != nil {
		return h, refusal
	}
	if h.format == escapedFormat {
		for i, tag := range h.others {
			h.others[i].Value = unescape(tag.Value)
		}
	}
	if title := oneLine(string(d.title)); title != "" {
		h.others = append([]Tag{{"Title", title}}, h.others...)
	}
	return h, nil
}

// apply sets a tag, unless an earlier one says otherwise.
func (h *header) apply(key string, tag draftTag) *Error {
	if earlier, ok := h.seen[key]; ok && earlier != tag.Value {
		return &Error{Line: tag.line, Err: fault.New("tagTwice", "the tag %s is given twice, as %s and %s", tag.Name, quote(earlier), quote(tag.Value))}
	}
	h.seen[key] = tag.Value
	if err := h.set(key, tag); err != nil {
		return &Error{Line: tag.line, Err: err}
	}
	return nil
}

// reservedTag returns the key of a tag that the reader always acts on or drops, or "".
func reservedTag(name string) string {
	key := strings.ToLower(name)
	switch key {
	case "fen":
		return "position"
	case "morrisformat", "position", "result", "setup", "plycount":
		return key
	}
	if ruleOption(morris.Rules{}, key) != nil && !isHouseRule(key) {
		return key
	}
	return ""
}

// set applies one reserved tag.
func (h *header) set(key string, tag draftTag) error {
	given := []any{tag.Name, quote(tag.Value)}
	value := strings.ToLower(strings.TrimSpace(tag.Value))
	if value == "" || value == "?" {
		return nil
	}
	switch key {
	case "morrisformat":
		if h.format = value; value != plainFormat && value != houseFormat && value != escapedFormat {
			return fault.New("formatTag", wantTag+plainFormat+" to "+escapedFormat+" (a newer Morris may have written this record)", given...)
		}
	case "notation":
		h.notation = value
	case "position":
		h.position = tag
	case "result":
		t := lex(value)
		if h.result = t.result; t.kind != resultToken || t.size != len(value) {
			return fault.New("resultTag", wantTag+"1-0, 0-1, 1/2-1/2 or *", given...)
		}
	default:
		return h.setRule(tag, value)
	}
	return nil
}

// variantOpen reports whether neither a tag nor the caller has chosen a variant.
func (h *header) variantOpen() bool { return !h.variantNamed && h.rules.Variant == morris.Nine }

// variants returns those that the game may be of, the likeliest first. Morabaraba is
// never guessed: all its games are legal in twelve men's.
func (h *header) variants() []morris.Variant {
	if !h.variantOpen() {
		return []morris.Variant{h.rules.Variant}
	}
	return []morris.Variant{morris.Nine, morris.Six, morris.Twelve, morris.Lasker}
}

// starts returns the positions that the game may have started from, the likeliest
// first.
func (h *header) starts() (starts []morris.Position, refusal *Error) {
	rules := h.rules
	for _, rules.Variant = range h.variants() {
		start, err := h.start(rules)
		if err != nil {
			refusal = cmp.Or(refusal, &Error{Line: h.position.line, Err: err})
		} else if !slices.Contains(starts, start) {
			starts = append(starts, start)
		}
	}
	if len(starts) == 0 {
		return nil, refusal
	}
	return starts, nil
}

func (h *header) start(rules morris.Rules) (morris.Position, error) {
	if h.position.Name == "" {
		return rules.Start(), nil
	}
	start, err := rules.ParsePosition(h.position.Value)
	if err == nil && h.variantNamed && start.Rules().Variant != rules.Variant {
		err = fault.New("wrongBoard", "the position is not on the board of %s", rules.Variant.Title())
	}
	return start, err
}

// guessed reports whether a game's variant is an unusual one that nobody named.
func (h *header) guessed(v morris.Variant) bool {
	return v != h.rules.Variant && v != morris.Nine && v != morris.Six
}
