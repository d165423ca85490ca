package lesson

import (
	"example.com/morris"
	"example.com/morris/internal/coach/effect"
)

// All returns the lessons, in the order in which to take them. Those of the other games
// come last, and show only what differs. A task has a comment where its check does not say it all.
func All() []Lesson {
	return []Lesson{
		{"placing", morris.Nine, []Task{
			{Name: "anywhere", position: ".../.../.../....../.../.../... w 9 9 0", solvedBy: anyMove},
			{Name: "crossing", position: ".../.W./.../.W..B./.../.../B.. w 7 7 0", solvedBy: does(effect.Crossing)},
			{Name: "pair", position: ".../.W./.../....B./.../.../... w 8 8 0", solvedBy: does(effect.Threatens)},
		}},
		{"mills", morris.Nine, []Task{
			{Name: "close", position: ".../WW./.../....B./.../.B./... w 7 7 0", solvedBy: does(effect.ClosesMill)},
			{Name: "block", position: ".../.W./.../.....W/.../.BB/... w 7 7 0", solvedBy: does(effect.BlocksMill)},
			// Close the mill, and take a stone that stops Black's.
			{Name: "choose", position: "..B/WW./.../....../W../.BB/... w 6 6 0", solvedBy: does(effect.TakesThreat)},
		}},
		{"protected", morris.Nine, []Task{
			// Close the mill: only the stone outside Black's may be taken.
			{Name: "loose", position: ".../WW./.../....B./..W/.../BBB w 5 5 0", solvedBy: does(effect.ClosesMill)},
			// Every black stone is in a mill, so any may be taken.
			{Name: "allInMills", position: ".../WW./.../....../.../.../BBB w 6 6 0", solvedBy: does(effect.ClosesMill)},
		}},
		{"sliding", morris.Nine, []Task{
			{Name: "slide", position: "W.B/.W./..B/.B..W./W../.B./.WB w 0 0 0", solvedBy: anyMove},
			{Name: "close", position: "..B/WW./.../.B..W./W.B/.B./W.B w 0 0 0", solvedBy: does(effect.ClosesMill)},
			// Open the mill where Black cannot step in.
			{Name: "open", position: "WWW/.../B../BW...B/..B/.BW/... w 0 0 0", solvedBy: does(effect.OpensMill)},
			{Name: "closeAgain", replies: "e3-d3", solvedBy: does(effect.ClosesMill)},
		}},
		{"blockades", morris.Nine, []Task{
			{Name: "shutIn", position: "BW./.../.B./.W...B/..W/..W/.B. w 0 0 0", solvedBy: does(effect.ShutsIn)},
			{Name: "win", position: "BBB/.W./.../W...W./W../.../BW. w 0 0 0", solvedBy: does(effect.Blockades)},
		}},
		{"flying", morris.Nine, []Task{
			{Name: "fly", position: "..B/WW./.../B..B../B../.B./..W w 0 0 0", solvedBy: does(effect.FliesToMill)},
			{Name: "block", position: "W.B/.B./..W/....B./W../BB./... w 0 0 0", solvedBy: does(effect.BlocksMill)},
			// Black flies: block the line where it has two stones.
			{Name: "guard", position: "W../.W./B../...W.W/W../.../BB. w 0 0 0", solvedBy: does(effect.BlocksMill)},
		}},
		{"twoThreats", morris.Nine, []Task{
			{Name: "fork", position: ".../.W./.../..B.W./.../.B./... w 7 7 0", solvedBy: does(effect.TwoThreats)},
			// Black blocked one: close the other.
			{Name: "cashIn", replies: "b6", solvedBy: does(effect.ClosesMill)},
			{Name: "corners", position: "W../.W./.B./....B./.../.../B.W w 6 6 0", solvedBy: does(effect.TwoThreats)},
		}},
		{"runningMill", morris.Nine, []Task{
			// Line up a second mill one step from the first.
			{Name: "setUp", position: "WWW/W../.../..BBW./B../..B/B.B w 0 0 0", solvedBy: does(effect.RunningMill)},
			// Step out of one mill into the other.
			{Name: "run", replies: "c4-b4", solvedBy: does(effect.ClosesMill)},
			// Step back, and take again.
			{Name: "runBack", replies: "c3-d3 e4-e3", solvedBy: does(effect.ClosesMill)},
		}},
		{"twelve", morris.Twelve, []Task{
			{Name: "diagonal", position: "W../W../.../....B./.../.B./... w 10 10 0", solvedBy: does(effect.ClosesMill)},
			{Name: "block", position: ".../.W./.../.W..../..B/.../..B w 10 10 0", solvedBy: does(effect.BlocksMill)},
			// Slide along a diagonal into a mill.
			{Name: "slide", position: "W.B/.WW/B../..B.../.../.B./W.. w 0 0 0", solvedBy: does(effect.ClosesMill)},
		}},
		{"morabaraba", morris.Morabaraba, []Task{
			// Step out of one mill into another.
			{Name: "run", position: "WWW/W.W/.../..B.../B.B/B.B/.B. w 0 0 0", solvedBy: does(effect.ClosesMill)},
			// The way back is barred, so make any other move.
			{Name: "wait", replies: "c3-d3 e3-d3", solvedBy: anyMove},
			{Name: "three", position: "W.B/W../.../B..B../.../.B./..W w 0 0 14", solvedBy: does(effect.FliesToMill)},
		}},
		{"lasker", morris.Lasker, []Task{
			// Slide a stone, though others are in hand.
			{Name: "slide", position: ".../.W./.../.B..W./.../.B./... w 8 8 0", solvedBy: slides},
			// Close the mill by a slide, and keep the hand as it is.
			{Name: "keep", position: "..B/WW./.../.B..W./.../.B./... w 7 7 0", solvedBy: slidesIntoMill},
			// Only the stone that was kept can stop Black's mill.
			{Name: "spare", position: "WB./.W./W../....../.../B.B/... w 1 1 0", solvedBy: does(effect.BlocksMill)},
		}},
	}
}

func slides(_ morris.Position, m morris.Move) bool { return m.From != morris.NoPoint }

func slidesIntoMill(p morris.Position, m morris.Move) bool {
	return slides(p, m) && effect.Has(effect.ClosesMill, p, m)
}

func anyMove(morris.Position, morris.Move) bool { return true }

func does(kind effect.Kind) func(morris.Position, morris.Move) bool {
	return func(p morris.Position, m morris.Move) bool { return effect.Has(kind, p, m) }
}
