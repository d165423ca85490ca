package mistake

import (
	"fmt"
	"testing"
)

func TestTheOutlookCountsWhatTheWordsSpeakOf(t *testing.T) {
	for _, c := range []struct {
		example
		measure        Measure
		moves          int
		better, played string
	}{{
		example{
			position: ".../.B./.../....../WB./.W./.WB w 6 6 0", played: "a7", better: "b4", reply: "f4",
			afterPlayed: "f4 b4 a4 g4 d5",
			afterBetter: "f6 b6 b2 c4 c5",
		},
		Crossings, 1, "White holds 2 of the crossings, and the other side 1", "White holds 1 of the crossings, and the other side 2",
	}, {
		example{
			position: ".../.B./.../.W.WB./.../BW./... w 6 6 0", played: "d1", better: "d5", reply: "d3",
			afterPlayed: "d3 f6 g7 d7 a4",
			afterBetter: "f6 f2 e3 c5 e5",
		},
		TheirRoom, 1, "Black has only 4 ways to slide", "Black has 9 ways to slide",
	}, {
		examples["noRecovery"].given, Stones, 7, "Black loses a stone", "Black loses 2 stones",
	}, {
		meritExamples["joinsMill"].given, Stones, 4, "White takes a stone and loses 1", "White loses a stone",
	}} {
		got := c.move(t).Contrast().Outlook
		better, played := got.English()
		if got.Measure != c.measure || got.Moves() != c.moves || better != "Played out, "+c.better+"." || played != "Played out, "+c.played+"." {
			t.Errorf("%s: got %q after %d moves: %s %s", c.position, got.Measure, got.Moves(), better, played)
		}
	}
}

func TestAPlanIsCountedOnceItHasTakenItsStone(t *testing.T) {
	got := example{
		position: ".BW/.../.../..B.BW/WBB/..B/..B b 0 0 10", played: "c4-b4", better: "f2-d2", reply: "g7-c4",
		plan:        "f2-d2 g7-d1 d7-g7 d1-d6 g1-d1xd6",
		afterBetter: "g7-d1 d7-g7 d1-d6 g1-d1xd6",
		afterPlayed: "g7-c4 b4-b2 g4-c5xd3 e3-e4 c4-g4 b2-d2 g4-c4xd2 f4-f6",
	}.move(t).Contrast().Outlook
	if got.Better.For != 1 || got.Played.Against != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestTheSecondMillIsTheOneThatTheLineCloses(t *testing.T) {
	got := example{
		position: "..W/.B./.W./.WBBWW/BBB/WWB/.WB b 0 1 0", played: "e5xf4", better: "e5xd5", reply: "g4-f4",
		afterBetter: "b4-a4 e5-d5 b2-b4 d5-e5xa4 d1-a1 e5-d5 g7-d7 d5-c5xd7",
		afterPlayed: "g4-f4 d6-d7 d1-a1 g1-d1 g7-g4 d7-g7 b4-a4 c4-b4",
	}.move(t).Contrast()
	if got.Merit.Code != "nextMill" || got.Merit.Mills != got.Outlook.Better.Mills {
		t.Errorf("the merit %+v has the outlook %+v", got.Merit, got.Outlook)
	}
}

func TestAFreeMillIsPicturedWithItsWayOut(t *testing.T) {
	got := example{position: ".../BWW/.B./W..BWW/..W/..W/BBB b 1 2 0", played: "d3", better: "d2", reply: "d2"}.move(t).Contrast()
	if shown := got.Outlook.Played; got.Cause.Code != "leavesMillFree" || shown.Moves != 0 || fmt.Sprint(shown.Slides) != "[f2-d2]" {
		t.Errorf("the cause %+v has the picture %+v", got.Cause, shown)
	}
}

func TestTwoThreatsThatWinAStoneAreNotPassedOver(t *testing.T) {
	got := example{
		position: ".../..B/W../WBB.W./.../.W./... b 5 6 0", played: "b6", better: "d6", reply: "b2",
		afterPlayed: "b2 d6xb2",
	}.move(t).Contrast()
	if got.Cause.Code != "earlyMill" || got.Outlook.Played.For != 1 {
		t.Errorf("the cause %+v has the picture %+v", got.Cause, got.Outlook.Played)
	}
}

func TestAStoneThatIsWonBackAtOnceIsNoDifference(t *testing.T) {
	m := example{
		position: ".../.WW/.../....../.../.BB/... w 7 7 0", played: "a7", better: "b6xd2", reply: "a1",
		afterPlayed: "a1 b6xd2 g1 d1 c3 c4 e3 d3", afterBetter: "a1 a7 g1 d1 c3 c4 e3 d3",
	}.move(t)
	if got := compare(m).stones; got.isFound() {
		t.Errorf("the lines differ by %+v", got)
	}
}

func TestAPlainMeritIsPicturedAtOnce(t *testing.T) {
	got := meritExamples["room"].given.move(t).Contrast()
	if o := got.Outlook; o.Moves() != 0 || o.Better.Told || len(o.Better.Slides) != len(got.Merit.Slides) || len(o.Played.Slides) != len(got.Merit.Otherwise) {
		t.Errorf("the merit %+v has the outlook %+v", got.Merit, o)
	}
}

func TestAFaintContrastAsksForLongerLines(t *testing.T) {
	e := examples["noRecovery"]
	if e.given.move(t).Contrast().IsUnproven() {
		t.Error("it is unproven with the whole lines")
	}
	if !e.nearMiss.move(t).Contrast().IsUnproven() {
		t.Error("it is proven by lines that do not differ yet")
	}
}
