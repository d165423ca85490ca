package importer

import (
	"cmp"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/record"
)

// A header is what a game's tags say, which in a foreign record may leave much to be guessed.
type header struct {
	*record.Header
	notation string // gridNotation, ringsNotation, or "" if no tag says
}

func (raw *rawGame) readHeader(defaults morris.Rules) (*header, *record.Error) {
	tags, refusal := record.ReadHeader(raw.tags, defaults, func(text string) (morris.Result, bool) {
		t, ok := lexResult(text)
		return t.result, ok && t.size == len(text)
	})
	if refusal != nil {
		return nil, refusal
	}
	h := &header{Header: tags}
	if err := h.setNotation(); err != nil {
		return nil, &record.Error{Line: raw.line, Err: err}
	}
	if title := record.OneLine(string(raw.title)); title != "" {
		h.Tags = append([]record.Tag{{Name: "Title", Value: title}}, h.Tags...)
	}
	return h, nil
}

// setNotation applies the Notation tags that name a notation, and removes them from the
// player's own. Morris always writes the grid's, so in its records they are left alone.
func (h *header) setNotation() error {
	var own []record.Tag
	for _, tag := range h.Tags {
		switch value := strings.ToLower(strings.TrimSpace(tag.Value)); {
		case h.Format != "" || !strings.EqualFold(tag.Name, "Notation") || value != gridNotation && value != ringsNotation:
			own = append(own, tag)
		case h.notation != "" && h.notation != value:
			return record.TagTwice(record.Tag{Name: tag.Name, Value: value}, h.notation)
		default:
			h.notation = value
		}
	}
	if h.Tags = own; h.notation == ringsNotation && h.Rules.Variant != morris.Morabaraba {
		return errRingsNotRead
	}
	return nil
}

// variantOpen reports whether neither a tag nor the caller has chosen a variant.
func (h *header) variantOpen() bool { return !h.VariantNamed && h.Rules.Variant == morris.Nine }

// starts returns the positions that the game may have started from, the likeliest first.
// Morabaraba is never guessed, since all its games are also legal in twelve men's.
func (h *header) starts() (starts []morris.Position, refusal *record.Error) {
	variants := []morris.Variant{h.Rules.Variant}
	if h.variantOpen() {
		variants = append(variants, morris.Six, morris.Twelve, morris.Lasker)
	}
	for _, v := range variants {
		start, err := h.Start(v)
		if err != nil {
			refusal = cmp.Or(refusal, &record.Error{Line: h.Position.Line, Err: err})
		} else if !slices.Contains(starts, start) {
			starts = append(starts, start)
		}
	}
	if len(starts) == 0 {
		return nil, refusal
	}
	return starts, nil
}

// guessed reports whether a game's variant is an unusual one that nobody named.
func (h *header) guessed(v morris.Variant) bool {
	return v != h.Rules.Variant && v != morris.Nine && v != morris.Six
}
