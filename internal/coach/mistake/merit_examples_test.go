package mistake

// meritExamples has an entry for each merit.
var meritExamples = map[MeritCode]struct {
	given   example // gets this merit
	lacking string  // is a move in the same position that does not have it
	english string  // of the first
}{
	"wins": {
		example{position: "WW./.../W../...B../.../.../BB. w 0 0 0", played: "c5-c4", better: "c5-g7xe4", line: "e4-g1xa7"},
		"c5-g1", "It wins the game at once.",
	},
	"keepsCount": {
		example{position: "WW./.../BB./B....W/..B/BB./W.. w 0 0 46", played: "g4-g7xe3", better: "a1-d1", byLimit: true},
		"g4-g7xa4", "It closes no mill, so the count runs on towards a draw.",
	},
	"closesMill": {
		example{position: ".W./.W./..W/.W..WB/.../..W/BWB b 0 0 15", played: "a1-d2", better: "a1-g7xd6", line: "d6-f6xg1"},
		"g4-a7", "It closes the g1-g4-g7 mill and takes a stone.",
	},
	"gainsMove": {
		example{position: ".../BBW/.W./.W.BBW/BWB/WB./WW. b 1 2 0", played: "e5xd3", better: "c4", reply: "d3"},
		"a7", "It keeps two threats open, and only one can be blocked. So a mill comes anyway, and this move is gained for free.",
	},
	"blocksAndThreatens": {
		examples["wrongBlock"].given,
		"g7", "Only one mill can be blocked. This block also threatens the a7-d7-g7 mill in return.",
	},
	"blocksWorse": {
		examples["blocksNeither"].nearMiss,
		"a7", "Only one of two mills can be blocked. It stops the one that could open and close more easily. Ways to open: 3 against 2.",
	},
	"blocksOne": {
		examples["blocksNeither"].given,
		"a7", "More than one mill is about to close. It blocks one, so the other side gets fewer.",
	},
	"twoThreats": {
		example{position: "WW./.W./.B./WBBB../.../.W./... b 4 5 0", played: "e3", better: "e5", line: "a1xd5"},
		"g7", "It makes two threats at once, and only one can be blocked.",
	},
	"blocks": {
		example{position: ".../.../.../.W..../.../.BW/.B. w 7 7 0", played: "a4", better: "d3", line: "d3xb4"},
		"a7", "It blocks the d1-d2-d3 mill, which was about to close.",
	},
	"takesThreat": {
		example{position: ".WB/..B/WWW/WWW.../..B/.B./.B. w 2 2 0", played: "d6xg7", better: "d6xd2", reply: "d3xa4", plan: "d6xd2"},
		"d6xf6", "It takes a stone that was about to close the d1-d2-d3 mill.",
	},
	"plan": {
		example{position: ".../.../.../W...WB/BWB/.../... w 6 6 0", played: "e4", better: "f2", reply: "b4", plan: "f2 f6 d2 d1 b2xf6"},
		"a7", "It starts an attack. White gets two threats at once, and only one can be blocked.",
	},
	"takesBlocker": {
		example{position: ".../.../.BB/.W.BBW/.WW/.W./... b 4 5 0", played: "c5xd3", better: "c5xe3", line: "b2 b6 f2xb6"},
		"a7", "It takes the stone that stands in the way of the e3-e4-e5 mill.",
	},
	"takesAttacker": {
		example{position: "B.W/WW./.B./WBBWBB/WB./.BW/.WW w 0 0 22", played: "a4-a1xg4", better: "a4-a1xa7", reply: "a7-a4xf2", plan: "a4-a1xa7"},
		"g7-d7", "It takes a stone that the other side needs for its attack.",
	},
	"unlocks": {
		example{position: ".../WWW/.B./BBWBWB/WW./WBB/... w 1 1 0", played: "c5xg4", better: "c5xd5", reply: "d7"},
		"a7", "It frees the b6-d6-f6 mill, so that it can open and close again.",
	},
	"nextMill": {
		example{position: ".W./BW./.WW/BB.BBB/WWB/W../... w 1 1 0", played: "c5xb4", better: "c5xa4", reply: "c4", plan: "c5xa4"},
		"a7", "With that stone gone, the other side cannot stop a second mill.",
	},
	"spoils": {
		example{position: ".../BW./B../.W.W../.W./.../.B. b 5 6 0", played: "f6", better: "e3", line: "e3 c3 e5xc3"},
		"a7", "It gets in the way of the e3-e4-e5 mill, before the other side can build it.",
	},
	"spoilsStart": {
		example{position: "WBW/.B./BWW/BWW..B/BW./.../.B. w 2 2 0", played: "e3", better: "e4", line: "e4 f4 a1 d3-d2 g4-g1xa7"},
		"b6", "It stops the attack before it starts: the other side can no longer threaten the e4-f4-g4 mill on the way.",
	},
	"takesPoint": {
		example{position: "B.W/BWB/WB./.WBWBW/WB./BWW/B.. b 0 0 3", played: "a7-d7", better: "a1-d1", line: "d2-d1 b2-d2 d1-g1xa1"},
		"a1-a4", "It takes a point that the other side needs for its attack.",
	},
	"keepsGuard": {
		example{position: ".WB/WBW/.WB/BWBWB./.W./BBW/..W b 0 0 11", played: "a4-a7", better: "c4-c3", reply: "b4-a4"},
		"a4-a1", "It leaves the a4 stone on guard, where it keeps the other side out.",
	},
	"locks": {
		example{position: "W.B/WWW/.BW/BBWBBW/.B./WW./..B b 0 0 11", played: "d5-c5", better: "g7-d7", line: "d6-d7 d3-c3 d7-d6xf4"},
		"f4-f2", "It keeps the b6-d6-f6 mill locked: if a stone steps out, the gap can be filled.",
	},
	"guards": {
		example{position: "B../W.W/W../....../..B/B../W.B b 0 0 0", played: "e3-d3", better: "a7-d7", line: "c5-d5 d3-e3 d5-d6xe3"},
		"a7-a4", "It leaves a stone next to the b6-d6-f6 mill, ready to block it.",
	},
	"opensMill": {
		example{position: "BBB/W.B/..W/.WBWBW/..W/BWW/.B. w 0 0 0", played: "b6-d6", better: "e5-d5", reply: "a7-a4"},
		"g4-g1", "It opens the e3-e4-e5 mill, ready to close it again and take a stone.",
	},
	"counters": {
		example{position: ".W./BBB/WBW/.W..B./.B./.WW/... b 2 3 0", played: "b2", better: "g4", reply: "g7"},
		"a1", "It answers with a threat of its own, on the e4-f4-g4 mill.",
	},
	"keepsFour": {
		example{position: ".../W../.../..WB.B/.W./W../..B b 0 0 2", played: "e4-g7xb6", better: "g4-b4", line: "d3-b4 g1-b6 b2-a4xg4"},
		"g1-f4xb6", "It leaves the other side four stones for now, so that they cannot fly.",
	},
	"attacksFirst": {
		example{position: ".../WWW/.../BBW.WB/.W./WBB/... b 2 3 0", played: "d5", better: "a7", line: "c3 c5 e3xd5"},
		"d7", "It threatens the a1-a4-a7 mill first, so the other side has to block instead of attacking.",
	},
	"crossing": {
		example{position: "..B/..W/.../W...../B../.W./... b 6 7 0", played: "a7", better: "f4", line: "d7 d3 d6 e3xd6 d6 d5 b6xd5"},
		"d7", "It takes a crossing: with four neighbours, a stone there is hard to shut in.",
	},
	"shutsIn": {
		example{position: ".../.../.../..B.../.../WWB/... w 7 7 0", played: "b4", better: "f4", line: "b6 f6 g4 d5 e4 f4 d7 a7 d3 c3 g1 g7 e5 b4-a4 d3-e3xg7"},
		"a7", "It shuts the f2 stone in, so that it cannot move.",
	},
	"room": {
		example{position: "B../BBW/.../.W..BW/WBW/W.B/... w 3 3 0", played: "e4", better: "d7", line: "d7 e5xd7 d7 d5 g7xf6"},
		"g7", "It keeps more room to move. Ways to slide: 8 instead of 7.",
	},
	"hemsIn": {
		example{position: ".../.../.../....B./.W./WWB/... b 6 7 0", played: "f6xd2", better: "f6xd3", reply: "b4", plan: "f6xd3"},
		"f6xb2", "It hems the other side in. Its ways to slide: 3 instead of 5.",
	},
	"keepsMill": {
		example{position: "..W/BW./WWW/..BBBB/W.B/.W./... b 0 0 1", played: "f4-f6", better: "e3-d3", line: "g7-d7xg4"},
		"f4-f2", "It keeps the e4-f4-g4 mill closed, until it is safe to open.",
	},
	"badBlock": {
		example{position: ".B./BW./B.W/WWBB../WBW/.W./.B. w 2 2 0", played: "g4", better: "f2", reply: "a1"},
		"g7", "It threatens the b2-d2-f2 mill, and a stone that blocks it will be shut in.",
	},
	"threatens": {
		example{position: ".../WB./.../BW.WWB/WBB/BW./..W b 2 3 0", played: "d1", better: "d7", reply: "c5"},
		"g7", "It threatens to close the d5-d6-d7 mill, so the other side has to answer.",
	},
	"exits": {
		example{position: ".B./WWB/WB./.W..W./.B./BW./.B. w 3 3 0", played: "c3", better: "a4", line: "c4 g4 e4 e5 a4 f4-f2 d7-a7 g4-g7 d1-a1xb4"},
		"a7", "It puts the stone where it is freer to move. Ways out: 2 instead of 1.",
	},
	"takesDefender": {
		example{position: "WWW/BWB/.../B.BBWW/BW./BBW/... b 0 0 3", played: "c4-b4xd3", better: "c4-b4xg4", reply: "g4-g1", plan: "c4-b4xg4"},
		"a4-b4xf4", "It takes the very stone that the other side would answer with.",
	},
	"breaksPair": {
		example{position: "W../.BB/WW./W..WB./.WB/.BB/WWB b 0 1 0", played: "b2xe4", better: "b2xd5", reply: "a4-b4", plan: "b2xd5"},
		"d7", "It takes one of two stones that could become the c5-d5-e5 mill.",
	},
	"getsThereFirst": {
		example{position: ".../.../B../..W.WB/W../.B./... w 6 6 0", played: "d7", better: "d1", line: "d1 d3 e3 d5 d6 a7 b4 g7xd6 d6 g1 a4 f4-f2 d2-b2 f2-d2 d6-b6xc4"},
		"a7", "It takes the point that the other side wants next.",
	},
	"slowPlan": {
		example{position: "WBB/.../..B/.W.WBB/..W/.BW/.WB w 2 2 0", played: "d6", better: "d5", reply: "c5", plan: "d5 d6 b6 a4 e3-d3 f4-f6 f2-f4 a4-a1 b4-c4 a1-a4 e4-e3 a4-b4 c4-c3xd2"},
		"f6", "It keeps up the pressure. White keeps the g1-g4-g7 mill locked shut, so that it cannot be opened safely.",
	},
	"pairs": {
		example{position: ".BB/.W./W../.....W/B../.../..W w 0 0 8", played: "g4-f4", better: "d6-d5", line: "c3-a7xd6"},
		"g1-d1", "It lines up two stones for the c5-d5-e5 mill.",
	},
	"savesCrossing": {
		example{
			position: ".../.WW/.B./.B.BW./.W./.../... b 5 6 0", played: "c5", better: "f2", line: "b6xb4",
			afterPlayed: "b6xb4",
			afterBetter: "b6xf2",
		},
		"a7", "It blocks one of the mills. To keep that threat, the other side must take the blocker, and not the b4 stone, which holds a crossing.",
	},
	"drawsCapture": {
		example{
			position: ".../.WW/.../.B.BW./.../.W./B.. b 5 6 0", played: "d1", better: "f2", line: "f2xa1",
			afterPlayed: "f2xa1",
			afterBetter: "b6xf2",
		},
		"c4", "It blocks one of the mills. To keep that threat, the other side must spend its capture on the blocker, so the a1 stone is saved.",
	},
	"prepares": {
		example{
			position: ".../.W./.../WBWBBW/B../.W./... b 4 5 0", played: "e3", better: "b2", reply: "e5",
			afterPlayed: "e5 d7 d3 d1 b6 f6",
			afterBetter: "g1 b6xg4 g4 g7 a1 a7",
		},
		"d3", "It prepares the b2-b4-b6 mill, which the other move does not get.",
	},
	"joinsMill": {
		example{
			position: ".W./.W./.B./.W...W/.../.../B.B w 0 0 2", played: "d7-a7", better: "g4-g7", reply: "d5-d1xd6",
			afterPlayed: "d5-d1xd6 b4-g7 d1-d7 g4-d1 g1-d5 d1-d6 a1-e5 a7-c5",
			afterBetter: "d5-d1xd7 g7-b6 a1-d3 b4-f6xd1",
		},
		"b4-c4", "This very stone goes on to make a mill, which the other move does not get.",
	},
	"deniesWall": {
		example{
			position: ".../WBB/.../B.W.W./.../.W./... b 5 6 0", played: "a7", better: "b4", reply: "a1",
			afterPlayed: "a1 b2 d5 d1 g4 e4 d7 f2 e5 c5 b6-b4 d6-b6 d5-d6 c5-d5 c4-c3 d1-g1 a1-d1",
			afterBetter: "c3 c5 d3 d1 e4 g4 e3xd1 d7 d1xd6 d6 d2-b2 c5-d5xb6 f4-f2 b4-b6xf2 e4-f4 g4-g7 f4-f2",
		},
		"c3", "It takes a point from which the other side would block stones.",
	},
	"buildsWall": {
		example{
			position: ".../.W./.B./.B.WBB/.W./.W./BWW w 3 3 0", played: "d7", better: "a4", reply: "c3",
			afterPlayed: "c3 e5 c4 e3xc4 c5 d7-a7 c5-c4 a7-a4 d5-c5xa4",
			afterBetter: "f6 f2 b2 e5 e3 d3-c3 e3-d3 e4-e3 d5-c5",
		},
		"c4", "It takes a point that helps to hem the other side in.",
	},
	"roomLater": {
		example{
			position: ".../.../.W./.B...W/.../.B./... w 7 7 0", played: "e4", better: "c4", reply: "f4",
			afterPlayed: "f4 f2 d6 b6 a1 c5 e5 c3 c4",
			afterBetter: "d6 f6 b2 f2 b6xf2 f2 f4 e3 e4",
		},
		"c3", "It wins the fight for room, a little at a time.",
	},
}
