package coach

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/tablebase"
)

// compared completes e with one better move, in a position of the given value.
func (c *Coach) compared(e Explanation, wrong *mistake.Move, value tablebase.Value) Explanation {
	p := wrong.Before
	if value == tablebase.Win {
		wrong.Plan = c.playOut(p, among([]morris.Move{wrong.Better}))
	}
	e.Best = Advice{wrong.Better, effect.Distinguishing(p, wrong.Better, e.Played), wrong.Plan.Moves}
	if len(e.Best.Line) == 0 {
		e.Best.Line = append([]morris.Move{wrong.Better}, c.answerTo(p.After(wrong.Better), wrong.Reply)...)
	}
	if e.After.value != tablebase.Loss {
		e.setWin(wrong.Plan)
	}
	c.contrast(&e, wrong)
	e.tellCostOnce()
	return e
}

// answerTo returns the opponent's line from the position after the better move. If a mill answered
// the move played, and one can still be closed, it closes that, since a player would ask what happens then.
func (c *Coach) answerTo(p morris.Position, reply morris.Move) []morris.Move {
	line := c.bestLine(p, longestLine-1)
	if len(line) == 0 || line[0].Take != morris.NoPoint || reply.Take == morris.NoPoint {
		return line
	}
	if closing := c.search(p, lineNodes, func(m morris.Move) bool { return m.Take != morris.NoPoint }); closing.PV != nil {
		return closing.PV[:1]
	}
	return line
}

// contrast plays both lines of e on until they differ plainly, and then compares the two moves.
func (c *Coach) contrast(e *Explanation, wrong *mistake.Move) {
	const further, longest = 8, 40 // moves; hardly any lines differ only later than that
	wrong.AfterBetter = e.Best.Line[1:]
	for length := wrong.Horizon(); ; length += further {
		wrong.AfterBetter = c.playOn(wrong.Before.After(wrong.Better), wrong.AfterBetter, length)
		wrong.AfterPlayed = c.playOn(wrong.Before.After(wrong.Played), wrong.AfterPlayed, length)
		if e.Contrast = wrong.Contrast(); length >= e.Outlook.Moves() && (length >= longest || !e.IsUnproven()) {
			break
		}
	}
	shown := func(line []morris.Move, length int) []morris.Move { return line[:min(length, len(line))] }
	e.Best.Line = append([]morris.Move{wrong.Better}, shown(wrong.AfterBetter, max(len(e.Best.Line)-1, e.Outlook.Better.Moves))...)
	e.Reply.Line = shown(wrong.AfterPlayed, max(len(e.Reply.Line), e.Outlook.Played.Moves))
}

// tellCostOnce drops the cost where it is no argument, and of the cost and the outlook's count
// of stones it keeps the one that says more.
func (e *Explanation) tellCostOnce() {
	loses := e.After.value == tablebase.Loss
	if loses && e.SameCost || !loses && e.Merit.Plan == nil {
		e.Cost = nil
	}
	if e.Merit.Code == "wins" {
		e.Outlook.Better.Told = false
	}
	if e.Cost == nil || e.Outlook.Measure != mistake.Stones {
		return
	}
	win := &e.Outlook.Better
	if loses {
		win = &e.Outlook.Played
	}
	if win.For+win.Against == 1 && loses == (win.Against == 1) && e.Cost.Forced {
		win.Told = false
	} else if win.Told {
		e.Cost = nil
	}
}

// playOn lengthens a line from p to at least so many moves, unless the game ends sooner.
func (c *Coach) playOn(p morris.Position, line []morris.Move, length int) []morris.Move {
	for len(line) < length {
		end := tactics.PositionsAlong(p, line)[len(line)]
		if end.Over() {
			break
		}
		line = slices.Concat(line, c.corrected(end, c.guessLine(end, length-len(line))))
	}
	return line
}

// guessLine returns at least so many moves that short searches would play from p, unless the game ends sooner.
func (c *Coach) guessLine(p morris.Position, length int) (line []morris.Move) {
	for len(line) < length && !p.Over() {
		pv := c.search(p, lineNodes, nil).PV
		for _, m := range pv[:min(len(pv), 2)] { // The reply is nearly as sure, and costs nothing.
			line, p = append(line, m), p.After(m)
		}
	}
	return line
}

// corrected ends a line from p at the first move that the tables know to be wrong, and puts a right
// one in its place. It looks the whole line up at once, since each lookup may be a request to a server.
func (c *Coach) corrected(p morris.Position, line []morris.Move) []morris.Move {
	positions := tactics.PositionsAlong(p, line)
	verdicts := c.probe(positions...)
	for i := range line {
		before, after := verdicts[i].Value, verdicts[i+1].Value.Opposite()
		if before == tablebase.Unknown || after == tablebase.Unknown || after == before {
			continue
		}
		if right := c.exactLine(positions[i], 1); len(right) > 0 {
			return append(line[:i], right...)
		}
	}
	return line
}
