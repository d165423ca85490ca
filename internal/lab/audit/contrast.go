package audit

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
)

// A choice is a wrong move beside the better one, with the positions after each. Its methods check
// what the coach says of the two. They use the rules alone, and none of the coach's patterns.
type choice struct {
	coach.Explanation
	before, good, bad morris.Position
	better, reply     morris.Move
	us, them          morris.Color
}

// contrast checks the sentences of a review's explanation. They are facts about the board even where the
// verdict is an estimate.
func (k *checker) contrast(p morris.Position, e coach.Explanation) {
	c := choice{e, p, p.After(e.Best.Move), p.After(e.Played), e.Best.Move, e.Reply.Move, p.Turn(), p.Turn().Opponent()}
	if e.Merit.Code != mistake.NoMerit {
		k.fact(c.hasMerit(), p, "%s, beside %s, has the merit %s: %s", c.better, e.Played, e.Merit.Code, e.Merit.English())
	}
	if e.Cause.OfMove {
		k.fact(c.hasFault(), p, "%s, beside %s, has the fault %s: %s", e.Played, c.better, e.Cause.Code, e.Cause.English())
	}
	if e.Outlook.Measure != mistake.NoMeasure {
		better, played := e.Outlook.English()
		k.fact(c.hasOutlook(), p, "%s and %s differ after %d moves: %s %s", c.better, e.Played, e.Outlook.Moves(), better, played)
	}
	for _, idea := range []mistake.Cause{e.Cause, e.Sequel} {
		if !idea.OfMove && idea.Code != mistake.None {
			k.fact(showsIdea(c.bad, e.Reply.Line, idea), p, "after %s, %s", e.Played, idea.English())
		}
	}
}

