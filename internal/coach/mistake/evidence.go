package mistake

import (
	"cmp"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/tactics"
)

// outlookFor returns the outlook that best bears a cause and a merit out. A far one is hard to
// trace back to the moves, so it is only for a contrast that would not persuade without it.
func (c comparison) outlookFor(cause Cause, merit Merit) Outlook {
	inSight := max(near, c.danger.capture+1)
	if merit.Plan != nil {
		inSight = max(inSight, c.Plan.FirstCapture())
	}
	var choices []Outlook
	switch {
	case merit.Code == "deniesWall" || merit.Code == "buildsWall":
		return c.farRoom
	case merit.Code == "roomLater" || cause.Code == "crampedLater":
		choices = append(choices, c.nearRoom, c.farRoom)
	case merit.Code == "crossing":
		choices = append(choices, c.crossings)
	}
	stones := c.stones
	if merit.Plan != nil {
		stones = c.stonesAfterPlan()
	}
	if merit.savesStone() || merit.isDefence() && stones.Played.Against <= stones.Better.Against {
		stones = Outlook{} // It would count something else than the words speak of.
	}
	if stones.Moves() <= inSight {
		choices = append(choices, stones)
	}
	if merit.isAboutRoom() && merit.Faint || cause.Code == "earlyMill" {
		choices = append(choices, c.nearRoom)
	}
	if merit.Faint || merit.isOfLine() || cause.isOfLine() {
		if !merit.isAboutRoom() && cause.Topic != Room && cause.Topic != GivingWay {
			choices = append(choices, stones)
		}
		choices = append(choices, c.farRoom, stones)
	}
	if i := slices.IndexFunc(choices, Outlook.isFound); i >= 0 {
		return choices[i]
	}
	return Outlook{Side: c.us, Better: c.meritPictured(merit), Played: c.causePictured(cause, merit)}
}

// stonesAfterPlan counts the stones once the plan has made its capture, if the lines differ just before.
func (c comparison) stonesAfterPlan() Outlook {
	if wait := c.Plan.FirstCapture() - c.stones.Moves(); c.stones.isFound() && wait > 0 && wait <= settled {
		return c.outlookAt(Stones, c.Plan.FirstCapture())
	}
	return c.stones
}

// meritPictured returns the better move's line up to where it shows the merit, which is mostly at once.
func (c comparison) meritPictured(merit Merit) Prospect {
	switch {
	case merit.Plan != nil:
		return Prospect{Moves: c.Plan.FirstCapture(), Mills: merit.Mills}
	case merit.savesStone():
		return Prospect{Moves: 1, Points: merit.Points}
	case merit.Code == "badBlock" && len(c.AfterBetter) > 0 && merit.Mills.Has(c.AfterBetter[0].To):
		return Prospect{Moves: 1, Points: c.AfterBetter[0].To.Set()}
	}
	return Prospect{Mills: merit.Mills, Points: merit.Points, Slides: merit.Slides}
}

// causePictured returns the line of the move played up to where it shows the cause.
func (c comparison) causePictured(cause Cause, merit Merit) Prospect {
	upTo := func(moves int) Prospect { return c.prospect(Stones, c.Played, c.AfterPlayed, moves) }
	switch {
	case len(c.danger.Moves) > 0:
		return upTo(c.danger.capture + 1)
	case !cause.OfMove && c.ending.Code != None || cause.Topic == Locking && len(c.Refutation.Moves) > 0:
		return upTo(c.Refutation.FirstCapture() + 1)
	case cause.Code == "leavesMillFree":
		return Prospect{Mills: cause.Mills, Slides: pattern.SlidesFrom(c.played, cause.Mills)}
	case cause.Code == "earlyMill" && takes(c.Played):
		return upTo(0)
	case cause.Code == "earlyMill":
		return upTo(2)
	case cause.Code == "deadEnd":
		return Prospect{Points: c.Played.To.Set()}
	case merit.Otherwise != nil && merit.Code != "blocksWorse" && (merit.Code != "crossing" || !cause.speaksOfReply(c.them)):
		return Prospect{Slides: merit.Otherwise}
	case cause.Code == "freeBlocker":
		return Prospect{Moves: 1, Slides: pattern.SlidesFrom(c.played.After(c.Reply), c.Reply.To.Set())}
	case cause.speaksOfReply(c.them):
		return Prospect{Moves: 1, Mills: cause.Mills, Points: c.Reply.To.Set() &^ cause.Mills}
	case c.played.Over():
		return Prospect{}
	}
	return upTo(1)
}

