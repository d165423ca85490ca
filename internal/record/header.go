package record

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// A WrittenTag is a tag as it stands in a text.
type WrittenTag struct {
	Tag
	Line int
}

// A Header is what a game's tags say.
type Header struct {
	Rules        morris.Rules
	VariantNamed bool
	Position     WrittenTag // it has no name if the game starts on the empty board
	Result       morris.Result
	Format       string // the value of the MorrisFormat tag, or "" if Morris did not write the game
	Tags         []Tag  // the player's own
	Notes        []error

	applied map[string]string // the values of the tags so far, by their names in lower case
}

// ReadHeader applies a game's tags to the default rules. parseResult reads the Result tag's value.
func ReadHeader(tags []WrittenTag, defaults morris.Rules, parseResult func(string) (morris.Result, bool)) (*Header, *Error) {
	h := &Header{Rules: defaults, applied: map[string]string{}}
	for _, tag := range tags {
		if IsReserved(tag.Name) {
			if err := h.apply(tag, parseResult); err != nil {
				return nil, &Error{Line: tag.Line, Err: err}
			}
		}
	}

	// What the other tags mean depends on the format, which is only now known.
	if h.Format != "" {
		h.Rules = withoutHouseRules(h.Rules) // Morris writes a tag for each one that is on.
	}
	for _, tag := range tags {
		switch {
		case IsReserved(tag.Name):
		case setsHouseRule(tag.Tag, h.Format):
			if err := h.apply(tag, parseResult); err != nil {
				return nil, &Error{Line: tag.Line, Err: err}
			}
		case h.Format == escapedFormat:
			h.Tags = append(h.Tags, Tag{tag.Name, unescape(tag.Value)})
		default:
			h.Tags = append(h.Tags, tag.Tag)
			if h.Format == "" && isHouseRule(tag.Name) {
				h.Notes = append(h.Notes, fault.New("houseTag", "the tag %s is %s and not yes or no, so it is kept as text and sets no rule", tag.Name, Quote(tag.Value)))
			}
		}
	}
	return h, nil
}

// IsReserved reports whether a tag of that name is always acted on or dropped, and so is
// never one of a record's Tags.
func IsReserved(name string) bool {
	switch strings.ToLower(name) {
	case "morrisformat", "position", "fen", "result", "setup", "plycount":
		return true
	}
	return ruleOption(morris.Rules{}, name) != nil && !isHouseRule(name)
}

// TagTwice is the error for a tag whose value was given differently before.
func TagTwice(tag Tag, earlier string) error {
	return fault.New("tagTwice", "the tag %s is given twice, as %s and %s", tag.Name, Quote(earlier), Quote(tag.Value))
}

// wantTag begins the error for a tag's value.
const wantTag = "the tag %s is %s: want "

func (h *Header) apply(tag WrittenTag, parseResult func(string) (morris.Result, bool)) error {
	key := strings.ToLower(tag.Name)
	if key == "fen" {
		key = "position"
	}
	if earlier, ok := h.applied[key]; ok && earlier != tag.Value {
		return TagTwice(tag.Tag, earlier)
	}
	h.applied[key] = tag.Value

	switch value := strings.ToLower(strings.TrimSpace(tag.Value)); {
	case value == "" || value == "?":
	case key == "position":
		h.Position = tag
	case key == "morrisformat":
		if h.Format = value; value != plainFormat && value != houseFormat && value != escapedFormat {
			return fault.New("formatTag", wantTag+plainFormat+" to "+escapedFormat+" (a newer Morris may have written this record)", tag.Name, Quote(tag.Value))
		}
	case key == "result":
		var ok bool
		if h.Result, ok = parseResult(value); !ok {
			return fault.New("resultTag", wantTag+"1-0, 0-1, 1/2-1/2 or *", tag.Name, Quote(tag.Value))
		}
	default:
		return h.setRule(tag.Tag, value)
	}
	return nil
}

// Start returns the position that the game starts from, if it is of variant v.
func (h *Header) Start(v morris.Variant) (morris.Position, error) {
	rules := h.Rules
	if rules.Variant = v; h.Position.Name == "" {
		return rules.Start(), nil
	}
	start, err := rules.ParsePosition(h.Position.Value)
	if err == nil && h.VariantNamed && start.Rules().Variant != v {
		err = fault.New("wrongBoard", "the position is not on the board of %s", v.Title())
	}
	return start, err
}
