package referee

import (
	"encoding/json"
	"time"
)

// Migrate is [Decode] for a game that may have version 1, whose tickets ran by the wall clock
// and which had no age. Its life, and any wait for a claim, begin now.
func Migrate(data []byte, now Now, wall time.Time) (*Game, error) {
	var s stored
	if json.Unmarshal(data, &s) != nil || s.Version != 1 {
		return Decode(data)
	}
	s.Version, s.Changed = storedVersion, now.Uptime
	for _, t := range []*ticket{&s.Code, &s.Seats[0].Pass, &s.Seats[1].Pass} {
		if left := t.Until - wall.UnixMilli(); left > 0 {
			t.Until = now.Uptime + min(left, TicketLife.Milliseconds())
		} else {
			*t = ticket{}
		}
	}
	g, err := resume(s)
	if err == nil && !g.session.Ticking() {
		g.Since = now.Uptime
	}
	return g, err
}
