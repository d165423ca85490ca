package bridge

import (
	"errors"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

type (
	checkInput struct {
		Variant morris.Variant
		Flying  bool
	}

	// An availability says whether Perfect can play on this site, or why not.
	availability string
)

const (
	tablesReady      availability = "ready"
	tablesMissing    availability = "missing"
	tablesNoRanges   availability = "noRanges"
	tablesUnreadable availability = "unreadable"
)

// Values lists the availabilities.
func (availability) Values() []availability {
	return []availability{tablesReady, tablesMissing, tablesNoRanges, tablesUnreadable}
}

// tables returns the site's tables for a rule set. Six men's are small, and are
// fetched whole. Of nine men's, only the blocks that a position needs are read.
func (c *computer) tables(rules morris.Rules) (*tablebase.Tables, error) {
	if tables, ok := c.opened[rules]; ok {
		return tables, nil
	}
	var source tablebase.Source = c.fetch
	if rules.Variant == morris.Six {
		pack, err := c.fetch(tablebase.PackName(rules), 0, 0)
		if err != nil {
			return nil, err
		}
		if source, err = tablebase.ReadPack(pack); err != nil {
			return nil, err
		}
	}
	c.opened[rules] = tablebase.New(source)
	return c.opened[rules], nil
}

func (c *computer) check(in checkInput) (availability, error) {
	if in.Variant == morris.Six {
		return tablesReady, nil // They are part of every site.
	}
	rules := morris.DefaultRules()
	rules.Flying = in.Flying
	switch complete, err := tablebase.New(c.fetch).Complete(rules); {
	case complete:
		return tablesReady, nil
	case err == nil:
		return tablesMissing, nil
	case errors.Is(err, ErrNoRanges):
		return tablesNoRanges, nil
	default:
		return tablesUnreadable, nil
	}
}
