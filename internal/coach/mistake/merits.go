package mistake

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// firstFaint is the first of the merits that are always faint.
const firstFaint MeritCode = "threatens"

// merits lists what a better move can achieve, the plainest first.
var merits = []meritDefinition{{
	code:    "wins",
	english: "It wins the game at once.",
	check: func(c comparison) (Merit, bool) {
		return Merit{Mills: c.millClosedBy(c.Better)}, c.better.Outcome().Result == morris.WinFor(c.us)
	},
}, {
	code:    "closesMill",
	english: "It closes the {mill} mill and takes a stone.",
	check: func(c comparison) (Merit, bool) {
		return Merit{Mills: c.millClosedBy(c.Better)}, takes(c.Better) && !takes(c.Played)
	},
}, {
	// The move played closes one of those mills at once.
	code:    "gainsMove",
	english: "It keeps two threats open, and only one can be blocked. So a mill comes anyway, and this move is gained for free.",
	check: func(c comparison) (Merit, bool) {
		mills := twoThreatened(c.better, c.us, c.Played.To)
		waits := takes(c.Played) && !takes(c.Better) && c.better.Threats(c.us).Has(c.Played.To)
		return Merit{Mills: mills}, waits && mills != 0 && tactics.MovesToCapture(c.better, c.us) == 1
	},
}, {
	code:    "twoThreats",
	english: "It makes two threats at once, and only one can be blocked.",
	check: func(c comparison) (Merit, bool) {
		mills := twoThreatened(c.better, c.us, c.Better.To)
		broken := len(c.AfterBetter) > 1 && takes(c.AfterBetter[0]) && !takes(c.AfterBetter[1]) // by a capture
		return Merit{Mills: mills}, mills != 0 && pattern.DoubleThreat(c.played, c.us) == 0 && !broken
	},
}, {
	code:    "savesCrossing",
	english: "It blocks one of the mills. To keep that threat, the other side must take the blocker, and not the {points} stone, which holds a crossing.",
	check: func(c comparison) (Merit, bool) {
		board := c.Before.Board()
		return Merit{Points: c.Reply.Take.Set()}, c.drawsCapture() && pattern.Crossing(board, c.Reply.Take) && !pattern.Crossing(board, c.Played.To)
	},
}, {
	code:    "drawsCapture",
	english: "It blocks one of the mills. To keep that threat, the other side must spend its capture on the blocker, so the {points} stone is saved.",
	check:   func(c comparison) (Merit, bool) { return Merit{Points: c.Reply.Take.Set()}, c.drawsCapture() },
}, {
	code:    "blocksAndThreatens",
	english: "Only one mill can be blocked. This block also threatens the {mill} mill in return.",
	check: func(c comparison) (Merit, bool) {
		m, ok := c.threatMerit()
		return m, ok && c.threatensMore() && c.threatsLeft() != 0
	},
}, {
	code:    "blocksWorse",
	english: "Only one of two mills can be blocked. It stops the one that could open and close more easily. Ways to open: {better} against {played}.",
	check: func(c comparison) (Merit, bool) {
		if c.threatLeft() != c.Played.To || c.anyFlies() {
			return Merit{}, false
		}
		m := Merit{Mills: pattern.MillAt(c.Before, c.them, c.Better.To), Slides: c.waysToOpen(c.Better.To), Otherwise: c.waysToOpen(c.threatLeft())}
		return m, len(m.Slides) > len(m.Otherwise)
	},
}, {
	code:    "blocksOne",
	english: "More than one mill is about to close. It blocks one, so the other side gets fewer.",
	check: func(c comparison) (Merit, bool) {
		return Merit{Mills: pattern.MillAt(c.Before, c.them, c.Better.To)}, c.threatsLeft() != 0 && !c.blocks(c.Played)
	},
}, {
	code:    "blocks",
	english: "It blocks the {mill} mill, which was about to close.",
	check: func(c comparison) (Merit, bool) {
		left := c.played.Threats(c.them).Has(c.Better.To) // A capture may stop the mill too, at a price.
		m := Merit{Mills: pattern.MillAt(c.Before, c.them, c.Better.To), Faint: !left || c.blocks(c.Played) || c.threatsLeft() != 0}
		return m, c.blocks(c.Better) && (left || takes(c.Played) && !takes(c.Better))
	},
}, {
	code:    "takesThreat",
	english: "It takes a stone that was about to close the {mill} mill.",
	check: func(c comparison) (Merit, bool) {
		left, stopped := c.better.Threats(c.them), c.played.Threats(c.them)&c.Before.Threats(c.them)&^c.Better.To.Set()
		if stopped &^= left; !takes(c.Better) || stopped == 0 || left.Len() >= c.played.Threats(c.them).Len() {
			return Merit{}, false
		}
		return Merit{Mills: pattern.MillAt(c.played, c.them, stopped.First())}, true
	},
}, {
	code:    "plan",
	english: "It starts an attack.",
	check: func(c comparison) (Merit, bool) {
		const mostSteps = 3 // The player must see how the first leads to the last.
		if !isShort(c.Plan) || len(steps(c.Plan)) > mostSteps || takes(c.Better) {
			return Merit{}, false
		}
		return c.planMerit()
	},
}, {
	code:    "takesBlocker",
	english: "It takes the stone that stands in the way of the {mill} mill.",
	check: func(c comparison) (Merit, bool) {
		if !takes(c.Better) || c.Better.Take == c.Played.Take {
			return Merit{}, false
		}
		mill := c.unblocks(c.Better)
		threatens := c.threatsGained().Has(c.Better.Take)
		return Merit{Mills: mill, Faint: c.unblocks(c.Played) != 0 || !threatens}, mill != 0 && (threatens || len(c.danger.Moves) == 0)
	},
}, {
	code:    "takesAttacker",
	english: "It takes a stone that the other side needs for its attack.",
	check: func(c comparison) (Merit, bool) {
		needed := c.danger.millsUsed()
		for i := 0; i <= c.danger.capture && i < len(c.danger.Moves); i += 2 {
			needed |= c.danger.Moves[i].From.Set()
		}
		return Merit{}, c.Better.Take != c.Played.Take && needed.Has(c.Better.Take)
	},
}, {
	code:    "unlocks",
	english: "It frees the {mill} mill, so that it can open and close again.",
	check: func(c comparison) (Merit, bool) {
		mill := lockedOnlyIn(c.played, c.better, c.us)
		return Merit{Mills: mill}, mill != 0 && !c.anyFlies()
	},
}, {
	// Both moves take a stone, and only the better one forces a second capture.
	code:    "nextMill",
	english: "With that stone gone, the other side cannot stop a second mill.",
	check: func(c comparison) (Merit, bool) {
		if !takes(c.Better) || tactics.MovesToCapture(c.better, c.us) == 0 || tactics.MovesToCapture(c.played, c.us) > 0 {
			return Merit{}, false
		}
		if shown := c.stones.Better; shown.For == 2 && shown.Mills != 0 { // The line may have another defence than the longest.
			return Merit{Mills: shown.Mills}, true
		}
		next := lineOf(tactics.ForcedWin(c.better.After(tactics.LongestDefences(c.better)[0]), tactics.AnyMove))
		return Merit{Mills: next.mill}, next.mill != 0
	},
}, {
	code:    "spoils",
	english: "It gets in the way of the {mill} mill, before the other side can build it.",
	check: func(c comparison) (Merit, bool) {
		mill := c.lineSpoiled()
		return Merit{Mills: mill}, mill != 0 && mill&^c.threat.Mills == 0
	},
}, {
	code:    "spoilsStart",
	english: "It stops the attack before it starts: the other side can no longer threaten the {mill} mill on the way.",
	check: func(c comparison) (Merit, bool) {
		mill := c.lineSpoiled()
		return Merit{Mills: mill}, mill != 0
	},
}, {
	code:    "takesPoint",
	english: "It takes a point that the other side needs for its attack.",
	check: func(c comparison) (Merit, bool) {
		return Merit{}, !c.sameStep() && !c.blocks(c.Better) && c.danger.pointsEntered().Has(c.Better.To)
	},
}, {
	// The reply, or a later step of the attack, goes to the point that the move played left.
	code:    "keepsGuard",
	english: "It leaves the {points} stone on guard, where it keeps the other side out.",
	check: func(c comparison) (Merit, bool) {
		used := c.danger.mill | c.Reply.To.Set() | c.danger.pointsEntered()
		return Merit{Points: c.Played.From.Set(), Faint: len(c.danger.Moves) == 0}, c.Better.From != c.Played.From && used.Has(c.Played.From)
	},
}, {
	code:    "locks",
	english: "It keeps the {mill} mill locked: if a stone steps out, the gap can be filled.",
	check: func(c comparison) (Merit, bool) {
		mill := lockedOnlyIn(c.better, c.played, c.them)
		return Merit{Mills: mill}, mill != 0 && !c.anyFlies()
	},
}, {
	// Only after the better move does a stone stand beside the point where the danger's mill closes.
	code:    "guards",
	english: "It leaves a stone next to the {mill} mill, ready to block it.",
	check: func(c comparison) (Merit, bool) {
		if c.danger.mill == 0 || c.danger.capture == 0 || !pattern.OnlySlides(c.danger.lastDefence(), c.us) {
			return Merit{}, false
		}
		beside := c.Before.Board().Neighbours(c.danger.Moves[c.danger.capture].To.Set())
		guards := beside & c.better.Stones(c.us)
		return Merit{Mills: c.danger.mill, Points: guards}, guards.Len() == 1 && c.danger.mill&c.better.Stones(c.them) != 0 && beside&c.played.Stones(c.us) == 0
	},
}, {
	code:    "opensMill",
	english: "It opens the {mill} mill, ready to close it again and take a stone.",
	check: func(c comparison) (Merit, bool) {
		mill := pattern.MillAt(c.Before, c.us, c.Better.From)
		opensToo := mill.Has(c.Played.From) && c.played.Threats(c.us).Has(c.Played.From)
		return Merit{Mills: mill}, mill != 0 && !opensToo && pattern.UnblockableThreats(c.better, c.us).Has(c.Better.From) && c.threatsGained().Has(c.Better.From)
	},
}, {
	code:    "counters",
	english: "It answers with a threat of its own, on the {mill} mill.",
	check: func(c comparison) (Merit, bool) {
		m, ok := c.threatMerit()
		m.Faint = !c.threatensMore()
		return m, ok && c.better.Threats(c.them) != 0
	},
}, {
	code:    "keepsFour",
	english: "It leaves the other side four stones for now, so that they cannot fly.",
	check:   func(c comparison) (Merit, bool) { return Merit{}, c.letsFly() },
}, {
	code:    "keepsCount",
	english: "It closes no mill, so the count runs on towards a draw.",
	check: func(c comparison) (Merit, bool) {
		return Merit{}, c.ByLimit && takes(c.Played) && !takes(c.Better)
	},
}, {
	code:    "attacksFirst",
	english: "It threatens the {mill} mill first, so the other side has to block instead of attacking.",
	check: func(c comparison) (Merit, bool) {
		m, ok := c.threatMerit()
		return m, ok && len(c.danger.Moves) > 0 && c.played.Threats(c.us) == 0 && pattern.UnblockableThreats(c.better, c.us) == 0
	},
}, {
	code:    "crossing",
	english: "It takes a crossing: with four neighbours, a stone there is hard to shut in.",
	check: func(c comparison) (Merit, bool) {
		m := c.exitsMerit()
		m.Faint = len(m.Slides) < len(m.Otherwise)+someRoom && !c.crossings.isFound()
		return m, c.gainsCrossing()
	},
}, {
	code:    "shutsIn",
	english: "It shuts the {points} stone in, so that it cannot move.",
	check: func(c comparison) (Merit, bool) {
		already := pattern.ShutIn(c.Before, c.them)
		stones := c.shutInByBetter() &^ already
		return Merit{Points: stones.First().Set(), Faint: true}, stones != 0 && pattern.ShutIn(c.played, c.them)&^already == 0
	},
}, {
	code:    "room",
	english: "It keeps more room to move. Ways to slide: {better} instead of {played}.",
	check: func(c comparison) (Merit, bool) {
		own, theirs := c.roomGained()
		m := c.roomMerit(c.us)
		return m, own >= theirs && own+theirs > 0 && (!m.Faint || c.roomGrows(OwnRoom))
	},
}, {
	code:    "hemsIn",
	english: "It hems the other side in. Its ways to slide: {better} instead of {played}.",
	check: func(c comparison) (Merit, bool) {
		own, theirs := c.roomGained()
		m := c.roomMerit(c.them)
		return m, theirs > 0 && own+theirs > 0 && (!m.Faint || c.roomGrows(TheirRoom))
	},
}, {
	code:    "keepsMill",
	english: "It keeps the {mill} mill closed, until it is safe to open.",
	check:   func(c comparison) (Merit, bool) { return Merit{Mills: c.millOpened()}, c.millOpened() != 0 },
}, {
	// The one threat is on a point where a blocking stone would have no way out.
	code:    "badBlock",
	english: "It threatens the {mill} mill, and a stone that blocks it will be shut in.",
	check: func(c comparison) (Merit, bool) {
		m, ok := c.threatMerit()
		return m, ok && c.shutsBlockerIn()
	},
}, {
	code:    "prepares",
	english: "It prepares the {mill} mill, which the other move does not get.",
	check:   comparison.preparedMill,
}, {
	code:    "joinsMill",
	english: "This very stone goes on to make a mill, which the other move does not get.",
	check: func(c comparison) (Merit, bool) {
		gaining := c.gainingLine()
		first := len(gaining.Moves) > 0 && gaining.FirstCapture() == c.stones.Moves()
		return Merit{}, first && c.stones.Played.For == 0 && lineOf(gaining).closesWithFirstStone()
	},
}, {
	code:    "deniesWall",
	english: "It takes a point from which the other side would block stones.",
	check:   func(c comparison) (Merit, bool) { return Merit{}, c.wallsIn(OwnRoom) },
}, {
	code:    "buildsWall",
	english: "It takes a point that helps to hem the other side in.",
	check:   func(c comparison) (Merit, bool) { return Merit{}, c.wallsIn(TheirRoom) },
}, {
	code:    "threatens",
	english: "It threatens to close the {mill} mill, so the other side has to answer.",
	check: func(c comparison) (Merit, bool) {
		m, ok := c.threatMerit()
		return m, ok && c.threatensMore()
	},
}, {
	code:    "exits",
	english: "It puts the stone where it is freer to move. Ways out: {better} instead of {played}.",
	check: func(c comparison) (Merit, bool) {
		m := c.exitsMerit()
		return m, !c.anyFlies() && !c.sameStep() && len(m.Slides) > len(m.Otherwise)
	},
}, {
	code:    "takesDefender",
	english: "It takes the very stone that the other side would answer with.",
	check: func(c comparison) (Merit, bool) {
		return Merit{}, takes(c.Better) && c.Better.Take == c.Reply.From
	},
}, {
	code:    "breaksPair",
	english: "It takes one of two stones that could become the {mill} mill.",
	check: func(c comparison) (Merit, bool) {
		mill := pairThrough(c.played, c.them, c.Better.Take)
		return Merit{Mills: mill}, mill != 0 && pairThrough(c.better, c.them, c.Played.Take) == 0
	},
}, {
	code:    "getsThereFirst",
	english: "It takes the point that the other side wants next.",
	check: func(c comparison) (Merit, bool) {
		return Merit{}, c.Reply.To == c.Better.To
	},
}, {
	code:    "roomLater",
	english: "It wins the fight for room, a little at a time.",
	check:   func(c comparison) (Merit, bool) { return Merit{}, c.differsInRoom() },
}, {
	code:    "slowPlan",
	english: "It keeps up the pressure.",
	check:   comparison.planMerit,
}, {
	code:    "pairs",
	english: "It lines up two stones for the {mill} mill.",
	check: func(c comparison) (Merit, bool) {
		mill := pairThrough(c.better, c.us, c.Better.To)
		return Merit{Mills: mill}, mill != 0 && (mill&c.played.Stones(c.us)).Len() < 2
	},
}}

