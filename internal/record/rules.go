package record

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// A link shortens the words of a rule set's name: nine-fly-50 becomes 9f50. Each pair is a
// word and its short form.
var shortWords = [...][2]string{
	{"nine-", "9"}, {"six-", "6"}, {"twelve-", "12"}, {"morabaraba-", "m"}, {"lasker-", "l"}, {"fly-", "f"}, {"nofly-", "s"},
}

// shortEndings are the same for the words after the draw limit, the last first.
var shortEndings = [...][2]string{{"-repetition", "r"}, {"-takefrommills", "t"}}

func linkRules(rules morris.Rules) string { return swapWords(rules.Name(), 0) }

func parseLinkRules(text string) (morris.Rules, error) { return morris.ParseRules(swapWords(text, 1)) }

// swapWords replaces the words at each end of text by the other half of their pairs.
func swapWords(text string, half int) string {
	var start, end string
	for _, pair := range shortWords {
		if rest, ok := strings.CutPrefix(text, pair[half]); ok {
			start, text = start+pair[1-half], rest
		}
	}
	for _, pair := range shortEndings {
		if rest, ok := strings.CutSuffix(text, pair[half]); ok {
			text, end = rest, pair[1-half]+end
		}
	}
	return start + text + end
}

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

// setRule applies the tag of an option. Its value is given trimmed, in lower case.
func (h *header) setRule(tag draftTag, value string) (err error) {
	given := []any{tag.Name, quote(tag.Value)}
	switch ruleOption(h.rules, tag.Name).(type) {
	case morris.Variant:
		if !h.setVariant(variantName(value)) {
			return fault.New("variantTag", wantTag+"Nine, Six or Twelve Men's Morris, Morabaraba or Lasker Morris", given...)
		}
	case bool:
		on, ok := readSwitch(value)
		if !ok {
			return fault.New("flyingTag", wantTag+"yes or no", given...)
		}
		h.rules, err = h.rules.With(tag.Name, strconv.FormatBool(on))
	case int:
		if h.rules, err = h.rules.With(tag.Name, value); err != nil {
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

// setVariant reads a variant's name or its number of stones.
func (h *header) setVariant(name string) (known bool) {
	for _, v := range morris.Variants() {
		if name == v.String() || name == strconv.Itoa(v.Stones()) {
			h.rules.Variant, h.variantNamed = v, true
			return true
		}
	}
	return name == "custom" || name == "standard" || name == ""
}
