package mistake

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// A Move is a move that changed the result, with what the coach has found out about it.
type Move struct {
	Before         morris.Position
	Played, Better morris.Move

	// Win is the opponent's, from the position after the move. If the move only missed a
	// win, it is the player's own, from Before.
	Win tactics.Win

	// ByLimit says that only the quiet count made the result change.
	ByLimit bool
}

// Cause returns what was wrong with the move itself, or else the idea of the winning line.
func (m Move) Cause() Cause { return m.cause(moveCauses) }

// CauseForPuzzle is Cause for a player who has yet to find the better move. It says nothing
// of that move, nor of a win that was missed.
func (m Move) CauseForPuzzle() Cause {
	c := m.cause(slices.DeleteFunc(slices.Clone(moveCauses), func(d definition[Move]) bool { return d.revealsBetter }))
	switch {
	case c.Code == "wrongStone":
		c.Points = 0 // They mark the right stone.
	case !c.OfMove && m.Win.Start == m.Before:
		return Cause{Code: None}
	}
	return c
}

func (m Move) cause(definitions []definition[Move]) Cause {
	if c := firstTrue(definitions, m); c.Code != None {
		c.OfMove = true
		return c
	}
	return OfLine(m.Win)
}

// moveCauses lists what can be wrong with a move. The first that is true is given.
var moveCauses = []definition[Move]{{
	// The move reaches the limit, or would still win with a quiet count of 0.
	code:    "drawLimit",
	topic:   Endgames,
	english: "{side} runs out of time: the draw limit now comes before the win.",
	check: func(m Move) (Cause, bool) {
		tooSlow := m.ByLimit && !takes(m.Played) && m.Win.Start == m.Before
		return Cause{Side: m.us()}, tooSlow || m.after().Outcome().Ending == morris.QuietDraw
	},
}, {
	// The move takes a stone, where only the quiet count made the position a draw.
	code:    "resetsCount",
	topic:   Endgames,
	english: "The draw limit would have saved {side}, but this mill starts the count again.",
	check: func(m Move) (Cause, bool) {
		return Cause{Side: m.us(), Points: m.millClosedBy(m.Played)}, m.ByLimit && takes(m.Played)
	},
}, {
	code:    "fourthStone",
	topic:   Endgames,
	english: "{side} takes the fourth stone too early: the last three may fly.",
	check: func(m Move) (Cause, bool) {
		return Cause{Side: m.us(), Points: m.after().Stones(m.them())}, takes(m.Played) && !takes(m.Better) && m.after().Flies(m.them())
	},
}, {
	code:    "wrongStone",
	topic:   WhichStone,
	english: "The mill is a good one, but {side} takes the wrong stone.",
	check: func(m Move) (Cause, bool) {
		return Cause{Side: m.us(), Points: m.Better.Take.Set()}, m.Played.From == m.Better.From && m.Played.To == m.Better.To
	},
}, {
	// The reply closes a mill on the point that the move left.
	code:    "leavesGuard",
	topic:   Blocking,
	english: "{side} moves the stone that was guarding the {mill} mill.",
	check: func(m Move) (Cause, bool) {
		return m.aboutReplysMill(), takes(m.reply()) && m.reply().To == m.Played.From
	},
}, {
	// The move opens a mill that the better move keeps closed, and the reply fills the gap
	// or takes one of the other two stones.
	code:    "opensTooSoon",
	topic:   OpeningMills,
	english: "{side} opens the {mill} mill too soon, and it is broken up.",
	check: func(m Move) (Cause, bool) {
		mill := pattern.MillAt(m.Before, m.us(), m.Played.From)
		broken := mill.Has(m.reply().To) || mill.Has(m.reply().Take)
		return aboutMill(m.us(), mill, 0), !takes(m.Played) && !mill.Has(m.Better.From) && broken
	},
}, {
	code:          "missesMill",
	topic:         ClosingMills,
	english:       "{side} could have closed the {mill} mill.",
	revealsBetter: true,
	check: func(m Move) (Cause, bool) {
		return aboutMill(m.us(), m.millClosedBy(m.Better), 0), takes(m.Better) && !takes(m.Played)
	},
}, {
	code:    "unblocked",
	topic:   Blocking,
	english: "{side} does not stop the threat to close the {mill} mill.",
	check: func(m Move) (Cause, bool) {
		return m.aboutReplysMill(), m.replyWasThreatened() && m.stopsReply(m.Better)
	},
}, {
	// No move stops the threat, and the better move leaves more threats of its own.
	code:          "needsCounter",
	topic:         TwoThreats,
	english:       "The {mill} mill closes anyway, so {side} needed a threat in return.",
	revealsBetter: true,
	check: func(m Move) (Cause, bool) {
		counters := m.Before.After(m.Better).Threats(m.us()).Len() > m.after().Threats(m.us()).Len()
		return m.aboutReplysMill(), m.replyWasThreatened() && counters && !slices.ContainsFunc(m.Before.Moves(), m.stopsReply)
	},
}, {
	// The mill of the refutation's first capture was closed and locked until the move.
	code:    "freesMill",
	topic:   Locking,
	english: "{side} frees the {mill} mill, which was locked shut. Now it opens and closes.",
	check: func(m Move) (Cause, bool) {
		if m.reply() == (morris.Move{}) || !pattern.OnlySlides(m.Before, m.us()) || !pattern.OnlySlides(m.Before, m.them()) {
			return Cause{}, false
		}
		mill := lineOf(m.Win).mill
		freed := pattern.Locked(m.Before, m.them(), mill) && !pattern.Locked(m.after(), m.them(), mill)
		return aboutMill(m.us(), mill, m.Played.From.Set()), freed && !mill.Has(m.Played.Take)
	},
}, {
	code:          "wrongMill",
	topic:         ClosingMills,
	english:       "{side} closes the wrong mill: the {mill} one was better.",
	revealsBetter: true,
	check: func(m Move) (Cause, bool) {
		mill := m.millClosedBy(m.Better)
		return aboutMill(m.us(), mill, 0), takes(m.Better) && takes(m.Played) && mill != m.millClosedBy(m.Played)
	},
}, {
	code:          "missesCrossing",
	topic:         Room,
	english:       "{side} passes over a crossing, where a stone has four ways to go.",
	revealsBetter: true,
	check: func(m Move) (Cause, bool) {
		missed := pattern.Crossing(m.Before.Board(), m.Better.To) && !pattern.Crossing(m.Before.Board(), m.Played.To)
		return Cause{Side: m.us(), Points: m.Better.To.Set()}, missed && m.isPositional()
	},
}, {
	// The better move leaves a lead in slides that is at least two greater.
	code:          "cramped",
	topic:         Room,
	english:       "{side} gives up room: the better move does more to keep its stones free, or to hem the others in.",
	revealsBetter: true,
	check: func(m Move) (Cause, bool) {
		lead := func(p morris.Position) int { return pattern.Mobility(p, m.us()) - pattern.Mobility(p, m.them()) }
		return Cause{Side: m.us(), Points: m.Better.To.Set()}, lead(m.Before.After(m.Better)) >= lead(m.after())+2 && m.isPositional()
	},
}}

