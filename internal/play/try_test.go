package play_test

import (
	"testing"

	"example.com/morris/internal/play"
)

func TestAWholeMoveIsPlayedOrRefusedWhole(t *testing.T) {
	for text, want := range map[string]play.Refusal{
		"g4-g7xb2": play.Accepted,
		"g4-g7xa1": play.Protected,
		"g4-g7xd6": play.NotOpposing,
		"g4-f4xb2": play.NoMill,
		"d6-g7xb2": play.NotLinked,
	} {
		table, inParts := seated(t, play.TwoPlayers, sliding, ""), seated(t, play.TwoPlayers, sliding, "")
		if want == play.Accepted {
			playAll(t, inParts, text)
		}
		if got := table.Try(parse(t, table, text)); got != want || table.View().Save != inParts.View().Save {
			t.Errorf("%s: got %q, want %q; the save is\n%s", text, got, want, table.View().Save)
		}
	}
}
