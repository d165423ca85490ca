package mistake

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// OfLine returns the idea by which a line wins, or [None].
func OfLine(w tactics.Win) Cause {
	if len(w.Moves) == 0 {
		return Cause{Code: None}
	}
	c, _ := firstTrue(lineCauses, lineOf(w))
	return c
}

// A line is a win, with what the checks ask of it most. The winner's moves have the even indices.
type line struct {
	tactics.Win
	winner, loser morris.Color
	capture       int        // the index of the winner's first capture
	mill          morris.Set // the mill that it closes, or none if it blockades
}

func lineOf(w tactics.Win) line {
	winner, capture := w.Start.Turn(), w.FirstCapture()
	return line{w, winner, winner.Opponent(), capture, pattern.MillAt(w.PositionAt(capture+1), winner, w.Moves[capture].To)}
}

// lineCauses lists the ideas by which a line can win. The first that is true is given.
var lineCauses = []definition[line]{{
	code:    "blockade",
	topic:   Room,
	english: "{side} is shut in, and runs out of moves.",
	check: func(l line) (Cause, bool) {
		return Cause{Side: l.loser, Points: l.End().Stones(l.loser)}, l.End().Outcome().Ending == morris.Blockade
	},
}, {
	// The mill of the first capture is one half of a running mill.
	code:    "runningMill",
	topic:   Locking,
	english: "{side} gets a running mill: one stone closes a mill on every move.",
	check: func(l line) (Cause, bool) {
		mills := tactics.RunningMill(l.PositionAt(l.capture+1), l.winner, tactics.FullRun-1)
		return aboutMills(l.winner, mills), l.mill != 0 && l.mill&^mills == 0
	},
}, {
	code:    "flyingFork",
	topic:   Endgames,
	english: "{side} flies in with two threats at once, and only one can be blocked.",
	check: func(l line) (Cause, bool) {
		c, ok := l.twoThreats()
		return c, ok && l.PositionAt(l.capture-2).Flies(l.winner)
	},
}, {
	// One of the loser's last two moves blocks another mill, with the stone that stood in
	// the gap of this one, or was the last that could reach it.
	code:    "guardPulled",
	topic:   TwoThreats,
	english: "{side} must block a threat, which pulls the guard off the {mill} mill.",
	check: func(l line) (Cause, bool) {
		gap := l.Moves[l.capture].To
		for i := max(1, l.capture-3); i < l.capture && l.mill != 0; i += 2 {
			p, block := l.PositionAt(i), l.Moves[i]
			guarded := block.From == gap || p.Board().Neighbours(gap.Set()).Has(block.From) && l.unblockable()
			if guarded && p.Threats(l.winner).Has(block.To) && !l.mill.Has(block.To) {
				return aboutMill(l.loser, l.mill, block.From.Set()), true
			}
		}
		return Cause{}, false
	},
}, {
	code:    "twoThreats",
	topic:   TwoThreats,
	english: "{side} gets two threats at once, and only one can be blocked.",
	check:   line.twoThreats,
}, {
	code:    "placesLast",
	topic:   LastPlacements,
	english: "{side} places last, and makes a threat on the {mill} mill that no slide can block.",
	check: func(l line) (Cause, bool) {
		last := l.unblockable() && l.Moves[l.capture-2].From == morris.NoPoint && l.lastDefence().Setup().Hand == [2]int{}
		return aboutMill(l.winner, l.mill, 0), last
	},
}, {
	// Zugzwang: at one of the loser's turns every move allows a forced capture, and passing
	// would not. The stone that it moves stood on or beside the mill.
	code:    "givesWay",
	topic:   GivingWay,
	english: "{side} has no spare move, and must pull the guard off the {mill} mill.",
	check: func(l line) (Cause, bool) {
		const lookBack = 7 // as far as package tactics sees
		for i := max(1, l.capture-lookBack); i < l.capture; i += 2 {
			p := l.PositionAt(i)
			guard := l.Moves[i].From.Set() & (l.mill | p.Board().Neighbours(l.mill))
			passed, ok := afterPass(p)
			if ok && guard != 0 && tactics.MovesToCapture(p, l.winner) > 0 && tactics.MovesToCapture(passed, l.winner) == 0 {
				return aboutMill(l.loser, l.mill, guard), true
			}
		}
		return Cause{}, false
	},
}, {
	code:    "reopens",
	topic:   Locking,
	english: "{side} opens and closes the {mill} mill, and it cannot be blocked.",
	check: func(l line) (Cause, bool) {
		return aboutMill(l.winner, l.mill, 0), l.unblockable() && l.mill&^l.PositionAt(l.capture-2).Stones(l.winner) == 0
	},
}, {
	// The loser has three turns or more before the capture, and a mill that it cannot open
	// safely in any of them.
	code:    "locksMill",
	topic:   OpeningMills,
	english: "{side} keeps the {mill} mill locked shut, so that it cannot be opened safely.",
	check: func(l line) (Cause, bool) {
		const fewestTurns = 3
		for _, mill := range l.Start.Board().Mills() {
			locked := l.capture >= 2*fewestTurns && l.lastDefence().Hand(l.loser) == 0
			for i := 1; i < l.capture && locked; i += 2 {
				p := l.PositionAt(i)
				closed := mill&^p.Stones(l.loser) == 0
				locked = closed && !p.Slides(l.loser) || !p.Flies(l.loser) && pattern.Locked(p, l.loser, mill)
			}
			if locked {
				return aboutMill(l.winner, mill, l.Start.Board().Neighbours(mill)&l.lastDefence().Stones(l.winner)), true
			}
		}
		return Cause{}, false
	},
}, {
	// At some turn before its last, the loser has at most three slides, and the winner at
	// least twice as many.
	code:    "squeeze",
	topic:   Room,
	english: "{side} is hemmed in, and runs short of moves.",
	check: func(l line) (Cause, bool) {
		for i := 1; i < l.capture-2; i += 2 {
			p := l.PositionAt(i)
			if n := pattern.Mobility(p, l.loser); pattern.OnlySlides(p, l.loser) && n <= 3 && pattern.Mobility(p, l.winner) >= 2*n {
				return Cause{Side: l.loser, Points: pattern.ShutIn(p, l.loser)}, true
			}
		}
		return Cause{}, false
	},
}, {
	code:    "outOfReach",
	topic:   Blocking,
	english: "{side} brings a third stone to the {mill} mill, where no stone can block it.",
	check: func(l line) (Cause, bool) {
		return aboutMill(l.winner, l.mill, 0), l.unblockable()
	},
}, {
	code:    "closesMill",
	topic:   Blocking,
	english: "{side} can close the {mill} mill.",
	check: func(l line) (Cause, bool) {
		return aboutMill(l.winner, l.mill, 0), l.capture == 0 && l.mill != 0
	},
}, {
	code:    Plain,
	topic:   Blocking,
	english: "{side} goes on to close the {mill} mill.",
	check:   func(l line) (Cause, bool) { return aboutMill(l.winner, l.mill, 0), l.mill != 0 },
}}

