package referee

import (
	"encoding/json"
	"time"
)

// Migrate is [Decode] for a game that may have version 1, whose tickets ran by the wall clock
// and which had no age. Its life, and any wait for a claim, begin now.
func Migrate(data []byte, now Now, wall time.Time) (*Game, error) {
	var old Game
	if json.Unmarshal(data, &old) != nil || old.Version != 1 {
		return Decode(data)
	}
	old.Version, old.Changed = invitedVersion, now.Uptime
	for _, t := range []*ticket{&old.Code, &old.Seats[0].Pass, &old.Seats[1].Pass} {
		if left := t.Until - wall.UnixMilli(); left > 0 {
			t.Until = now.Uptime + min(left, TicketLife.Milliseconds())
		} else {
			*t = ticket{}
		}
	}
	g, err := resume(&old)
	if err == nil && !g.session.Ticking() {
		g.Since = now.Uptime
	}
	return g, err
}
