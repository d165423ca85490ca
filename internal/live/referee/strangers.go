package referee

import (
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
)

// A Stranger is a player whom the pool has paired.
type Stranger struct {
	Key   Key            `json:"key"`
	Alias protocol.Alias `json:"alias"`
}

// BetweenStrangers returns a game of the pool, with White first.
func BetweenStrangers(id string, players [2]Stranger, now Now) (*Game, error) {
	var seats [2]seat
	for c, p := range players {
		seats[c] = seat{Alias: &p.Alias, Keys: []Key{p.Key}}
	}
	return begin(id, seats, morris.DefaultRules().Name(), protocol.PoolClock, now)
}

// IsBetweenStrangers reports whether the game is one of the pool's, or a rematch of one.
func (g *Game) IsBetweenStrangers() bool { return g.Seats[0].Alias != nil }

// Absentee returns the side for want of whose first move the game was called off, if it was.
func (g *Game) Absentee() (c morris.Color, ok bool) {
	return g.session.Position().Turn(), g.Cancelled && g.Abandoned
}

// startIn returns the milliseconds in which the side to move must make its first move, if it must.
// Friends may take as long as they like, but nobody else should be kept waiting.
func (g *Game) startIn(now Now) (millis int, ok bool) {
	var limit time.Duration
	switch {
	case g.IsBetweenStrangers():
		limit = protocol.StrangerStartSeconds * time.Second
	case g.Host.Round > 0, g.Host.Room != "" && g.State.Clock != nil:
		limit = protocol.RoomStartMinutes * time.Minute
	}
	if limit == 0 || g.session.Game().Len() >= len(g.Seats) || !g.Unfinished() {
		return 0, false
	}
	return now.Until(g.Since + limit.Milliseconds()), true
}