// hasMerit is false for a code that it does not know, so that no new merit goes unchecked.
func (c choice) hasMerit() bool {
	m, to, take := c.Merit, c.better.To, c.better.Take
	ours, theirs := c.good.Stones(c.us), c.good.Stones(c.them)
	threatens := m.Mills&c.good.Threats(c.us)&^c.bad.Threats(c.us) != 0 && (m.Mills&ours).Len() == 2
	switch m.Code {
	case "wins":
		return c.good.Outcome().Result == morris.WinFor(c.us)
	case "closesMill":
		return take != morris.NoPoint && m.Mills.Has(to) && m.Mills&^ours == 0 && c.Played.Take == morris.NoPoint
	case "twoThreats":
		return (m.Mills&c.good.Threats(c.us)).Len() >= 2 && c.bad.Threats(c.us).Len() < 2
	case "gainsMove":
		unanswered := func(m morris.Move) bool { p := c.good.After(m); return !p.Over() && p.Threats(c.us) == 0 }
		return take == morris.NoPoint && (m.Mills&c.good.Threats(c.us)).Len() >= 2 && !slices.ContainsFunc(c.good.Moves(), unanswered)
	case "savesCrossing", "drawsCapture":
		drawn := c.blocksOneOfSeveral() && c.Best.Line[1].Take == to && m.Points == c.reply.Take.Set() && m.Points&c.good.After(c.Best.Line[1]).Stones(c.us) != 0
		return drawn && (m.Code == "drawsCapture" || neighbours(c.before, c.reply.Take).Len() == 4)
	case "blocksAndThreatens":
		return c.blocksOneOfSeveral() && threatens
	case "blocksWorse":
		leaves := func(s morris.Move) bool {
			return m.Mills.Has(s.From) && neighbours(c.before, s.From).Has(s.To) && c.before.Empty().Has(s.To)
		}
		return c.blocksOneOfSeveral() && m.Mills.Has(to) && len(m.Slides) > len(m.Otherwise) && !slices.ContainsFunc(m.Slides, func(s morris.Move) bool { return !leaves(s) })
	case "blocksOne":
		return c.blocksOneOfSeveral() && m.Mills.Has(to)
	case "prepares":
		later := c.later()
		return m.Mills != 0 && m.Mills&^later.good.Stones(c.us) == 0 && later.good.Count(c.them) < c.good.Count(c.them) && m.Mills&^later.bad.Stones(c.us) != 0
	case "blocks":
		return m.Mills.Has(to) && c.before.Threats(c.them).Has(to) && c.Played.To != to
	case "takesThreat":
		return take != morris.NoPoint && m.Mills&c.bad.Threats(c.them) != 0 && m.Mills&c.bad.Threats(c.them)&c.good.Threats(c.them) == 0
	case "plan", "slowPlan":
		return m.Plan != nil && showsIdea(c.before, c.Best.Line, *m.Plan)
	case "takesBlocker":
		return m.Mills.Has(take) && (m.Mills&ours).Len() == 2 && c.bad.Stones(c.them).Has(take)
	case "takesAttacker":
		return c.bad.Stones(c.them).Has(take) && c.attackUses(take)
	case "unlocks":
		return m.Mills&^ours == 0 && canOpen(c.good, c.us, m.Mills) && !canOpen(c.bad, c.us, m.Mills)
	case "nextMill":
		return take != morris.NoPoint && !slices.ContainsFunc(c.good.Moves(), func(defence morris.Move) bool { return !canForceCapture(c.good.After(defence)) })
	case "spoils", "spoilsStart":
		return m.Mills.Has(to) && m.Mills&c.bad.Stones(c.us) == 0 && c.attackUses(to)
	case "takesPoint":
		return c.replyGoesTo(to)
	case "keepsGuard":
		return m.Points == c.Played.From.Set() && m.Points&ours != 0 && c.attackUses(c.Played.From)
	case "locks":
		return m.Mills&^theirs == 0 && !canOpen(c.good, c.them, m.Mills) && canOpen(c.bad, c.them, m.Mills)
	case "guards":
		return m.Points&ours != 0 && m.Points&c.bad.Stones(c.us) == 0 && c.before.Board().Neighbours(m.Points)&m.Mills != 0
	case "opensMill":
		return m.Mills&^c.before.Stones(c.us) == 0 && threatens && !canReach(c.good, c.better.From)
	case "counters":
		return threatens && c.good.Threats(c.them) != 0
	case "keepsFour":
		return c.good.Count(c.them) == 4 && c.bad.Flies(c.them)
	case "keepsCount":
		return c.good.Quiet() > c.bad.Quiet()
	case "attacksFirst":
		return threatens && c.bad.Threats(c.us) == 0
	case "crossing":
		return neighbours(c.good, to).Len() == 4 && neighbours(c.good, c.Played.To).Len() < 4
	case "shutsIn":
		return m.Points&theirs != 0 && slides(c.good, m.Points) == 0 && slides(c.bad, m.Points) > 0
	case "room":
		return c.counts(ours, c.bad.Stones(c.us)) && len(m.Slides) > len(m.Otherwise)
	case "hemsIn":
		return c.counts(theirs, c.bad.Stones(c.them)) && len(m.Slides) < len(m.Otherwise)
	case "joinsMill":
		return joinsMill(c.before, c.Best.Line) && c.later().bad.Count(c.them) == c.before.Count(c.them)
	case "deniesWall":
		p := c.later().bad
		return c.Outlook.Measure == mistake.OwnRoom && p.Stones(c.them).Has(to) && neighbours(p, to)&p.Stones(c.us) != 0
	case "buildsWall":
		p := c.later().good
		return c.Outlook.Measure == mistake.TheirRoom && p.Stones(c.us).Has(to) && neighbours(p, to)&p.Stones(c.them) != 0
	case "roomLater":
		return c.leadsInRoomLater()
	case "exits":
		return c.counts(to.Set(), c.Played.To.Set()) && len(m.Slides) > len(m.Otherwise)
	case "keepsMill":
		return m.Mills&^ours == 0 && m.Mills.Has(c.Played.From)
	case "badBlock":
		return threatens && slides(c.good, m.Mills&^ours) == 0
	case "threatens":
		return threatens
	case "takesDefender":
		return take != morris.NoPoint && take == c.reply.From
	case "breaksPair":
		return m.Mills.Has(take) && (m.Mills&c.bad.Stones(c.them)).Len() == 2 && m.Mills&c.bad.Empty() != 0
	case "getsThereFirst":
		return c.reply.To == to
	case "pairs":
		return m.Mills.Has(to) && (m.Mills&ours).Len() == 2 && m.Mills&theirs == 0
	}
	return false
}

