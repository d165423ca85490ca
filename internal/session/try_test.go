package session_test

import (
	"testing"

	"example.com/morris/internal/session"
)

func TestAWholeMoveIsPlayedOrRefusedWhole(t *testing.T) {
	for text, want := range map[string]session.Refusal{
		"g4-g7xb2": session.Accepted,
		"g4-g7xa1": session.Protected,
		"g4-g7xd6": session.NotOpposing,
		"g4-f4xb2": session.NoMill,
		"d6-g7xb2": session.NotLinked,
	} {
		table, inParts := seated(t, session.TwoPlayers, sliding, ""), seated(t, session.TwoPlayers, sliding, "")
		if want == session.Accepted {
			playAll(t, inParts, text)
		}
		if got := table.Try(parse(t, table, text)); got != want || table.View().Save != inParts.View().Save {
			t.Errorf("%s: got %q, want %q; the save is\n%s", text, got, want, table.View().Save)
		}
	}
}
