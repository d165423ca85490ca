package cause

import "example.com/morris"

// Forced returns the quickest win that the side to move can force in a few moves,
// starting with one that is allowed. It has no moves if there is none.
func Forced(p morris.Position, allowed func(morris.Move) bool) Win {
	win := Win{Start: p}
	for {
		attacks := Quickest(p, allowed)
		if len(attacks) == 0 {
			return Win{Start: win.Start}
		}
		if win.Moves = append(win.Moves, attacks[0]); Strikes(p, attacks[0]) {
			return win
		}
		p = p.After(attacks[0])
		defence := Slowest(p)[0]
		win.Moves, p, allowed = append(win.Moves, defence), p.After(defence), Any
	}
}

// Any allows every move.
func Any(morris.Move) bool { return true }

// Plan returns the idea by which m forces a stone without losing one, if it has any.
func Plan(p morris.Position, m morris.Move) Cause {
	win := Forced(p, func(first morris.Move) bool { return first == m })
	if len(win.Moves) == 0 || win.story().last().Count(p.Turn()) < p.Count(p.Turn()) {
		return Cause{Idea: None}
	}
	return win.Cause()
}

// Danger returns the idea by which the opponent would force a stone after a third of the
// moves or more, but cannot after m.
func Danger(p morris.Position, m morris.Move) Cause {
	them, moves := p.Turn().Opponent(), p.Moves()
	if Soonest(p.After(m), them) > 0 {
		return Cause{Idea: None}
	}
	counts := map[Cause]int{}
	for _, other := range moves {
		c := Forced(p.After(other), Any).Cause()
		if counts[c]++; c.Idea != None && 3*counts[c] >= len(moves) {
			return c
		}
	}
	return Cause{Idea: None}
}
