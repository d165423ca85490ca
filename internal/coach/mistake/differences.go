package mistake

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// All of these count the moves of both sides.
const (
	// settled is how long a difference must last, so that the first half of a trade is not taken for a gain.
	settled = 4

	// near is how far a player can follow a line, and still see what its first move had to do with it.
	near = 5
)

const (
	fewSlides    = 4 // the most that a side has when it is hemmed in
	mostCaptures = 4 // that a player can keep count of in one line
)

// Horizon returns how long AfterPlayed and AfterBetter should be at first. If the contrast is then
// faint, longer lines may bear it out.
func (Move) Horizon() int { return near + settled }

// differences are the moments at which the better move's line is plainly ahead of the other. Each
// has no measure if it does not come. None comes after that of the stones.
type differences struct {
	stones    Outlook // from here on it is a stone better off
	crossings Outlook // within near moves
	nearRoom  Outlook // within near moves
	farRoom   Outlook // after the placing, when one side is hemmed in the most
}

// A course is the positions of a line, beginning with the one after the move that it follows.
type course []morris.Position

func courseOf(start morris.Position, moves []morris.Move) course {
	return tactics.PositionsAlong(start, moves)
}

// at returns the position after n moves, or the last one.
func (c course) at(n int) morris.Position { return c[min(n, len(c)-1)] }

// reaches reports whether the line has n moves, or ends the game sooner.
func (c course) reaches(n int) bool { return n < len(c) || c.at(n).Over() }

func (c comparison) compareLines() (d differences) {
	better, played := courseOf(c.better, c.AfterBetter), courseOf(c.played, c.AfterPlayed)
	var mostNear, plainest int
	for n := 1; n < max(len(better), len(played)) && better.reaches(n+settled) && played.reaches(n+settled); n++ {
		good, bad := better.at(n), played.at(n)
		leadsBy := func(measure Measure, least int) bool {
			for later := n + 1; later <= n+settled; later++ {
				if c.gain(measure, better.at(later), played.at(later)) <= 0 {
					return false
				}
			}
			return c.gain(measure, good, bad) >= least
		}
		if leadsBy(Stones, 1) {
			if o := c.outlookAt(Stones, n); o.captures() <= mostCaptures {
				d.stones = o
			}
			return d
		}
		// A mill that the move played goes for must be there to see.
		isNear := n <= near && (c.greedyMills() == 0 || bad.Count(c.them) < c.Before.Count(c.them))
		if isNear && n%2 == 1 && d.crossings.Measure == NoMeasure && leadsBy(Crossings, 2) {
			d.crossings = c.outlookAt(Crossings, n)
		}
		for _, measure := range []Measure{OwnRoom, TheirRoom} {
			left := len(pattern.Slides(bad, c.us))
			if measure == TheirRoom {
				left = len(pattern.Slides(good, c.them))
			}
			gain := c.gain(measure, good, bad)
			if isNear && gain > mostNear && 3*gain >= 2*left && leadsBy(measure, clearRoom) { // It must be large beside what is left.
				d.nearRoom, mostNear = c.outlookAt(measure, n), gain
			}
			// A slide fewer counts for more than a slide more, and for a wait of several moves.
			plainness := 100 + 3*gain - 5*left - n
			placed := good.Hand(c.us)+good.Hand(c.them) == 0
			if placed && left <= fewSlides && plainness > plainest && leadsBy(measure, clearRoom) {
				d.farRoom, plainest = c.outlookAt(measure, n), plainness
			}
		}
	}
	return d
}

// gain returns by how much a measure favours the first of two positions. Room counts only while
// nobody flies and it has cost at most a stone, and not as far as the other side has gained as much.
func (c comparison) gain(measure Measure, better, played morris.Position) int {
	lead := func(count func(morris.Position, morris.Color) int) int {
		return count(better, c.us) - count(better, c.them) - count(played, c.us) + count(played, c.them)
	}
	stones := lead(morris.Position.Count)
	c.better, c.played = better, played
	own, theirs := c.roomGained()
	switch {
	case measure == Stones:
		return stones
	case stones < -1 || c.anyFlies():
		return 0
	case measure == Crossings:
		return lead(func(p morris.Position, side morris.Color) int { return crossingsOf(p, side).Len() })
	case measure == TheirRoom:
		return min(theirs, own+theirs)
	}
	return min(own, own+theirs)
}

func crossingsOf(p morris.Position, side morris.Color) (held morris.Set) {
	for point := range p.Stones(side).All() {
		if pattern.Crossing(p.Board(), point) {
			held |= point.Set()
		}
	}
	return held
}

func (c comparison) outlookAt(measure Measure, moves int) Outlook {
	o := Outlook{Measure: measure, Side: c.us}
	if measure == TheirRoom {
		o.Side = c.them
	}
	o.Better, o.Played = c.prospect(measure, c.Better, c.AfterBetter, moves), c.prospect(measure, c.Played, c.AfterPlayed, moves)
	// The merit or the cause has told of a single stone that either move, or the reply, takes.
	plain := measure == Stones && moves == 1 && o.captures() == 1
	o.Better.Told, o.Played.Told = !plain, !plain
	o.Better.HemmedIn = measure == TheirRoom && len(o.Better.Slides) <= fewSlides
	o.Played.HemmedIn = measure == OwnRoom && len(o.Played.Slides) <= fewSlides
	return o
}

// captures returns the most that either line has, if stones are counted.
func (o Outlook) captures() int {
	return max(o.Better.For+o.Better.Against, o.Played.For+o.Played.Against)
}

// prospect counts a measure after a first move and so many of the rest.
func (c comparison) prospect(measure Measure, first morris.Move, rest []morris.Move, further int) Prospect {
	moves := slices.Concat([]morris.Move{first}, rest[:min(further, len(rest))])
	line := courseOf(c.Before, moves)
	end := line.at(len(moves))
	switch measure {
	case Crossings:
		own, theirs := crossingsOf(end, c.us), crossingsOf(end, c.them)
		return Prospect{Moves: further, For: own.Len(), Against: theirs.Len(), Points: own | theirs}
	case OwnRoom:
		return Prospect{Moves: further, Slides: pattern.Slides(end, c.us)}
	case TheirRoom:
		return Prospect{Moves: further, Slides: pattern.Slides(end, c.them)}
	}
	p := Prospect{Moves: further, For: c.Before.Count(c.them) - end.Count(c.them), Against: c.Before.Count(c.us) - end.Count(c.us)}
	for i, m := range moves {
		side := line.at(i).Turn()
		if mill := pattern.MillAt(line.at(i+1), side, m.To); takes(m) && mill&^end.Stones(side) == 0 {
			p.Mills = mill
		}
	}
	return p
}
