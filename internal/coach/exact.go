package coach

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

// probe returns the exact verdicts on positions, or Unknown for those that have
// none.
func (c *Coach) probe(positions ...morris.Position) []tablebase.Verdict {
	known := func(v tablebase.Verdict) bool { return v.Value != tablebase.Unknown }
	verdicts := askInTurn(c, []*tablebase.Tables{c.Extracts, c.Tables}, positions, (*tablebase.Tables).ProbeAll, known)
	for i, p := range positions {
		if !known(verdicts[i]) {
			verdicts[i] = tablebase.Verdict{Value: c.knownValue(p), Plies: tablebase.NoPlies}
		}
	}
	return verdicts
}

// askInTurn asks each source about the positions that those before it could not answer.
// A position that none answers gets the zero answer.
func askInTurn[Answer any](c *Coach, sources []*tablebase.Tables, positions []morris.Position,
	ask func(*tablebase.Tables, []morris.Position) ([]Answer, error), known func(Answer) bool,
) []Answer {
	answers := make([]Answer, len(positions))
	for _, source := range sources {
		var open []morris.Position
		var places []int
		for i, p := range positions {
			if !known(answers[i]) {
				open, places = append(open, p), append(places, i)
			}
		}
		if source == nil || len(open) == 0 || source == c.Tables && c.TableError != nil {
			continue
		}
		given, err := ask(source, open)
		if source == c.Tables {
			c.TableError = err
		}
		for i, answer := range given {
			if known(answer) {
				answers[places[i]] = answer
			}
		}
	}
	return answers
}

// knownValue returns the value of a finished game, or of a position that the
// engine's small tables hold or decide in one move.
func (c *Coach) knownValue(p morris.Position) tablebase.Value {
	result := p.Outcome().Result
	if game := c.leadingTo(p); game != nil {
		result = game.Outcome().Result
	}
	switch {
	case result == morris.Draw:
		return tablebase.Draw
	case result == morris.WinFor(p.Turn()):
		return tablebase.Win
	case result != morris.Unfinished:
		return tablebase.Loss
	}
	small := c.Engine.Tables(p.Rules().Variant)
	if small == nil {
		return tablebase.Unknown
	}
	if v, err := small.Probe(p); err == nil && v.Value != tablebase.Unknown {
		return v.Value
	}
	// Unknown ranks above a loss, but below a draw that it might beat.
	if ranked, err := small.Rank(p); err == nil && (ranked[0].Value == tablebase.Win || tablebase.AllKnown(ranked)) {
		return ranked[0].Value
	}
	return tablebase.Unknown
}

// rank returns every move's exact verdict, best first, or nil unless all have one.
func (c *Coach) rank(p morris.Position) []tablebase.Ranked { return c.rankAll(p)[0] }

func (c *Coach) rankAll(positions ...morris.Position) [][]tablebase.Ranked {
	if len(positions) == 0 {
		return nil
	}
	small := c.Engine.Tables(positions[0].Rules().Variant)
	return askInTurn(c, []*tablebase.Tables{c.Extracts, c.Tables, small}, positions, (*tablebase.Tables).RankAll, tablebase.AllKnown)
}
