package mistake

import "testing"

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