// hasFault is false for a code that it does not know, too.
func (c choice) hasFault() bool {
	played, mill := c.Played, c.Cause.Mill
	takes, couldTake := played.Take != morris.NoPoint, c.better.Take != morris.NoPoint
	replyCloses := c.reply.Take != morris.NoPoint && mill.Has(c.reply.To)
	switch c.Cause.Code {
	case "drawLimit":
		return !takes && c.before.DrawLimit() > 0 && c.bad.Quiet() > 0
	case "resetsCount":
		return takes && c.before.Quiet() > 0
	case "fourthStone":
		return takes && c.bad.Flies(c.them) && !c.good.Flies(c.them)
	case "wrongStone":
		return played.From == c.better.From && played.To == c.better.To && played.Take != c.better.Take
	case "leavesGuard":
		return replyCloses && c.reply.To == played.From
	case "opensTooSoon":
		return mill&^c.before.Stones(c.us) == 0 && mill.Has(played.From) && (mill.Has(c.reply.To) || mill.Has(c.reply.Take))
	case "missesMill":
		return couldTake && !takes
	case "blocksNeither":
		both := c.before.Threats(c.them) & c.Cause.Mills
		return both.Len() >= 2 && both&^c.bad.Threats(c.them) == 0
	case "wrongBlock":
		return c.before.Threats(c.them).Has(played.To) && mill.Has(c.better.To) && c.bad.Threats(c.them).Has(c.better.To)
	case "unblocked":
		return replyCloses && c.before.Threats(c.them).Has(c.reply.To) && !c.good.Threats(c.them).Has(c.reply.To)
	case "leavesThreat":
		return mill&c.bad.Threats(c.them)&^c.good.Threats(c.them) != 0
	case "needsCounter":
		open := func(m morris.Move) bool { return !c.before.After(m).Threats(c.them).Has(c.reply.To) }
		return replyCloses && !slices.ContainsFunc(c.before.Moves(), open) && c.good.Threats(c.us) != 0
	case "onlyBlocks":
		return mill.Has(played.To) && c.good.Threats(c.them).Has(played.To) && c.good.Threats(c.us) != 0
	case "costlyBlock":
		return mill.Has(played.To) && c.good.Threats(c.them).Has(played.To) && c.Outlook.Measure != mistake.NoMeasure
	case "freeBlocker":
		return mill.Has(c.reply.To) && c.bad.Threats(c.us).Has(c.reply.To) && slides(c.bad, c.reply.To.Set()) > 0
	case "earlyMill", "quickMill":
		return (takes || len(c.Reply.Line) > 1 && c.Reply.Line[1].Take != morris.NoPoint) && !couldTake && (c.Outlook.Measure != mistake.NoMeasure || neighbours(c.before, c.better.To).Len() == 4)
	case "feedsAttack":
		return mill.Has(c.reply.To) && c.bad.Threats(c.us).Has(c.reply.To) && joinsMill(c.bad, c.Reply.Line)
	case "noAnswer":
		return canForceCapture(c.good) && slices.ContainsFunc(c.Reply.Line, func(m morris.Move) bool { return m.Take != morris.NoPoint }) && c.good.Threats(c.us).Len() > c.bad.Threats(c.us).Len()
	case "freesMill":
		return mill&^c.bad.Stones(c.them) == 0 && !canOpen(c.before, c.them, mill) && canOpen(c.bad, c.them, mill)
	case "wrongMill":
		return takes && couldTake
	case "givesTime":
		p := c.bad.After(c.reply)
		return !slices.ContainsFunc(p.Moves(), func(m morris.Move) bool { return forcesCapture(p, m, 3) })
	case "millTooSoon":
		return takes && !couldTake && c.good.Threats(c.us).Has(played.To)
	case "leavesMillFree":
		return mill&^c.bad.Stones(c.them) == 0 && canOpen(c.bad, c.them, mill) && !canOpen(c.good, c.them, mill)
	case "losesCrossing":
		return c.reply.To == c.better.To && neighbours(c.bad, c.reply.To).Len() == 4
	case "letsIn":
		return c.reply.To == played.From && c.good.Stones(c.us).Has(played.From)
	case "emptyThreat":
		return mill.Has(c.reply.To) && c.bad.Threats(c.us).Has(c.reply.To) && c.bad.After(c.reply).Threats(c.us) == 0
	case "helpsBlocker":
		return mill.Has(c.reply.To) && c.bad.Threats(c.us).Has(c.reply.To) && neighbours(c.bad, c.reply.To).Len() == 4
	case "backfires":
		return mill.Has(c.reply.To) && c.bad.Threats(c.us).Has(c.reply.To) && c.bad.After(c.reply).Threats(c.them)&^c.bad.Threats(c.them) != 0
	case "crampedLater":
		return c.leadsInRoomLater()
	case "deadEnd":
		return slides(c.bad, played.To.Set()) == 0
	case "missesCrossing":
		return slides(c.bad, played.To.Set()) < slides(c.good, c.better.To.Set())
	case "cramped":
		return slides(c.bad, c.bad.Stones(c.us)) < slides(c.good, c.good.Stones(c.us))
	case "givesRoom":
		freed := c.bad.Stones(c.them) & c.before.Board().Neighbours(c.bad.Empty()) &^ c.before.Board().Neighbours(c.good.Empty())
		return freed != 0 || slides(c.bad, c.bad.Stones(c.them)) > slides(c.good, c.good.Stones(c.them))
	case "losesPoint":
		return c.reply.To == c.better.To
	case "noRecovery":
		return canForceCapture(c.good) && len(c.Win.Moves) > 0 && c.Outlook.Measure != mistake.NoMeasure
	case "noThreat":
		return !takes && c.bad.Threats(c.us) == 0 && c.good.Threats(c.us) != 0
	}
	return false
}