func (c Cause) speaksOfReply(opponent morris.Color) bool { return c.OfMove && c.Side == opponent }

// savesStone reports whether the merit is one of which stone is lost, and not of how many.
func (m Merit) savesStone() bool { return m.Code == "savesCrossing" || m.Code == "drawsCapture" }

// isDefence reports whether the merit is one of stopping an attack.
func (m Merit) isDefence() bool {
	return slices.Contains([]MeritCode{"spoils", "spoilsStart", "takesPoint", "takesAttacker", "guards"}, m.Code)
}

// isOfLine reports whether the merit is one that only the lines show.
func (m Merit) isOfLine() bool {
	return slices.Contains([]MeritCode{"prepares", "joinsMill", "gainsMove", "nextMill"}, m.Code)
}

// isOfLine reports whether the cause is a fault that only the lines show.
func (c Cause) isOfLine() bool {
	codes := []CauseCode{"earlyMill", "quickMill", "costlyBlock", "onlyBlocks", "feedsAttack", "noAnswer", "noRecovery"}
	return slices.Contains(codes, c.Code)
}

// differsInRoom reports whether the lines come to differ plainly in room.
func (d differences) differsInRoom() bool { return d.nearRoom.isFound() || d.farRoom.isFound() }

// roomGrows reports whether a slight lead by one measure of room is the one that grows, if either does.
func (d differences) roomGrows(measure Measure) bool {
	return cmp.Or(d.nearRoom.Measure, d.farRoom.Measure, measure) == measure
}

// wallsIn reports whether, when the room is counted, a stone on the better move's point is one of those that
// hem a side in: the opponent's in the line of the move played, or the player's own in the better line.
func (c comparison) wallsIn(measure Measure) bool {
	if c.farRoom.Measure != measure || c.sameStep() {
		return false
	}
	line, victim := courseOf(c.played, c.AfterPlayed), c.farRoom.Side
	if measure == TheirRoom {
		line = courseOf(c.better, c.AfterBetter)
	}
	p := line.at(c.farRoom.Moves())
	beside := p.Board().Neighbours(c.Better.To.Set())
	return p.Stones(victim.Opponent()).Has(c.Better.To) && beside&p.Stones(victim)&c.Before.Stones(victim) != 0
}

// gainingLine returns the better move's line up to the capture by which it comes to differ from the
// other. It has no moves if it is the opponent's capture that makes the difference.
func (c comparison) gainingLine() tactics.Win {
	n := c.stones.Moves()
	if n == 0 || n > len(c.AfterBetter) || n%2 == 1 || !takes(c.AfterBetter[n-1]) {
		return tactics.Win{}
	}
	return tactics.Win{Start: c.Before, Moves: append([]morris.Move{c.Better}, c.AfterBetter[:n]...)}
}

// preparedMill returns the merit of that capture's mill, if it comes soon and the better move has a part in it.
func (c comparison) preparedMill() (Merit, bool) {
	const soon = 8 // further moves, by both sides
	line, mill := c.gainingLine().Moves, c.stones.Better.Mills
	if len(line) == 0 || len(line) > 1+soon {
		return Merit{}, false
	}
	own := (c.Better.To.Set() | c.Better.Take.Set()) &^ (c.Played.To.Set() | c.Played.Take.Set())
	other := courseOf(c.played, c.AfterPlayed).at(c.stones.Moves())
	return Merit{Mills: mill}, own&(mill|line[len(line)-1].From.Set()) != 0 && mill&^other.Stones(c.us) != 0
}

// greedyMills returns the mill that only the move played closes, or the two that only it threatens, of
// which it closes one next.
func (c comparison) greedyMills() morris.Set {
	switch {
	case takes(c.Better):
		return 0
	case takes(c.Played):
		return c.millClosedBy(c.Played)
	case len(c.AfterPlayed) > 1 && takes(c.AfterPlayed[1]) && pattern.DoubleThreat(c.better, c.us) == 0:
		return twoThreatened(c.played, c.us, c.Played.To)
	}
	return 0
}