// Plain is the code of a line that closes a mill by no idea with a name.
const Plain CauseCode = "laterMill"

// isShort reports whether a player could have seen the first capture coming: it is at most three
// moves away, or at most five placements that each make a threat, or at most two if the loser takes a
// stone meanwhile. It is false if there is no line.
func isShort(w tactics.Win) bool {
	const exchange, quiet, forcing = 2, 3, 5
	if len(w.Moves) == 0 {
		return false
	}
	capture := w.FirstCapture()
	if slices.ContainsFunc(w.Moves[:capture], takes) {
		return capture < 2*exchange
	}
	for i := 1; i < capture; i += 2 {
		if w.PositionAt(i).Threats(w.Start.Turn()) == 0 || w.Moves[i-1].From != morris.NoPoint {
			return capture < 2*quiet
		}
	}
	return capture < 2*forcing
}

// steps returns the winner's moves that prepare the first capture of a short line, or the
// capture itself if it comes at once. A long line has none that a player could follow.
func steps(w tactics.Win) (moves []morris.Move) {
	if !isShort(w) {
		return nil
	}
	for i := 0; i < max(w.FirstCapture(), 1); i += 2 {
		moves = append(moves, w.Moves[i])
	}
	return moves
}

// isPrepared reports whether the first capture closes a mill, and is not the line's first move.
func (l line) isPrepared() bool { return l.capture > 0 && l.mill != 0 }

// lastDefence returns the position in which the loser moves just before a prepared capture.
func (l line) lastDefence() morris.Position { return l.PositionAt(l.capture - 1) }

// millsUsed returns the mills that the winner threatens on the way to its first capture.
func (l line) millsUsed() morris.Set {
	mills := l.mill
	for i := 1; i < l.capture; i += 2 {
		p := l.PositionAt(i)
		mills |= pattern.MillsAt(p, l.winner, p.Threats(l.winner))
	}
	return mills
}

// pointsEntered returns where the winner's first few moves go, before its capture.
func (l line) pointsEntered() (points morris.Set) {
	const few = 4
	for i := 0; i < min(max(l.capture, 1), 2*few, len(l.Moves)); i += 2 {
		points |= l.Moves[i].To.Set()
	}
	return points
}

// closesWithFirstStone reports whether the stone that the winner moves first, wherever it has gone
// since, is one of the three that make the first capture.
func (l line) closesWithFirstStone() bool {
	stone := l.Moves[0].To
	for i, m := range l.Moves[:l.capture+1] {
		if m.Take == stone {
			return false
		} else if i%2 == 0 && m.From == stone {
			stone = m.To
		}
	}
	return l.mill.Has(stone)
}

// unblockable reports whether the capture was threatened then, on a point out of the loser's reach.
func (l line) unblockable() bool {
	return l.isPrepared() && pattern.UnblockableThreats(l.lastDefence(), l.winner).Has(l.Moves[l.capture].To)
}

// twoThreats needs a double threat then, of which the loser can block one. If it can block
// neither, the second threat is not why the line wins.
func (l line) twoThreats() (Cause, bool) {
	if !l.isPrepared() {
		return Cause{}, false
	}
	p := l.lastDefence()
	mills := pattern.DoubleThreat(p, l.winner)
	return aboutMills(l.winner, mills), mills != 0 && pattern.UnblockableThreats(p, l.winner) != p.Threats(l.winner)
}

// afterPass returns p with the other side to move. That is a position only if both hands are empty.
func afterPass(p morris.Position) (morris.Position, bool) {
	setup := p.Setup()
	setup.Turn = setup.Turn.Opponent()
	passed, err := p.Rules().Position(setup)
	return passed, err == nil && setup.Hand == [2]int{}
}
