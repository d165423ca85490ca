package middlegame

import (
	"example.com/morris"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/coach/puzzle"
)

// Course lists the chapters, in the order in which to take them.
func Course() []Chapter {
	return []Chapter{
		{
			Name: "space", covers: noMills,
			Diagram: Diagram{puzzle.Win, "BBW/..W/.../WB.WBB/.W./WB./.WB w 0 0 0", "f6-d6 f4-f6 e4-f4 b4-b6 b2-b4 d2-f2 d3-d2"},
			Reasons: []Reason{{"keepsRoom", move.keepsRoom, move.crampsItself}, {"takesRoom", move.takesRoom, move.letsOut}},
		},
		{
			Name: "lastStones", covers: lastPlacements,
			Diagram: Diagram{puzzle.Win, ".../WB./WWB/.WBW../.B./B.W/... b 0 1 0", "e3 f2-f4 c4-c3xf4"},
			Reasons: []Reason{{"preparesSlide", move.preparesSlide, move.pairsInVain}, {"keepsRoom", move.keepsRoom, move.lines}},
		},
		{
			Name: "whichStone", covers: oneMillToClose,
			Diagram: Diagram{puzzle.Win, "WWW/..W/.../.WWB../BB./..B/.B. w 0 0 0", "a7-a4xc3 f2-d2xd7"},
			Reasons: []Reason{
				{"stopsMill", move.stopsMill, move.takesFromPair},
				{"clearsLine", move.clearsLine, move.takesFromPair},
				{"freesMill", move.freesMill, move.takesFromPair},
			},
		},
		{
			Name: "lockMill", covers: theirMillIsFree,
			Diagram: Diagram{puzzle.Save, "BBB/.BW/.W./B.BW../W../.../..W w 0 0 0", "e4-f4 g7-g4 g1-d1 g4-g7xd1"},
			Reasons: []Reason{{"locksMill", move.locksMill, move.playsOwnGame}},
		},
		{
			Name: "openMill", covers: ownMillIsClosed,
			Diagram: Diagram{puzzle.Win, "BBW/WWW/.../WB...B/W../BB./... w 0 0 0", "f6-f4 g4-g1 f4-f6xg1"},
			Reasons: []Reason{{"opensSafely", move.opensSafely, move.opensToGuard}, {"keepsShut", move.keepsShut, move.opensToGuard}},
		},
		{
			Name: "giveWay", covers: sliding,
			Diagram: Diagram{puzzle.Win, "BW./.../.../B...WW/.W./WB./BBB w 0 0 0", "b2-b4 d2-f2 d3-d2"},
			Reasons: []Reason{{"forcesWay", move.forcesWay, move.hurries}},
		},
		{
			Name: "stoneDown", Goal: puzzle.Save, covers: oneStoneDown,
			Diagram: Diagram{puzzle.Save, "..B/..B/.BW/.BWW../.B./WW./..B w 0 0 0", "d2-f2 f6-f4 f2-d2 f4-g4xe4"},
			Reasons: []Reason{{"guardsGaps", move.guardsGaps, move.playsOwnGame}},
		},
	}
}

// sliding reports whether both sides slide, with too many stones for an endgame.
func sliding(p morris.Position) bool {
	const fewest = 5
	return pattern.OnlySlides(p, morris.White) && pattern.OnlySlides(p, morris.Black) && min(p.Count(morris.White), p.Count(morris.Black)) >= fewest
}

// calm reports whether neither side threatens a mill.
func calm(p morris.Position) bool { return p.Threats(morris.White)|p.Threats(morris.Black) == 0 }

func calmSliding(p morris.Position) bool { return sliding(p) && calm(p) }

func noMills(p morris.Position) bool {
	return calmSliding(p) && mills(p, morris.White)|mills(p, morris.Black) == 0
}

func lastPlacements(p morris.Position) bool {
	hand := p.Hand(p.Turn())
	return (hand == 1 || hand == 2) && calm(p)
}

func oneMillToClose(p morris.Position) bool {
	const fewestChoices = 3
	return sliding(p) && p.Threats(p.Turn()).Len() == 1 && p.Takeable().Len() >= fewestChoices
}

func theirMillIsFree(p morris.Position) bool {
	them := p.Turn().Opponent()
	return calmSliding(p) && mills(p, them) != 0 && !locked(p, them)
}

func ownMillIsClosed(p morris.Position) bool { return calmSliding(p) && mills(p, p.Turn()) != 0 }

func oneStoneDown(p morris.Position) bool {
	return calmSliding(p) && p.Count(p.Turn()) == p.Count(p.Turn().Opponent())-1
}
