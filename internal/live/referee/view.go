package referee

import (
	"example.com/morris"
	"example.com/morris/internal/live/protocol"
)

// View returns all that the holder of a key may know.
func (g *Game) View(key Key, present Presence, now Now) *protocol.Game {
	player := func(c morris.Color) protocol.Player {
		return protocol.Player{Seated: g.Seats[c].taken(), Name: g.Seats[c].Name, Here: present.Here[c], Score: g.score(c)}
	}
	v := &protocol.Game{
		ID: g.ID, Seq: g.Seq, Stage: g.Stage(), White: player(morris.White), Black: player(morris.Black),
		State: g.State, Wait: now.Wait, Next: g.Next, Abandoned: g.Abandoned,
	}
	v.State.Clock = g.clockAt(now)
	if you, ok := g.Seat(key); ok {
		v.You, v.Acted = protocol.Role(you.String()), g.Seats[you].Acted
		if g.HasCode(g.Code.Text, now) {
			v.Code, v.CodeFor = g.Code.Text, now.until(g.Code.Until)
		}
		if wait, ok := g.claimIn(you, present, now); ok {
			v.ClaimIn = &wait
		}
	}
	return v
}
