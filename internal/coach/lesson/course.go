package lesson

import (
	"example.com/morris"
	"example.com/morris/internal/coach/reason"
)

// A script is a task as it is written down. Without a position, it goes on from
// the task before, whose one solution Black answers with reply.
type script struct {
	name, position string
	solvedBy       func(morris.Position, morris.Move) bool
	reply          string
}

// All returns the lessons, in the order in which to take them.
func All() []Lesson {
	return []Lesson{
		build("placing", []script{
			// Put a stone on any point.
			{"anywhere", ".../.../.../....../.../.../... w 9 9 0", anyMove, ""},
			// Take the last free point with four links.
			{"crossing", ".../.W./.../.W..B./.../.../B.. w 7 7 0", does(reason.Crossing), ""},
			// Make two in a line whose third point is free.
			{"pair", ".../.W./.../....B./.../.../... w 8 8 0", does(reason.Threatens), ""},
		}),
		build("mills", []script{
			// Close the mill and take a stone.
			{"close", ".../WW./.../....B./.../.B./... w 7 7 0", does(reason.ClosesMill), ""},
			// Stop Black's mill.
			{"block", ".../.W./.../.....W/.../.BB/... w 7 7 0", does(reason.BlocksMill), ""},
			// Close the mill, and take a stone that stops Black's.
			{"choose", "..B/WW./.../....../W../.BB/... w 6 6 0", does(reason.TakesThreat), ""},
		}),
		build("protected", []script{
			// Close the mill: only the stone outside Black's may be taken.
			{"loose", ".../WW./.../....B./..W/.../BBB w 5 5 0", does(reason.ClosesMill), ""},
			// Every black stone is in a mill, so any may be taken.
			{"allInMills", ".../WW./.../....../.../.../BBB w 6 6 0", does(reason.ClosesMill), ""},
		}),
		build("sliding", []script{
			// Slide any stone to a free neighbour.
			{"slide", "W.B/.W./..B/.B..W./W../.B./.WB w 0 0 0", anyMove, ""},
			// Slide into the mill.
			{"close", "..B/WW./.../.B..W./W.B/.B./W.B w 0 0 0", does(reason.ClosesMill), ""},
			// Open the mill where Black cannot step in.
			{"open", "WWW/.../B../BW...B/..B/.BW/... w 0 0 0", does(reason.OpensMill), "e3-d3"},
			// Close it again.
			{"closeAgain", "", does(reason.ClosesMill), ""},
		}),
		build("blockades", []script{
			// Take away a stone's last free neighbour.
			{"shutIn", "BW./.../.B./.W...B/..W/..W/.B. w 0 0 0", does(reason.ShutsIn), ""},
			// Leave Black without a move.
			{"win", "BBB/.W./.../W...W./W../.../BW. w 0 0 0", does(reason.Blockades), ""},
		}),
		build("flying", []script{
			// With three stones, fly into the mill.
			{"fly", "..B/WW./.../B..B../B../.B./..W w 0 0 0", does(reason.FliesToMill), ""},
			// Fly in to stop Black's mill.
			{"block", "W.B/.B./..W/....B./W../BB./... w 0 0 0", does(reason.BlocksMill), ""},
			// Black flies: block the line where it has two stones.
			{"guard", "W../.W./B../...W.W/W../.../BB. w 0 0 0", does(reason.BlocksMill), ""},
		}),
		build("twoThreats", []script{
			// Make two threats with one stone.
			{"fork", ".../.W./.../..B.W./.../.B./... w 7 7 0", does(reason.TwoThreats), "b6"},
			// Black blocked one: close the other.
			{"cashIn", "", does(reason.ClosesMill), ""},
			// Find the double threat unaided.
			{"corners", "W../.W./.B./....B./.../.../B.W w 6 6 0", does(reason.TwoThreats), ""},
		}),
		build("runningMill", []script{
			// Line up a second mill one step from the first.
			{"setUp", "WWW/W../.../..BBW./B../.B./B.B w 0 0 0", does(reason.RunningMill), ""},
			// Step out of one mill into the other.
			{"run", "WWW/W.W/.../.B.B../B../.B./B.B w 0 0 0", does(reason.ClosesMill), ""},
			// Step back, and take again.
			{"runBack", "W.W/WWW/.../.B.B../.B./.../B.B w 0 0 0", does(reason.ClosesMill), ""},
		}),
	}
}

func anyMove(morris.Position, morris.Move) bool { return true }

func does(kind reason.Kind) func(morris.Position, morris.Move) bool {
	return func(p morris.Position, m morris.Move) bool { return reason.Holds(kind, p, m) }
}

// build panics on a script that breaks the rules, which its test rules out.
func build(name string, scripts []script) Lesson {
	lesson := Lesson{Name: name}
	var next morris.Position
	for _, s := range scripts {
		task := Task{Name: s.name, Position: next, solvedBy: s.solvedBy}
		if s.position != "" {
			task.Position = must(morris.DefaultRules().ParsePosition(s.position))
		}
		if s.reply != "" {
			solved := task.Position.After(task.Solutions()[0])
			task.Reply = must(solved.ParseMove(s.reply))
			next = solved.After(task.Reply)
		}
		lesson.Tasks = append(lesson.Tasks, task)
	}
	return lesson
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