// twoThreatened returns just two of the mills of a double threat, which close on different points.
// Those through a given point come first.
func twoThreatened(p morris.Position, side morris.Color, through morris.Point) morris.Set {
	var mills []morris.Set
	for gap := range p.Threats(side).All() {
		if mill := pattern.MillAt(p, side, gap); mill.Has(through) {
			mills = slices.Insert(mills, 0, mill)
		} else {
			mills = append(mills, mill)
		}
	}
	if len(mills) < 2 {
		return 0
	}
	return mills[0] | mills[1]
}

// pairThrough returns a mill through a point of a side's, of which that side holds one more point
// and the third is empty.
func pairThrough(p morris.Position, side morris.Color, point morris.Point) morris.Set {
	for _, mill := range p.Board().Mills() {
		if own := mill & p.Stones(side); own.Has(point) && own.Len() == 2 && mill&p.Empty() != 0 {
			return mill
		}
	}
	return 0
}

// lineSpoiled returns a mill that only the better move gets in the way of. It is one that a danger
// in sight is about, or one that the opponent has begun and threatens on the way to its capture.
// A block is more than that, and has merits of its own.
func (c comparison) lineSpoiled() morris.Set {
	if c.blocks(c.Better) {
		return 0
	}
	used := c.danger.millsUsed()
	for _, mill := range c.Before.Board().Mills() {
		named := mill&^c.threat.Mills == 0 && isShort(c.danger.Win)
		begun := mill&^used == 0 && mill&c.better.Stones(c.them) != 0
		if (named || begun) && mill.Has(c.Better.To) && mill&c.played.Stones(c.us) == 0 {
			return mill
		}
	}
	return 0
}

// threatsGained returns the player's threats that only the better move leaves.
func (c comparison) threatsGained() morris.Set {
	return c.better.Threats(c.us) &^ c.played.Threats(c.us) &^ c.Played.To.Set()
}

// threatensMore reports whether the better move leaves the player more threats than the move played.
func (c comparison) threatensMore() bool {
	return c.better.Threats(c.us).Len() > c.played.Threats(c.us).Len()
}

func (c comparison) threatMerit() (Merit, bool) {
	if gained := c.threatsGained(); gained != 0 {
		return Merit{Mills: pattern.MillAt(c.better, c.us, gained.First())}, true
	}
	return Merit{}, false
}

func (c comparison) planMerit() (Merit, bool) {
	idea := OfLine(c.Plan)
	return Merit{Mills: idea.Mills, Plan: &idea, Steps: steps(c.Plan)}, idea.Code != None && !takes(c.Better)
}
