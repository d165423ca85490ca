package mistake

import (
	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
)

// slowCauses lists the lasting differences between the positions after the two moves. They are
// for a mistake whose cost is too far off to be seen. A cause whose side is the opponent speaks
// of the reply, which is then shown. The first that is true is given.
var slowCauses = []definition[comparison]{{
	code:          "leavesMillFree",
	topic:         Locking,
	english:       "{side} leaves the {mill} mill free to open and close again.",
	revealsBetter: true,
	answers:       []MeritCode{"locks"},
	check: func(c comparison) (Cause, bool) {
		mill := lockedOnlyIn(c.better, c.played, c.them)
		return aboutMill(c.us, mill, 0), mill != 0 && !c.anyFlies()
	},
}, {
	code:          "losesCrossing",
	topic:         Room,
	english:       "{side} gets the crossing instead, and with it more room to move.",
	revealsBetter: true,
	answers:       []MeritCode{"crossing"},
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.them}, c.gainsCrossing() && c.Reply.To == c.Better.To
	},
}, {
	code:    "letsIn",
	topic:   GivingWay,
	english: "{side} can step onto the point that this stone was guarding.",
	answers: []MeritCode{"keepsGuard"},
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.them}, c.letsIn()
	},
}, {
	code:          "freeBlocker",
	topic:         Room,
	english:       "{side} blocks the {mill} mill too, but with a stone that stays free to move.",
	revealsBetter: true,
	answers:       []MeritCode{"badBlock"},
	check: func(c comparison) (Cause, bool) {
		cause, blocked := c.threatBlocked()
		return cause, blocked && c.shutsBlockerIn() && !c.gainsCrossing()
	},
}, {
	code:    "helpsBlocker",
	topic:   Room,
	english: "{side} blocks the {mill} mill, and gains a crossing by it.",
	check: func(c comparison) (Cause, bool) {
		cause, blocked := c.threatBlocked()
		return cause, blocked && !c.anyFlies() && pattern.Crossing(c.Before.Board(), c.Reply.To)
	},
}, {
	code:    "backfires",
	topic:   Room,
	english: "{side} blocks the {mill} mill, and makes a threat with the same stone.",
	check: func(c comparison) (Cause, bool) {
		cause, blocked := c.threatBlocked()
		if !blocked {
			return cause, false
		}
		next := c.played.After(c.Reply)
		return cause, pattern.MillsAt(next, c.them, next.Threats(c.them)&^c.played.Threats(c.them)).Has(c.Reply.To)
	},
}, {
	// The blocking stone is one of the three that close the refutation's first mill.
	code:    "feedsAttack",
	topic:   TwoThreats,
	english: "{side} blocks the {mill} mill, with a stone that then helps to build a mill of its own.",
	answers: []MeritCode{"spoils"},
	check: func(c comparison) (Cause, bool) {
		cause, blocked := c.threatBlocked()
		return cause, blocked && c.replyJoinsMill()
	},
}, {
	code:    "emptyThreat",
	topic:   Room,
	english: "{side} simply blocks the {mill} mill, so the threat gains nothing.",
	check: func(c comparison) (Cause, bool) {
		cause, blocked := c.threatBlocked()
		blockedToo := c.better.Threats(c.us).Len() == 1 && pattern.UnblockableThreats(c.better, c.us) == 0 && !isShort(c.Plan)
		return cause, blocked && !blockedToo
	},
}, {
	// The stone that moved has no way out, where the better move's has.
	code:    "deadEnd",
	topic:   Room,
	english: "{side} puts the stone where it is shut in, with no way to move.",
	answers: []MeritCode{"crossing", "room", "exits"},
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us}, !c.anyFlies() && pattern.Exits(c.played, c.Played.To) == 0 && pattern.Exits(c.better, c.Better.To) != 0
	},
}, {
	code:          "missesCrossing",
	topic:         Room,
	english:       "{side} picks a point with fewer ways out, where a stone is easier to shut in.",
	revealsBetter: true,
	answers:       []MeritCode{"crossing"},
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us}, c.gainsCrossing() && pattern.Exits(c.played, c.Played.To).Len() < pattern.Exits(c.better, c.Better.To).Len()
	},
}, {
	code:          "cramped",
	topic:         Room,
	english:       "{side} has less room, and whoever runs short of moves must give way.",
	revealsBetter: true,
	answers:       []MeritCode{"room"},
	check: func(c comparison) (Cause, bool) {
		own, theirs := c.roomGained()
		return Cause{Side: c.us}, own >= theirs && own+theirs >= someRoom
	},
}, {
	code:          "givesRoom",
	topic:         Room,
	english:       "{side} leaves the other side's stones free to move.",
	revealsBetter: true,
	answers:       []MeritCode{"shutsIn", "hemsIn"},
	check: func(c comparison) (Cause, bool) {
		own, theirs := c.roomGained()
		return Cause{Side: c.us}, theirs > 0 && own+theirs >= someRoom || c.shutInByBetter() != 0
	},
}, {
	code:          "crampedLater",
	topic:         Room,
	english:       "{side} loses the fight for room, and whoever runs short of moves must give way.",
	revealsBetter: true,
	answers:       []MeritCode{"deniesWall", "buildsWall"},
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us}, c.differsInRoom()
	},
}, {
	code:          "losesPoint",
	topic:         Room,
	english:       "{side} gets the better point instead.",
	revealsBetter: true,
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.them}, c.Reply.To == c.Better.To
	},
}, {
	code:          "noThreat",
	topic:         ClosingMills,
	english:       "{side} threatens nothing, so the other side is free to play its own plan.",
	revealsBetter: true,
	answers:       []MeritCode{"opensMill", "badBlock", "threatens"},
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us}, !takes(c.Played) && c.played.Threats(c.us) == 0 && c.better.Threats(c.us) != 0
	},
}, {
	code:          "noRecovery",
	revealsBetter: true,
	english:       "Either move costs a stone, but after this one {side} gets less in return.",
	check: func(c comparison) (Cause, bool) {
		return Cause{Side: c.us, Topic: OfLine(c.Refutation).Topic}, c.shared && len(c.Refutation.Moves) > 0 && c.stones.isFound()
	},
}}

// replyJoinsMill reports whether the stone of the reply has a part in the mill by which the lines come to differ.
func (c comparison) replyJoinsMill() bool {
	return c.ending.Code != None && !c.farRoom.isFound() && c.stones.Moves() == c.Refutation.FirstCapture()+1 && lineOf(c.Refutation).closesWithFirstStone()
}

// letsIn reports whether the reply takes the point that the move left, and the better move holds.
func (c comparison) letsIn() bool {
	return !c.played.Flies(c.them) && c.Played.From != morris.NoPoint && c.Reply.To == c.Played.From && c.Better.From != c.Played.From
}

// threatBlocked reports whether the move makes a threat, and the reply blocks it and leaves no other.
func (c comparison) threatBlocked() (Cause, bool) {
	made := c.played.Threats(c.us) &^ c.Before.Threats(c.us)
	blocked := made.Has(c.Reply.To) && c.played.After(c.Reply).Threats(c.us) == 0
	return aboutMill(c.them, pattern.MillAt(c.played, c.us, c.Reply.To), 0), blocked
}
