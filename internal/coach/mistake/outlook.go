package mistake

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// lookAhead is how many moves of a line, by both sides, may lie between a move and the mill that it prepares.
const lookAhead = 8

// Horizon returns how long AfterPlayed and AfterBetter should be, to show all that they can.
func (m Move) Horizon() int { return max(lookAhead, slices.Max(compare(m).moments())) }

// An Outlook is a later position of a line, for a sentence that the present board cannot show.
type Outlook struct {
	Position      morris.Position
	Mills, Points morris.Set
	Slides        []morris.Move // those that the sentence counts
}

// outlook returns the position that shows an idea of the line best.
func (l line) outlook(idea Cause) *Outlook {
	o := &Outlook{Position: l.PositionAt(cmp.Or(idea.shownAfter, l.capture+1)), Mills: idea.Mills, Points: idea.Points &^ idea.Mills}
	if idea.Code == "squeeze" {
		o.Points, o.Slides = 0, pattern.Slides(o.Position, l.loser)
	}
	return o
}

// preparedMill returns the merit of a mill that the better move has a part in, and that its line
// goes on to close. The line of the move played must close none as soon.
func (c comparison) preparedMill() (Merit, bool) {
	closes := func(line []morris.Move) int { // The player's moves have the odd indices.
		for i := 1; i < min(len(line), lookAhead); i += 2 {
			if takes(line[i]) {
				return i
			}
		}
		return 0
	}
	i, other := closes(c.AfterBetter), closes(c.AfterPlayed)
	if i == 0 || other > 0 && other <= i || takes(c.Played) && !takes(c.Better) {
		return Merit{}, false
	}
	p, closing := after(c.better, c.AfterBetter[:i+1]), c.AfterBetter[i]
	mill := pattern.MillAt(p, c.us, closing.To)
	own := (c.Better.To.Set() | c.Better.Take.Set()) &^ (c.Played.To.Set() | c.Played.Take.Set())
	return Merit{Mills: mill, Outlook: &Outlook{Position: p, Mills: mill}}, own&(mill|closing.From.Set()) != 0
}

// moments returns after how many further moves the room is worth counting: when the placing ends,
// and when the refutation or the plan has hemmed its victim in. Each is 0 if it does not come.
func (c comparison) moments() []int {
	var placed, hemmedIn int
	if !c.Before.Rules().Variant.SlidesEarly() {
		placed = c.played.Hand(c.us) + c.played.Hand(c.them)
	}
	if c.ending.Topic == Room {
		hemmedIn = c.ending.shownAfter
	} else if idea := OfLine(c.Plan); idea.Topic == Room {
		hemmedIn = idea.shownAfter - 1 // The plan begins with the better move.
	}
	return []int{placed, hemmedIn}
}

// roomLater returns the merit of a side's room at the one of those moments where its slides differ
// most, if they differ clearly, and more than the other side's. Beside a danger in sight, room is not the point.
func (c comparison) roomLater(side morris.Color) (merit Merit, ok bool) {
	most := someRoom - 1
	for _, moves := range c.moments() {
		if moves == 0 || c.threat.Code != None || moves > min(len(c.AfterBetter), len(c.AfterPlayed)) {
			continue
		}
		later := c
		later.better, later.played = after(c.better, c.AfterBetter[:moves]), after(c.played, c.AfterPlayed[:moves])
		gained, other := later.roomGained()
		if side == c.them {
			gained, other = other, gained
		}
		if gained > most && gained >= other && gained+other >= someRoom {
			merit, most = later.roomMerit(side), gained
			merit.Delay, merit.Outlook = moves, &Outlook{Position: later.better, Slides: merit.Slides}
			merit.instead = &Outlook{Position: later.played, Slides: pattern.Slides(later.played, side)}
			if side == c.us {
				merit.instead.Points = pattern.ShutIn(later.played, side)
			}
		}
	}
	return merit, merit.Delay > 0
}

func after(p morris.Position, line []morris.Move) morris.Position {
	return tactics.Win{Start: p, Moves: line}.End()
}
