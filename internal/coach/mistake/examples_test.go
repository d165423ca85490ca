package mistake

// An example is a position of nine men's, written as docs/rules.md describes.
type example struct {
	position string

	// played and better are for a cause in moveCauses, and are empty for one in lineCauses.
	played, better string

	// line is the win, and ends with a capture. It begins after the move played, unless it
	// begins with the better move or no move was played.
	line string

	byLimit bool
}

// examples has an entry for each cause.
var examples = map[CauseCode]struct {
	given    example // gets this cause
	nearMiss example // is nearly the same, and does not
	english  string  // of the first
}{
	"drawLimit": {
		example{position: ".B./.../W../.W..W./B.B/W../... b 0 0 49", played: "e3-g4", better: "d7-d3xb2", line: "d7-d3xb2"},
		example{position: ".B./.../W../.W..W./B.B/W../... b 0 0 48", played: "e3-g4", better: "d7-d3xb2", line: "d7-d3xb2"},
		"Black runs out of time: the draw limit now comes before the win.",
	},
	"resetsCount": {
		example{position: "WW./.../BB./B....W/..B/BB./W.. w 0 0 46", played: "g4-g7xe3", better: "a1-d1", byLimit: true},
		example{position: "WW./.../BB./B....W/..B/BB./W.. w 0 0 46", played: "g4-g7xe3", better: "a1-d1"},
		"The draw limit would have saved White, but this mill starts the count again.",
	},
	"fourthStone": {
		example{position: "WW./.BB/.../..B.../W.B/.../... w 0 0 5", played: "c3-g7xe3", better: "d7-a4", line: "c4-b6xd7"},
		example{position: "WW./.BB/.../..B.../W.B/.../..B w 0 0 5", played: "c3-g7xe3", better: "d7-a4"},
		"White takes the fourth stone too early: the last three may fly.",
	},
	"wrongStone": {
		example{position: "WBW/WW./.../....BW/.B./B../.BW b 0 0 4", played: "b2-d2xb6", better: "b2-d2xa7", line: "b2-d2xa7"},
		example{position: "WBW/WW./.../....BW/.B./B../.BW b 0 0 4", played: "b2-d2xb6", better: "f4-f2"},
		"The mill is a good one, but Black takes the wrong stone.",
	},
	"leavesGuard": {
		example{position: "B../B.W/B../....BW/.../..W/W.. b 0 0 9", played: "f4-e4", better: "c5-d5", line: "g4-f4xe4"},
		example{position: "B../B.W/B../....BW/.../..W/W.. b 0 0 9", played: "f4-e4", better: "c5-d5", line: "a1-d1"},
		"Black moves the stone that was guarding the f2-f4-f6 mill.",
	},
	"opensTooSoon": {
		example{position: "WWW/.../.../.W.B../BB./.B./... w 0 0 1", played: "g7-g4", better: "b4-b6", line: "e4-e3xa7"},
		example{position: "WWW/.../.../.W.B../BB./.B./... w 0 0 1", played: "g7-g4", better: "b4-b6", line: "e4-e3xb4"},
		"White opens the a7-d7-g7 mill too soon, and it is broken up.",
	},
	"missesMill": {
		example{position: ".../.../.WW/....B./.BB/.W./.W. b 0 0 4", played: "f4-a4", better: "f4-c3xe5", line: "f4-c3xe5"},
		example{position: ".../.../.WW/....B./.BB/.W./.W. b 0 0 4", played: "f4-a4", better: "f4-c5"},
		"Black could have closed the c3-d3-e3 mill.",
	},
	"unblocked": {
		example{position: ".../.../..W/....BB/.W./.W./.B. w 0 0 2", played: "d2-e3", better: "d3-e4", line: "d1-e4xe3"},
		example{position: ".../.../..W/....BB/.W./.W./.B. w 0 0 2", played: "d2-e3", better: "d3-a7", line: "d1-e4xe3"},
		"White does not stop the threat to close the e4-f4-g4 mill.",
	},
	"needsCounter": {
		example{position: ".../.W./..W/.W..W./.../..B/BB. w 0 0 6", played: "d6-d5", better: "b4-b6", line: "f2-g1xe5"},
		example{position: ".../.W./..W/.W..WW/.../..B/BB. w 0 0 6", played: "d6-d5", better: "b4-b6", line: "f2-g1xe5"},
		"The a1-d1-g1 mill closes anyway, so White needed a threat in return.",
	},
	"freesMill": {
		example{position: ".../.WB/B../WBWWBW/BW./.WB/.B. w 0 0 16", played: "d6-d5", better: "g4-g7", line: "f6-d6 d3-e3 d6-f6xd5"},
		example{position: ".../.WB/B../WBWWBW/BW./..B/WB. w 0 0 16", played: "d6-d5", better: "g4-g7", line: "f6-d6 d3-e3 d6-f6xd5"},
		"White frees the f2-f4-f6 mill, which was locked shut. Now it opens and closes.",
	},
	"wrongMill": {
		example{position: "WBW/.B./.W./WW.WBB/.../B.B/..W b 2 3 0", played: "f6xa4", better: "d2xa4", line: "d2xa4"},
		example{position: "WBW/.B./.W./WW.WBB/.../B.B/..W b 2 3 0", played: "f6xa4", better: "c4"},
		"Black closes the wrong mill: the b2-d2-f2 one was better.",
	},
	"missesCrossing": {
		example{position: "B../.../.W./.W.WB./.../BW./W.B b 4 5 0", played: "f2", better: "d6", line: "f6 g7 d7 d6 g4 d3 c4 a4 c4-c5 d6-b6 e4-e5xb6"},
		example{position: "B../.../.W./.W.WB./.../BW./W.B b 4 5 0", played: "f2", better: "d6", line: "e5 d3 e3xd3"},
		"Black passes over a crossing, where a stone has four ways to go.",
	},
	"cramped": {
		example{position: ".W./.B./.../.BW.WB/.B./.WB/.W. w 4 4 0", played: "g1", better: "d5", line: "g7 a7 a1 b6 e3 c3 e4 c4-c5 e4-e5 c5-d5 e3-e4 a7-a4 d3-e3xc3"},
		example{position: ".W./.B./.../.BW.WB/.B./.WB/.W. w 4 4 0", played: "g1", better: "d5", line: "e3 a7 c3xa7"},
		"White gives up room: the better move does more to keep its stones free, or to hem the others in.",
	},
	"blockade": {
		example{position: "WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", line: "d5-d6 g4-g7 g1-g4"},
		example{position: "WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", line: "d5-d6 g4-g7 g1-d1"},
		"Black is shut in, and runs out of moves.",
	},
	"runningMill": {
		example{position: "W.W/WWW/.../B...../B../.B./B.B w 0 0 0", line: "d6-d7xd2"},
		example{position: "W.W/WWW/.B./B...../B../.B./B.B w 0 0 0", line: "d6-d7xd2"},
		"White gets a running mill: one stone closes a mill on every move.",
	},
	"flyingFork": {
		example{position: "W.W/BBB/.../....../..W/.../... b 0 0 1", line: "f6-d7 g7-f6 b6-d5xf6"},
		example{position: "W.W/BBB/.../....../..W/.../... b 0 0 1", line: "f6-g1 e3-e4 g1-f6xe4"},
		"Black flies in with two threats at once, and only one can be blocked.",
	},
	"guardPulled": {
		example{position: ".W./BW./.W./W.W..B/..B/.W./..B w 0 0 0", line: "d2-b2 b6-b4 d6-f6 g1-d1 f6-d6xe3"},
		example{position: ".W./BW./.W./W.W..B/..B/.W./..B w 0 0 0", line: "d2-f2 b6-b4 d6-f6 g1-d1 f6-d6xe3"},
		"Black must block a threat, which pulls the guard off the d5-d6-d7 mill.",
	},
	"twoThreats": {
		example{position: ".../.W./.B./....W./.../.../B.. w 7 7 0", line: "f6 b6 f2xb6"},
		example{position: ".../BW./.../....W./.../.../B.. w 7 7 0", line: "f6 a4 f2xb6"},
		"White gets two threats at once, and only one can be blocked.",
	},
	"placesLast": {
		example{position: "..W/..W/BW./..BBBB/BW./.B./WWW b 0 1 0", line: "b2 a1-a4 f4-f2xd1"},
		example{position: "..W/..W/BW./..BBBB/BW./.B./WW. b 1 2 0", line: "b2 a7 f2xd1"},
		"Black places last, and makes a threat on the b2-d2-f2 mill that no slide can block.",
	},
	"givesWay": {
		example{position: ".BW/BWW/WBB/.WBWWB/W.B/BWB/... b 0 0 21", line: "e3-d3 e4-e3 e5-e4 b4-a4 c4-b4xd2"},
		example{position: ".B./BWW/WBB/.WBWWB/W.B/BWB/W.. b 0 0 21", line: "e3-d3 e4-e3 e5-e4 b4-a4 c4-b4xd2"},
		"White has to move, and must give way at the b2-b4-b6 mill.",
	},
	"reopens": {
		example{position: ".../.../..W/W..BBB/.W./.W./B.. b 0 0 1", line: "g4-g1 d2-d1 g1-g4xd1"},
		example{position: "..W/.../..W/W..BBB/.W./.W./B.. b 0 0 1", line: "g4-g1 d2-d1 g1-g4xd1"},
		"Black opens and closes the e4-f4-g4 mill, and it cannot be blocked.",
	},
	"locksMill": {
		example{position: ".../W../.../WBW..W/BB./BBW/WBB w 2 2 0", line: "e3 a7 f4 e4 b6-d6 a7-d7 d6-f6xd7"},
		example{position: ".../W../.../WBW..W/BB./BBW/WBB w 2 2 0", line: "c5 a7 f4 e4 b6-d6 a7-d7 d6-f6xd7"},
		"White keeps the d1-d2-d3 mill locked shut, so that it cannot be opened safely.",
	},
	"squeeze": {
		example{position: ".B./BWW/.BB/WW.BWW/.../BWB/WBB w 0 0 8", line: "a4-a7 d5-c5 d2-d3 c5-d5 b4-a4xf2"},
		example{position: ".B./.WW/.BB/WW.BWW/B../BWB/WBB w 0 0 8", line: "a4-a7 d5-c5 d2-d3 c5-d5 b4-a4xf2"},
		"Black is hemmed in, and runs short of moves.",
	},
	"exchange": {
		example{position: ".W./.WW/.../...BW./.../..B/.BB w 5 5 0", line: "b6xf2 a1xd7 f2xe4"},
		example{position: ".W./.WW/.../...BW./.../..B/.BB w 5 5 0", line: "b6xf2 a4 f2xe4"},
		"Both sides close mills, but White takes more stones.",
	},
	"outOfReach": {
		example{position: ".../.../W../.WB.B./B../W.B/... w 0 0 3", line: "b2-e5 c3-d3 b4-d5xf2"},
		example{position: ".../.B./W../.WB.B./B../W.B/... w 0 0 3", line: "b2-e5 c3-d3 b4-d5xf2"},
		"White brings a third stone to the c5-d5-e5 mill, where no stone can block it.",
	},
}
