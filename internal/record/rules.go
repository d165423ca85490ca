package record

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// ruleTags returns the tags of a rule set's options. A house rule has one only where it is on.
func ruleTags(rules morris.Rules) (tags []Tag) {
	for name, value := range rules.Options() {
		text := fmt.Sprint(value)
		switch value := value.(type) {
		case morris.Variant:
			text = value.Title()
		case bool:
			if text = "no"; value {
				text = "yes"
			} else if isHouseRule(name) {
				continue
			}
		}
		tags = append(tags, Tag{name, text})
	}
	return tags
}

// ruleOption returns the value in rules of the option that a tag sets, or nil if
// it sets none.
func ruleOption(rules morris.Rules, tag string) any {
	for name, value := range rules.Options() {
		if strings.EqualFold(name, tag) {
			return value
		}
	}
	return nil
}

// isHouseRule reports whether a tag has the name of one of the two optional rules. Version 1
// of the form did not know them, so a player may have used those names for tags of their own.
func isHouseRule(tag string) bool {
	return strings.EqualFold(tag, "TakeFromMills") || strings.EqualFold(tag, "Repetition")
}

func withoutHouseRules(rules morris.Rules) morris.Rules {
	rules.TakeFromMills, rules.Repetition = false, false
	return rules
}

// setsHouseRule reports whether a tag is read as a house rule in a record of that version.
func setsHouseRule(tag Tag, format string) bool {
	_, isSwitch := readSwitch(tag.Value)
	return isHouseRule(tag.Name) && isSwitch && format != plainFormat
}

// setRule applies the tag of an option. Its value is given trimmed, in lower case.
func (h *Header) setRule(tag Tag, value string) (err error) {
	given := []any{tag.Name, Quote(tag.Value)}
	switch ruleOption(h.Rules, tag.Name).(type) {
	case morris.Variant:
		if !h.setVariant(variantName(value)) {
			return fault.New("variantTag", wantTag+"Nine, Six or Twelve Men's Morris, Morabaraba or Lasker Morris", given...)
		}
	case bool:
		on, ok := readSwitch(value)
		if !ok {
			return fault.New("flyingTag", wantTag+"yes or no", given...)
		}
		h.Rules, err = h.Rules.With(tag.Name, strconv.FormatBool(on))
	case int:
		if h.Rules, err = h.Rules.With(tag.Name, value); err != nil {
			return fault.New("limitTag", wantTag+"0 (none) to %d", given[0], given[1], morris.MaxDrawLimit)
		}
	}
	return err
}

func readSwitch(value string) (on, ok bool) {
	switch strings.ToLower(strings.TrimSpace(value)) {
	case "yes", "on", "1", "true":
		return true, true
	case "no", "off", "0", "false":
		return false, true
	}
	return false, false
}

// variantName cuts a variant's title, or Sanmill's id for it, down to the word
// that tells it from the others.
func variantName(value string) string {
	letters := strings.Map(func(r rune) rune {
		if strings.ContainsRune(" '’‘`´-_", r) {
			return -1
		}
		return r
	}, value)
	if letters == "standard9mm" {
		return morris.Nine.String()
	}
	return strings.TrimSuffix(strings.TrimSuffix(letters, "morris"), "mens")
}

// setVariant reads a variant's name or its number of stones. Some names leave the variant open.
func (h *Header) setVariant(name string) (known bool) {
	for _, v := range morris.Variants() {
		if name == v.String() || name == strconv.Itoa(v.Stones()) {
			h.Rules.Variant, h.VariantNamed = v, true
			return true
		}
	}
	return name == "custom" || name == "standard" || name == ""
}