func (m Move) us() morris.Color       { return m.Before.Turn() }
func (m Move) them() morris.Color     { return m.Before.Turn().Opponent() }
func (m Move) after() morris.Position { return m.Before.After(m.Played) }

func takes(m morris.Move) bool { return m.Take != morris.NoPoint }

func (m Move) millClosedBy(own morris.Move) morris.Set {
	return pattern.MillAt(m.Before.After(own), m.us(), own.To)
}

// reply returns the first move of the refutation, or the zero Move if there is none.
func (m Move) reply() morris.Move {
	if m.Win.Start != m.after() || len(m.Win.Moves) == 0 {
		return morris.Move{}
	}
	return m.Win.Moves[0]
}

func (m Move) aboutReplysMill() Cause {
	return aboutMill(m.us(), pattern.MillAt(m.after(), m.them(), m.reply().To), 0)
}

// replyWasThreatened reports whether the reply closes a mill that was threatened before the move.
func (m Move) replyWasThreatened() bool {
	return takes(m.reply()) && m.Before.Threats(m.them()).Has(m.reply().To)
}

func (m Move) stopsReply(own morris.Move) bool {
	return !m.Before.After(own).Threats(m.them()).Has(m.reply().To)
}

// isPositional reports whether the first capture is so far off that it says little about
// the move. The room that each side has then says more, unless a side flies.
func (m Move) isPositional() bool {
	const fewestMoves = 6
	return len(m.Win.Moves) > 0 && CostOf(m.Win).Moves >= fewestMoves && !m.after().Flies(m.us()) && !m.after().Flies(m.them())
}
