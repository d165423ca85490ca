package endgame

import (
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/puzzle"
)

// Course lists the endgames, from the fewest stones.
func Course() []Endgame {
	const win, hold = puzzle.Win, puzzle.Save
	return []Endgame{
		{"fork", 3, 3, win, 829, ".../.W./B../B...../.../..W/.BW", "g1-f6", does(effect.TwoThreats), winsIn(2, 4)},
		{"duel", 3, 3, hold, 831, ".B./.../BW./W.B..W/.../.../...", "g4-c3", oneBlocker, inDanger},
		{"chase", 3, 4, win, 135, "W../.B./.../W.B.../.../.../BBW", "a4-g7", does(effect.TwoThreats), winsIn(2, 5)},
		{"hunted", 4, 3, hold, 996, ".../WW./.../..BW../B../.../.WB", "e4-f4", allowsMill, inDanger},
		{"goalkeeper", 3, 5, hold, 996, "BB./B../.W./W...BB/.../.W./...", "a4-g7", does(effect.BlocksMill), inDanger},
		{"cage", 5, 4, win, 1, "WB./B.B/.W./.W..WB/.../.../..W", "d5-d6", endsInBlockade, winsIn(2, 7)},
		{"overload", 6, 3, win, 400, ".B./WW./..W/..B..W/.../B.W/.W.", "f2-f4", does(effect.TwoThreats), winsIn(2, 4)},
		{"patience", 6, 4, win, 199, "BBW/BW./.B./...W../.W./..W/.W.", "e4-f4", does(effect.TwoThreats), millTooEarly},
		{"room", 4, 6, hold, 947, ".WB/W../B../B..B.W/.../B../.BW", "g4-f4", keepsMostSlides, inDanger},
		{"workshop", 6, 5, win, 210, ".../.../.W./.B.W.B/BW./.WW/BWB", "d2-b2", does(effect.OpensMill), winsIn(2, 5)},
		{"net", 7, 3, win, 911, "..W/WWB/B../W..W.B/W../.../..W", "a4-a7", does(effect.Threatens), winsIn(3, 7)},
		{"finish", 7, 4, win, 923, ".../WW./.../WB..BW/..B/BW./W.W", "d6-d7", does(effect.TwoThreats), millTooEarly},
	}
}
