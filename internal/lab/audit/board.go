package audit

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/mistake"
)

// showsIdea reports whether a line from p does what the sentence of an idea says, up to the first
// capture of the side that begins it.
func showsIdea(p morris.Position, line []morris.Move, idea mistake.Cause) bool {
	winner, positions := p.Turn(), []morris.Position{p}
	for _, m := range line {
		positions = append(positions, positions[len(positions)-1].After(m))
	}
	if idea.Code == "blockade" {
		return positions[len(line)].Outcome().Ending == morris.Blockade
	}
	capture := 0
	for capture < len(line) && line[capture].Take == morris.NoPoint {
		capture += 2
	}
	someTurn := func(holds func(morris.Position) bool) bool { // of the loser's, before the capture
		return slices.ContainsFunc(positions[:min(capture, len(line))], func(p morris.Position) bool { return p.Turn() != winner && holds(p) })
	}
	switch idea.Code {
	case "squeeze":
		return someTurn(func(p morris.Position) bool { return slides(p, p.Stones(p.Turn())) <= 3 })
	case "locksMill":
		return someTurn(func(p morris.Position) bool {
			return idea.Mill&^p.Stones(p.Turn()) == 0 && (!p.Slides(p.Turn()) || !canOpen(p, p.Turn(), idea.Mill))
		})
	}
	if capture >= len(line) || !idea.Mills.Has(line[capture].To) && idea.Code != "twoThreats" && idea.Code != "flyingFork" {
		return false
	}
	last := positions[max(capture-1, 0)]
	unblockable := capture > 0 && last.Threats(winner).Has(line[capture].To) && !canReach(last, line[capture].To)
	switch idea.Code {
	case "runningMill":
		return keepsClosing(positions[capture+1], idea.Mills, 2)
	case "twoThreats", "flyingFork":
		return capture > 0 && (last.Threats(winner)&idea.Mills).Len() >= 2
	case "placesLast":
		return unblockable && line[capture-2].From == morris.NoPoint && last.Hand(morris.White)+last.Hand(morris.Black) == 0
	case "reopens":
		return unblockable && idea.Mill.Has(line[capture-2].From)
	case "outOfReach":
		return unblockable
	case "guardPulled":
		return someTurn(func(p morris.Position) bool { return p.Threats(winner)&^idea.Mill != 0 })
	case "givesWay":
		return someTurn(func(p morris.Position) bool { return p.Hand(p.Turn()) == 0 && idea.Points&p.Stones(p.Turn()) != 0 })
	case "closesMill":
		return capture == 0
	}
	return idea.Code == mistake.Plain
}

// keepsClosing reports whether, whatever the side to move does, its opponent closes one of some
// mills on each of its next so many moves, or wins sooner.
func keepsClosing(p morris.Position, mills morris.Set, moves int) bool {
	if moves == 0 || p.Over() {
		return moves == 0 || p.Outcome().Result == morris.WinFor(p.Turn().Opponent())
	}
	for _, defence := range p.Moves() {
		next := p.After(defence)
		closes := func(m morris.Move) bool {
			return m.Take != morris.NoPoint && mills.Has(m.To) && keepsClosing(next.After(m), mills, moves-1)
		}
		if !slices.ContainsFunc(next.Moves(), closes) {
			return false
		}
	}
	return true
}

func neighbours(p morris.Position, point morris.Point) morris.Set {
	return p.Board().Neighbours(point.Set())
}

// slides counts the links that lead from one of some points to an empty one.
func slides(p morris.Position, from morris.Set) (n int) {
	for _, link := range p.Board().Links() {
		if link&from != 0 && link&^from&p.Empty() != 0 {
			n++
		}
	}
	return n
}

// canOpen reports whether a stone of a side's mill can slide out, with no opposing stone beside
// the gap.
func canOpen(p morris.Position, side morris.Color, mill morris.Set) bool {
	for stone := range mill.All() {
		if slides(p, stone.Set()) > 0 && neighbours(p, stone)&p.Stones(side.Opponent()) == 0 {
			return true
		}
	}
	return false
}

// canReach reports whether the side to move has a move to a point.
func canReach(p morris.Position, point morris.Point) bool {
	return slices.ContainsFunc(p.Moves(), func(m morris.Move) bool { return m.To == point })
}
