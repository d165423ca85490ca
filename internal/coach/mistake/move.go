package mistake

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// moveCauses lists what can be plainly wrong with a move. The first that is true is given.
var moveCauses = []definition[comparison]{{
	// The move reaches the limit, or would still win with a quiet count of 0.
	code:    "drawLimit",
	topic:   Endgames,
	english: "{side} runs out of time: the draw limit now comes before the win.",
	check: func(c comparison) (Cause, bool) {
		tooSlow := c.ByLimit && !takes(c.Played) && len(c.Refutation.Moves) == 0
		return Cause{Side: c.us}, tooSlow || c.played.Outcome().Ending == morris.QuietDraw
	},
}, {
	// The move takes a stone, where only the quiet count made the position a draw.
	code:    "resetsCount",
	topic:   Endgames,
	english: "The draw limit would have saved {side}, but this mill starts the count again.",
	answers: []MeritCode{"keepsCount"},
	check: func(c comparison) (Cause, bool) {
		return aboutMills(c.us, c.millClosedBy(c.Played)), c.ByLimit && takes(c.Played)
	},
}, {
	code:    "fourthStone",
	topic:   Endgames,
	english: "{side} takes the fourth stone too early: the last three may fly.",
	answers: []MeritCode{"twoThreats", "keepsFour"},
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us}, c.letsFly()
	},
}, {
	code:    "wrongStone",
	topic:   WhichStone,
	english: "The mill is a good one, but {side} takes the wrong stone.",
	check:   func(c comparison) (Cause, bool) { return Cause{Side: c.us}, c.sameStep() },
}, {
	// The reply closes a mill on the point that the move left.
	code:    "leavesGuard",
	topic:   Blocking,
	english: "{side} moves the stone that was guarding the {mill} mill.",
	answers: []MeritCode{"closesMill", "keepsGuard"},
	check: func(c comparison) (Cause, bool) {
		return c.aboutReplysMill(), takes(c.Reply) && c.Reply.To == c.Played.From
	},
}, {
	// The move opens a mill that the better move keeps closed, and the reply fills the gap
	// or takes one of the other two stones.
	code:    "opensTooSoon",
	topic:   OpeningMills,
	english: "{side} opens the {mill} mill too soon: the reply fills the gap, or takes one of its stones.",
	answers: []MeritCode{"closesMill", "blocks", "keepsMill"},
	check: func(c comparison) (Cause, bool) {
		mill := c.millOpened()
		return aboutMill(c.us, mill, 0), mill.Has(c.Reply.To) || mill.Has(c.Reply.Take)
	},
}, {
	code:          "missesMill",
	topic:         ClosingMills,
	english:       "{side} misses the chance to take a stone.",
	revealsBetter: true,
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us}, takes(c.Better) && !takes(c.Played)
	},
}, {
	code:    "blocksNeither",
	topic:   Blocking,
	english: "{side} blocks none of the threatened mills, so the other side has a free hand.",
	answers: []MeritCode{"savesCrossing", "drawsCapture", "blocksAndThreatens", "blocksOne"},
	check: func(c comparison) (Cause, bool) {
		all := c.threatsLeft() | c.Better.To.Set()
		return aboutMills(c.us, pattern.MillsAt(c.Before, c.them, all)), c.threatsLeft() != 0 && !c.blocks(c.Played) && all&^c.played.Threats(c.them) == 0
	},
}, {
	code:          "wrongBlock",
	topic:         Blocking,
	english:       "{side} blocks the other mill instead, and so lets the {mill} mill close.",
	revealsBetter: true,
	answers:       []MeritCode{"twoThreats", "savesCrossing", "drawsCapture", "blocksAndThreatens", "blocksWorse"},
	check: func(c comparison) (Cause, bool) {
		return aboutMill(c.us, pattern.MillAt(c.Before, c.them, c.Better.To), 0), c.threatLeft() == c.Played.To
	},
}, {
	code:    "unblocked",
	topic:   Blocking,
	english: "{side} does not stop the threat to close the {mill} mill.",
	answers: []MeritCode{"blocks", "takesThreat"},
	check: func(c comparison) (Cause, bool) {
		return c.aboutReplysMill(), c.replyWasThreatened() && c.stopsReply(c.Better)
	},
}, {
	// The better move blocks a threat, which the reply keeps for later.
	code:          "leavesThreat",
	topic:         Blocking,
	english:       "{side} leaves the {mill} mill open, so it can be closed at any time.",
	revealsBetter: true,
	answers:       []MeritCode{"blocks"},
	check: func(c comparison) (Cause, bool) {
		open := c.Before.Threats(c.them) & c.played.Threats(c.them)
		return aboutMill(c.us, pattern.MillAt(c.played, c.them, c.Better.To), 0), open.Has(c.Better.To) && !takes(c.Reply)
	},
}, {
	// No move stops the threat, and the better move leaves more threats of its own.
	code:          "needsCounter",
	topic:         TwoThreats,
	english:       "The {mill} mill closes anyway, so {side} needed a threat in return.",
	revealsBetter: true,
	answers:       []MeritCode{"twoThreats", "counters"},
	check: func(c comparison) (Cause, bool) {
		return c.aboutReplysMill(), c.replyWasThreatened() && c.threatensMore() && !slices.ContainsFunc(c.Before.Moves(), c.stopsReply)
	},
}, {
	// The better move lets that mill close, and makes a threat in return.
	code:          "onlyBlocks",
	topic:         TwoThreats,
	english:       "{side} only blocks the {mill} mill. It was worth a stone to let it close, and to attack in return.",
	revealsBetter: true,
	answers:       []MeritCode{"twoThreats", "counters"},
	check: func(c comparison) (Cause, bool) {
		return c.aboutPlayedBlock(), c.onlyPlayedBlocks() && c.threatensMore()
	},
}, {
	code:          "costlyBlock",
	topic:         Room,
	english:       "{side} blocks the {mill} mill, but that costs more than the stone that it saves.",
	revealsBetter: true,
	check: func(c comparison) (Cause, bool) {
		return c.aboutPlayedBlock(), c.onlyPlayedBlocks() && (c.farRoom.isFound() || c.stones.isFound())
	},
}, {
	code:          "noAnswer",
	topic:         TwoThreats,
	english:       "Either move lets the other side take a stone, but this one leaves {side} less to strike back with.",
	revealsBetter: true,
	answers:       []MeritCode{"twoThreats", "counters"},
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us}, c.shared && c.threatensMore()
	},
}, {
	// The mill of the refutation's first capture was closed and locked until the move.
	code:    "freesMill",
	topic:   Locking,
	english: "{side} frees the {mill} mill, which was locked shut. Now it opens and closes.",
	answers: []MeritCode{"locks"},
	check: func(c comparison) (Cause, bool) {
		if len(c.Refutation.Moves) == 0 || !pattern.OnlySlides(c.Before, c.us) || !pattern.OnlySlides(c.Before, c.them) {
			return Cause{}, false
		}
		mill := lineOf(c.Refutation).mill
		freed := pattern.Locked(c.Before, c.them, mill) && !pattern.Locked(c.played, c.them, mill)
		return aboutMill(c.us, mill, 0), freed && !mill.Has(c.Played.Take)
	},
}, {
	code:          "wrongMill",
	topic:         ClosingMills,
	english:       "{side} closes a mill too, but gains less by it.",
	revealsBetter: true,
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us}, takes(c.Better) && takes(c.Played)
	},
}, {
	// The player had a short way to a capture, and after the reply has none as short.
	code:          "givesTime",
	english:       "{side} gets time to defend, and the chance is gone.",
	revealsBetter: true,
	check: func(c comparison) (Cause, bool) {
		if !isShort(c.Plan) || c.threat.Code != None || takes(c.Played) || c.played.Over() {
			return Cause{}, false
		}
		left := tactics.MovesToCapture(c.played.After(c.Reply), c.us)
		return Cause{Side: c.them, Topic: topicOfPlan(OfLine(c.Plan))}, left == 0
	},
}, {
	code:          "millTooSoon",
	topic:         OpeningMills,
	english:       "{side} takes a stone at once, but the mill could have waited.",
	revealsBetter: true,
	answers:       []MeritCode{"gainsMove"},
	check: func(c comparison) (Cause, bool) {
		waits := c.better.Threats(c.us).Has(c.Played.To) && tactics.MovesToCapture(c.better, c.us) == 1
		return Cause{Side: c.us}, takes(c.Played) && waits
	},
}, {
	code:          "earlyMill",
	topic:         Room,
	english:       "{side} wins a stone by an early mill, but stones in a row get in each other's way.",
	revealsBetter: true,
	answers:       []MeritCode{"crossing", "room"},
	check: func(c comparison) (Cause, bool) {
		return aboutMills(c.us, c.greedyMills()), c.greedyMills() != 0 && c.Before.Hand(c.us) > 0 && (c.differsInRoom() || c.gainsCrossing())
	},
}, {
	code:          "quickMill",
	topic:         Room,
	english:       "{side} goes for a quick mill, but that costs more than the stone is worth.",
	revealsBetter: true,
	check: func(c comparison) (Cause, bool) {
		return aboutMills(c.us, c.greedyMills()), c.greedyMills() != 0 && (c.farRoom.isFound() || c.stones.isFound())
	},
}}

