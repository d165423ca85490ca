package record

import (
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

var houseRules = [...]string{"TakeFromMills", "Repetition"}

func isHouseRule(tag string) bool {
	return slices.ContainsFunc(houseRules[:], func(name string) bool { return strings.EqualFold(name, tag) })
}

func withoutHouseRules(rules morris.Rules) morris.Rules {
	rules.TakeFromMills, rules.Repetition = false, false
	return rules
}

// setsHouseRule reports whether a tag is read as a house rule in a record of that version.
// In version 1 a tag of such a name is a player's own, and stays text.
func setsHouseRule(tag Tag, format string) bool {
	_, isSwitch := readSwitch(tag.Value)
	return isHouseRule(tag.Name) && isSwitch && format != plainFormat
}

// setHouseRules applies the tags that set one, and takes them out of the others.
func (h *header) setHouseRules(tags []draftTag) *Error {
	if h.format != "" {
		h.rules = withoutHouseRules(h.rules) // Our own form names those that it has.
	}
	for _, tag := range tags {
		switch {
		case setsHouseRule(tag.Tag, h.format):
			if refusal := h.apply(strings.ToLower(tag.Name), tag); refusal != nil {
				return refusal
			}
		case h.format == "":
			h.notes = append(h.notes, fault.New("houseTag", "the tag %s is %s and not yes or no, so it is kept as text and sets no rule", tag.Name, quote(tag.Value)))
		}
	}
	h.others = slices.DeleteFunc(slices.Clone(h.others), func(tag Tag) bool { return setsHouseRule(tag, h.format) })
	return nil
}
