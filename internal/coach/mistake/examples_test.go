package mistake

import "strings"

// An example is a position of nine men's, written as docs/rules.md describes.
type example struct {
	position string

	// played and better are empty for a cause in lineCauses.
	played, better string

	// line is a win, and ends with a capture. It begins after the move played, if there is one.
	line string

	// plan is the player's own win, from the better move. reply is the answer to the move
	// played, where no line gives it.
	plan, reply string

	// afterPlayed and afterBetter go on from each move.
	afterPlayed, afterBetter string

	byLimit bool
}

type causeExample struct {
	given    example // gets this cause
	nearMiss example // is nearly the same, and does not
	english  string  // of the first
}

// withLines is for a cause that only the lines show. In the near miss they end too soon to tell whether their difference lasts.
func withLines(given example, english string) causeExample {
	cut := given
	cut.afterPlayed = given.afterPlayed[:strings.LastIndex(given.afterPlayed, " ")]
	return causeExample{given, cut, english}
}

// examples has an entry for each cause.
var examples = map[CauseCode]causeExample{
	"drawLimit": {
		example{position: ".B./.../W../.W..W./B.B/W../... b 0 0 49", played: "e3-g4", better: "d7-d3xb2", plan: "d7-d3xb2"},
		example{position: ".B./.../W../.W..W./B.B/W../... b 0 0 48", played: "e3-g4", better: "d7-d3xb2", plan: "d7-d3xb2"},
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
		example{position: "WBW/WW./.../....BW/.B./B../.BW b 0 0 4", played: "b2-d2xb6", better: "b2-d2xa7", plan: "b2-d2xa7"},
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
		"White opens the a7-d7-g7 mill too soon: the reply fills the gap, or takes one of its stones.",
	},
	"missesMill": {
		example{position: ".../.../.WW/....B./.BB/.W./.W. b 0 0 4", played: "f4-a4", better: "f4-c3xe5", plan: "f4-c3xe5"},
		example{position: ".../.../.WW/....B./.BB/.W./.W. b 0 0 4", played: "f4-a4", better: "f4-c5"},
		"Black misses the chance to take a stone.",
	},
	"blocksNeither": {
		example{position: ".../.../B../....W./.B./W.W/... b 6 7 0", played: "g1", better: "f6", line: "d2xd3"},
		example{position: ".../.../B../....W./.B./W.W/... b 6 7 0", played: "d2", better: "f6", line: "f6xd3"},
		"Black blocks none of the threatened mills, so the other side has a free hand.",
	},
	"wrongBlock": {
		example{position: ".W./.B./BBW/BWW.W./.W./.../BB. w 3 3 0", played: "g1", better: "a7", reply: "a7xd3"},
		example{position: ".W./.B./BBW/BWW.W./.W./.../BB. w 3 3 0", played: "g7", better: "a7", reply: "a7xd3"},
		"White blocks the other mill instead, and so lets the a1-a4-a7 mill close.",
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
	"onlyBlocks": {
		example{position: ".W./BB./.B./WBWWWB/.../WWB/.B. w 2 2 0", played: "f6", better: "g7", reply: "g1"},
		example{position: ".W./BB./.B./WBWWWB/.../WWB/.B. w 2 2 0", played: "f6", better: "d3", reply: "g1"},
		"White only blocks the b6-d6-f6 mill. It was worth a stone to let it close, and to attack in return.",
	},
	"noAnswer": {
		example{position: ".B./.WW/W../BBW.WB/.../.../... b 4 5 0", played: "e5", better: "g7", line: "c3xd7"},
		example{position: ".B./.WW/W../BBW.WB/.../.../... b 4 5 0", played: "e5", better: "d1", line: "c3xd7"},
		"Either move lets the other side take a stone, but this one leaves Black less to strike back with.",
	},
	"freesMill": {
		example{position: ".../.WB/B../WBWWBW/BW./.WB/.B. w 0 0 16", played: "d6-d5", better: "g4-g7", line: "f6-d6 d3-e3 d6-f6xd5"},
		example{position: ".../.WB/B../WBWWBW/BW./..B/WB. w 0 0 16", played: "d6-d5", better: "g4-g7", line: "f6-d6 d3-e3 d6-f6xd5"},
		"White frees the f2-f4-f6 mill, which was locked shut. Now it opens and closes.",
	},
	"wrongMill": {
		example{position: "WBW/.B./.W./WW.WBB/.../B.B/..W b 2 3 0", played: "f6xa4", better: "d2xa4", plan: "d2xa4"},
		example{position: "WBW/.B./.W./WW.WBB/.../B.B/..W b 2 3 0", played: "f6xa4", better: "c4"},
		"Black closes a mill too, but gains less by it.",
	},
	"blockade": {
		example{position: "WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", line: "d5-d6 g4-g7 g1-g4"},
		example{position: "WB./B.B/.W./.W..WB/.../.../..W w 0 0 0", line: "d5-d6 g4-g7 g1-d1"},
		"Black is shut in, and runs out of moves.",
	},
	"runningMill": {
		example{position: "W.W/WWW/.../B..B../B../.B./B.B w 0 0 0", line: "d6-d7xd2"},
		example{position: "W.W/WWW/.../B...../B../.B./B.B w 0 0 0", line: "d6-d7xd2"}, // Black soon flies into the gap.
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
		"White has no spare move, and must pull the guard off the b2-b4-b6 mill.",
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
	"outOfReach": {
		example{position: ".../.../W../.WB.B./B../W.B/... w 0 0 3", line: "b2-e5 c3-d3 b4-d5xf2"},
		example{position: ".../.B./W../.WB.B./B../W.B/... w 0 0 3", line: "b2-e5 c3-d3 b4-d5xf2"},
		"White brings a third stone to the c5-d5-e5 mill, where no stone can block it.",
	},
	"closesMill": {
		example{position: "WW./.../.../....../.../.../BB. w 7 7 0", line: "g7xa1"},
		example{position: "WW./.../.../....../.../.../BB. w 7 7 0", line: "g1 g4 g7xg4"},
		"White can close the a7-d7-g7 mill.",
	},
	Plain: {
		example{position: "WW./.../.../....../.../.../BB. w 7 7 0", line: "g1 g4 g7xg4"},
		example{position: "WW./.../.../....../.../.../BB. w 7 7 0", line: "g7xa1"},
		"White goes on to close the a7-d7-g7 mill.",
	},
	"givesTime": {
		example{position: ".W./.BW/.B./.W..WB/..B/BWW/... w 3 3 0", played: "c5", better: "a4", reply: "c4", plan: "a4 c4 a7 g7 a1xb2"},
		example{position: ".W./.BW/.B./.W..WB/..B/BWW/... w 3 3 0", played: "c5", better: "a7", reply: "c4"},
		"Black gets time to defend, and the chance is gone.",
	},
	"millTooSoon": {
		example{position: ".BW/W.B/.W./..BBW./W../BBB/BWW w 0 0 4", played: "f4-g4xe4", better: "b6-b4", line: "b2-b4 d5-e5 a1-a4xd1"},
		example{position: ".BW/W.B/.W./..BBW./W../BBB/BWW w 0 0 4", played: "f4-g4xe4", better: "g7-g4", line: "b2-b4 d5-e5 a1-a4xd1"},
		"White takes a stone at once, but the mill could have waited.",
	},
	"leavesMillFree": {
		example{position: "..B/.../.../.BW.BW/.B./.W./WWW b 3 4 0", played: "a7", better: "a4", reply: "d6", plan: "a4 e5 f6 f2 a7 d7 d6 e5-d5 b4-b6xd7"},
		example{position: "..B/.../.../.BW.BW/.B./.W./WWW b 3 4 0", played: "a7", better: "d7", reply: "d6"},
		"Black leaves the a1-d1-g1 mill free to open and close again.",
	},
	"losesCrossing": {
		example{position: ".../.W./.../WBB.../.../.W./... b 6 7 0", played: "e4", better: "f4", line: "f4 b2 b6 f6 a7 a1 d7 d5 d1 d3 g7xf6"},
		example{position: ".../.W./.../WBB.../.../.W./... b 6 7 0", played: "e4", better: "b6", line: "f4 b2 b6 f6 a7 a1 d7 d5 d1 d3 g7xf6"},
		"White gets the crossing instead, and with it more room to move.",
	},
	"letsIn": {
		example{position: ".WB/WBW/.WB/BWBWB./.W./BBW/..W b 0 0 11", played: "a4-a7", better: "c4-c3", reply: "b4-a4"},
		example{position: ".WB/WBW/.WB/BWBWB./.W./BBW/..W b 0 0 11", played: "a4-a7", better: "a4-a1", reply: "b4-a4"},
		"White can step onto the point that this stone was guarding.",
	},
	"emptyThreat": {
		example{position: ".../.B./.W./....W./.../.B./... w 7 7 0", played: "e4", better: "b4", reply: "g4"},
		example{position: ".../.B./.W./....W./.../.B./... w 7 7 0", played: "e4", better: "b4", reply: "a1"},
		"Black simply blocks the e4-f4-g4 mill, so the threat gains nothing.",
	},
	"deadEnd": {
		example{position: ".W./.B./WB./BWW.W./B../.W./.B. b 3 4 0", played: "a1", better: "e3", reply: "a7", plan: "e3 d3 a1 a7 g1xa7"},
		example{position: ".W./.B./WB./BWW.W./B../.W./.B. b 3 4 0", played: "a1", better: "a7", reply: "a7"},
		"Black puts the stone where it is shut in, with no way to move.",
	},
	"missesCrossing": {
		example{position: ".../.B./.../WB..../.W./.W./.B. w 6 6 0", played: "c4", better: "f4", line: "e5 c3 e3 c5xe3 e3 e4 d7 d5 b6 f6 b2xf6"},
		example{position: ".../.B./.../WB..../.W./.W./.B. w 6 6 0", played: "c4", better: "a7", line: "e5 c3 e3 c5xe3 e3 e4 d7 d5 b6 f6 b2xf6"},
		"White picks a point with fewer ways out, where a stone is easier to shut in.",
	},
	"cramped": {
		example{position: "B../BBW/.../.W..BW/WBW/W.B/... w 3 3 0", played: "e4", better: "d7", line: "d7 e5xd7 d7 d5 g7xf6"},
		example{position: "B../BBW/.../.W..BW/WBW/W.B/... w 3 3 0", played: "e4", better: "d2", line: "d7 e5xd7 d7 d5 g7xf6"},
		"White has less room, and whoever runs short of moves must give way.",
	},
	"givesRoom": {
		example{position: "BWW/.../.../BW..WB/.B./.B./WWW b 2 3 0", played: "d5", better: "d6", reply: "b6", plan: "d6 c3 b6 f6 e4 c3-c4 d3-e3 c4-c5 d6-d5 d7-d6 d5-e5xg7"},
		example{position: "BWW/.../.../BW..WB/.B./.B./WWW b 2 3 0", played: "d5", better: "b6", reply: "b6"},
		"Black leaves the other side's stones free to move.",
	},
	"losesPoint": {
		example{position: ".BB/.W./W../...B.W/.../.../..W b 0 0 7", played: "e4-c3", better: "e4-d5", reply: "c5-d5", plan: "e4-d5 g1-d1 d5-a7xg4"},
		example{position: ".BB/.W./W../...B.W/.../.../..W b 0 0 7", played: "e4-c3", better: "d7-a7", reply: "c5-d5"},
		"White gets the better point instead.",
	},
	"noThreat": {
		example{position: ".../WB./.../BW.WWB/WBB/BW./..W b 2 3 0", played: "d1", better: "d7", reply: "c5"},
		example{position: ".../WB./.../BW.WWB/WBB/BW./..W b 2 3 0", played: "d1", better: "g7", reply: "c5"},
		"Black threatens nothing, so the other side is free to play its own plan.",
	},
	"helpsBlocker": {
		example{position: "BWB/.BW/.../W...../B../.W./... w 5 5 0", played: "c4", better: "f2", reply: "b4"},
		example{position: "BWB/.BW/.../W...../B../.W./... w 5 5 0", played: "d1", better: "f2", reply: "d3"},
		"Black blocks the a4-b4-c4 mill, and gains a crossing by it.",
	},
	"backfires": {
		example{position: "B../.W./W../.W.B../.../.../... b 6 7 0", played: "g7", better: "d2", reply: "d7"},
		example{position: "B../.W./W../.W.B../.../.../... b 6 7 0", played: "e3", better: "d2", reply: "d7"},
		"White blocks the a7-d7-g7 mill, and makes a threat with the same stone.",
	},
	"costlyBlock": withLines(example{
		position: ".B./.B./WW./W..B.W/.BW/.W./.B. b 3 4 0", played: "e5", better: "c4", reply: "g7",
		afterPlayed: "g7 g1 a1 a7 b2 c4 g4-f4 d3-c3 f4-f2xe5 c4-b4 f2-f4",
		afterBetter: "g1 g7 a7 b4 e5xd6 d6 d2-b2 d3-d2 g4-f4 g7-g4 e3-d3",
	}, "Black blocks the c5-d5-e5 mill, but that costs more than the stone that it saves."),
	"earlyMill": withLines(example{
		position: ".../.B./.../.B..W./.../W../... w 7 7 0", played: "f2", better: "a7", reply: "d2",
		afterPlayed: "d2 f6xd2 d2 a4 e5 c5",
		afterBetter: "f6 d2 f2 g4 e4 d1",
	}, "White wins a stone by an early mill, but stones in a row get in each other's way."),
	"quickMill": withLines(example{
		position: ".../W../.../.B..W./.../.B./... w 7 7 0", played: "f6", better: "d7", reply: "d6",
		afterPlayed: "d6 f2xd6 d6 c4 g1 d3 g7 c3 g4xc3 d7 a1 d1 a7",
		afterBetter: "d6 d3 e4 f2 g4 a1 e5 f6xd6 d6 e3 c3 c5 a7",
	}, "White goes for a quick mill, but that costs more than the stone is worth."),
	"feedsAttack": withLines(example{
		position: ".../W../.B./.W.B../.W./BW./.B. w 5 5 0", played: "d6", better: "g4", line: "f6 c3 e3 e5 f4 g4 f2xe5",
		afterPlayed: "f6 c3 e3 e5 f4 g4 f2xe5 e5 c4 b4-a4 b2-b4",
		afterBetter: "d6 d7 a4 e5 f4 a1 c4 g1 g7 d3-e3 f4-f2",
	}, "Black blocks the b6-d6-f6 mill, with a stone that then helps to build a mill of its own."),
	"crampedLater": withLines(example{
		position: ".../WBW/.../.W..B./.B./WWB/... w 4 4 0", played: "a7", better: "g4", reply: "c4",
		afterPlayed: "c4 g7 d7 d5 e3 a1",
		afterBetter: "c3 e3 d5 d7 c5 e5",
	}, "White loses the fight for room, and whoever runs short of moves must give way."),
	"noRecovery": withLines(example{
		position: ".../.B./W../.W..W./.B./.W./.B. b 5 6 0", played: "g7", better: "a4", line: "f2 b2 f6xb2",
		afterPlayed: "f2 b2 f6xb2 b2 d5 g4 e5xg4 g4 g1 a7 e5-e4",
		afterBetter: "f2 b2 f6xd6 d6 d7 g4 a7 g7 g1 e4 c5-c4",
	}, "Either move costs a stone, but after this one Black gets less in return."),
	"leavesThreat": {
		example{position: "B../WBB/.../B.W.W./.../.W./... w 5 5 0", played: "b2", better: "a1", reply: "d7"},
		example{position: "B../WBB/.../B.W.W./.../.W./... w 5 5 0", played: "b2", better: "g1", reply: "d7"},
		"White leaves the a1-a4-a7 mill open, so it can be closed at any time.",
	},
	"freeBlocker": {
		example{position: ".../.B./.../.WB.W./.../.W./... b 6 7 0", played: "c3", better: "b6", reply: "c5"},
		example{position: ".../.B./.../.WB.W./.../.W./... b 6 7 0", played: "c3", better: "a7", reply: "c5"},
		"White blocks the c3-c4-c5 mill too, but with a stone that stays free to move.",
	},
}
