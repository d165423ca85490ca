package referee

import (
	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/session"
)

// View returns all that the holder of a key may know.
func (g *Game) View(key Key, present Presence, now Now) *protocol.Game {
	player := func(c morris.Color) protocol.Player {
		return protocol.Player{Seated: g.Seats[c].taken(), Name: g.Seats[c].name(), Alias: g.Seats[c].Alias, Here: present.Here[c], Score: g.score(c)}
	}
	v := &protocol.Game{
		ID: g.ID, Seq: g.Seq, Stage: g.Stage(), White: player(morris.White), Black: player(morris.Black),
		State: g.State, Wait: now.Wait, Next: g.Next, Abandoned: g.Abandoned,
		Hosted: g.Host.Room != "", Round: g.Host.Round, Ruled: g.Host.Ruled,
	}
	if millis, limited := g.startIn(now); limited {
		v.StartIn = &millis
	}
	v.State.Clock = g.clockAt(now)
	if you, ok := g.Seat(key); ok {
		v.You, v.Acted, v.Room = protocol.Role(you.String()), g.Seats[you].Acted, g.Host.Room
		if g.HasCode(g.Code.Text, now) {
			v.Code, v.CodeFor = g.Code.Text, now.Until(g.Code.Until)
		}
		if wait, ok := g.claimIn(you, present, now); ok {
			v.ClaimIn = &wait
		}
	}
	return v
}

// Board returns the position, as a room shows it.
func (g *Game) Board() *protocol.Board {
	scene := g.session.View().Scene
	stones := func(s session.Stones) protocol.BoardStones {
		points := make([]string, 0, s.Board.Len())
		for p := range s.Board.All() {
			points = append(points, p.String())
		}
		return protocol.BoardStones{Board: points, Hand: s.Hand}
	}
	return &protocol.Board{
		Game: g.ID, Seq: g.Seq, Variant: scene.Variant.String(), Turn: protocol.Role(scene.Turn.String()),
		Last: scene.Last.To.String(), White: stones(scene.White), Black: stones(scene.Black),
	}
}