// canForceCapture reports whether the side to move can force a capture within a few moves.
func canForceCapture(p morris.Position) bool {
	const few = 4
	for moves := 1; moves <= few; moves++ {
		if slices.ContainsFunc(p.Moves(), func(m morris.Move) bool { return forcesCapture(p, m, moves) }) {
			return true
		}
	}
	return false
}

// hasOutlook recounts the stones and slides of both lines, and requires that they favour the better move.
func (c choice) hasOutlook() bool {
	o, later := c.Outlook, c.later()
	count := func(p morris.Position, said mistake.Prospect) (score int, same bool) {
		won, lost := c.before.Count(c.them)-p.Count(c.them), c.before.Count(c.us)-p.Count(c.us)
		switch o.Measure {
		case mistake.Crossings:
			own, theirs := crossings(p, c.us), crossings(p, c.them)
			return own - theirs, own == said.For && theirs == said.Against
		case mistake.OwnRoom:
			return len(said.Slides), len(said.Slides) == slides(p, p.Stones(c.us))
		case mistake.TheirRoom:
			return -len(said.Slides), len(said.Slides) == slides(p, p.Stones(c.them))
		}
		return won - lost, won == said.For && lost == said.Against
	}
	good, goodIsSame := count(later.good, o.Better)
	bad, badIsSame := count(later.bad, o.Played)
	return goodIsSame && badIsSame && good > bad
}

func crossings(p morris.Position, side morris.Color) (n int) {
	for point := range p.Stones(side).All() {
		if neighbours(p, point).Len() == 4 {
			n++
		}
	}
	return n
}

func (c choice) leadsInRoomLater() bool {
	lead := func(p morris.Position) int { return slides(p, p.Stones(c.us)) - slides(p, p.Stones(c.them)) }
	return lead(c.later().good) > lead(c.later().bad)
}

// later returns the choice with each line played on as far as the outlook says, or to the end of the game.
func (c choice) later() choice {
	for i := range c.Outlook.Moves() {
		if !c.good.Over() {
			c.good = c.good.After(c.Best.Line[i+1])
		}
		if !c.bad.Over() {
			c.bad = c.bad.After(c.Reply.Line[i])
		}
	}
	return c
}

// joinsMill follows the stone of a line's first move, and reports whether its side's first capture closes a mill with it.
func joinsMill(p morris.Position, line []morris.Move) bool {
	side, stone := p.Turn(), line[0].To
	for i, m := range line {
		if p = p.After(m); i > 0 && m.From == stone {
			stone = m.To
		}
		if i%2 == 0 && m.Take != morris.NoPoint {
			return slices.ContainsFunc(p.Board().Mills(), func(mill morris.Set) bool {
				return mill.Has(m.To) && mill.Has(stone) && mill&^p.Stones(side) == 0
			})
		}
	}
	return false
}

// blocksOneOfSeveral reports whether several mills were threatened, and the better move blocks one and leaves another.
func (c choice) blocksOneOfSeveral() bool {
	threats := c.before.Threats(c.them)
	return threats.Has(c.better.To) && threats&c.good.Threats(c.them) != 0
}

// counts reports whether the merit's two numbers are the slides of some stones after each move.
func (c choice) counts(good, bad morris.Set) bool {
	return len(c.Merit.Slides) == slides(c.good, good) && len(c.Merit.Otherwise) == slides(c.bad, bad)
}

// replyGoesTo reports whether the opponent moves to a point in its line.
func (c choice) replyGoesTo(point morris.Point) bool {
	for i := 0; i < len(c.Reply.Line); i += 2 {
		if c.Reply.Line[i].To == point {
			return true
		}
	}
	return false
}

// attackUses reports whether the opponent's line moves from or to a point, or threatens or closes
// a mill through it.
func (c choice) attackUses(point morris.Point) bool {
	p := c.bad
	for i, m := range c.Reply.Line {
		if p = p.After(m); i%2 == 1 {
			continue
		}
		through := func(mill morris.Set) bool {
			return mill.Has(point) && (mill&p.Stones(c.them)).Len() >= 2 && mill&p.Stones(c.us) == 0
		}
		if m.From == point || m.To == point || slices.ContainsFunc(p.Board().Mills(), through) {
			return true
		}
	}
	return false
}