// topicOfPlan returns what to practise for a player who missed an idea of their own. The idea's
// topic is for a player who allowed it.
func topicOfPlan(idea Cause) Topic {
	switch idea.Topic {
	case Locking:
		return OpeningMills
	case OpeningMills:
		return Locking
	case Blocking, NoTopic:
		return ClosingMills
	}
	return idea.Topic
}

// letsFly reports whether only the move played takes a stone, and so leaves the opponent three that fly.
func (c comparison) letsFly() bool {
	return takes(c.Played) && !takes(c.Better) && c.played.Flies(c.them)
}

// millOpened returns the player's mill that the move opens without a capture, and that the
// better move keeps closed.
func (c comparison) millOpened() morris.Set {
	mill := pattern.MillAt(c.Before, c.us, c.Played.From)
	if c.Played.From == morris.NoPoint || takes(c.Played) || mill.Has(c.Better.From) {
		return 0
	}
	return mill
}

func (c comparison) aboutReplysMill() Cause { return aboutMill(c.us, c.danger.mill, 0) }

// replyWasThreatened reports whether the reply closes a mill that was threatened before the move.
func (c comparison) replyWasThreatened() bool {
	return takes(c.Reply) && c.Before.Threats(c.them).Has(c.Reply.To)
}

func (c comparison) stopsReply(own morris.Move) bool {
	return !c.Before.After(own).Threats(c.them).Has(c.Reply.To)
}
