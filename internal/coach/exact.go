package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// probe returns the exact verdicts on positions, or Unknown for those that have
// none.
func (c *Coach) probe(positions ...morris.Position) []tablebase.Verdict {
	var verdicts []tablebase.Verdict
	if c.hasTables() {
		verdicts, c.TableError = c.Tables.ProbeAll(positions)
	}
	if !c.hasTables() {
		verdicts = make([]tablebase.Verdict, len(positions))
	}
	for i, p := range positions {
		if verdicts[i].Value == tablebase.Unknown {
			verdicts[i] = tablebase.Verdict{Value: c.knownValue(p), Plies: tablebase.NoPlies}
		}
	}
	return verdicts
}

// knownValue returns the value of a finished game, or of a position that the
// engine's small tables hold or decide in one move.
func (c *Coach) knownValue(p morris.Position) tablebase.Value {
	switch result := p.Outcome().Result; {
	case result == morris.Draw:
		return tablebase.Draw
	case result == morris.WinFor(p.Turn()):
		return tablebase.Win
	case result != morris.Unfinished:
		return tablebase.Loss
	}
	small := c.Engine.Tables()
	if small == nil {
		return tablebase.Unknown
	}
	if v, err := small.Probe(p); err == nil && v.Value != tablebase.Unknown {
		return v.Value
	}
	// Unknown ranks above a loss, but below a draw that it might beat.
	if ranked, err := small.Rank(p); err == nil && (ranked[0].Value == tablebase.Win || complete(ranked)) {
		return ranked[0].Value
	}
	return tablebase.Unknown
}

// rank returns every move's exact verdict, best first, or nil unless all have one.
func (c *Coach) rank(p morris.Position) []tablebase.Ranked {
	if c.hasTables() {
		var ranked []tablebase.Ranked
		if ranked, c.TableError = c.Tables.Rank(p); c.TableError == nil && complete(ranked) {
			return ranked
		}
	}
	if small := c.Engine.Tables(); small != nil {
		if ranked, err := small.Rank(p); err == nil && complete(ranked) {
			return ranked
		}
	}
	return nil
}

func complete(ranked []tablebase.Ranked) bool {
	return !slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool { return r.Value == tablebase.Unknown })
}

func (c *Coach) hasTables() bool { return c.Tables != nil && c.TableError == nil }
