package live

import (
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/live/tournament"
)

// How much one answer holds.
const (
	historyGames = 30
	exportGames  = 200
	exportBytes  = 200 << 10
)

// history answers with the latest games, or with those from the request's Number back.
func (c *socket) history(r *room.Room, q protocol.Request, reply *protocol.Reply) (protocol.Reason, error) {
	now, _ := c.sv.roomNow()
	reply.History = &protocol.History{Games: []protocol.RoomGame{}, Boards: []protocol.Board{}, Tournament: r.TournamentView(q.Tournament, now)}
	for _, g := range slices.Backward(r.Select(q.Tournament, q.Member)) {
		if q.Number > 0 && g.Number > q.Number {
			continue
		} else if len(reply.History.Games) == historyGames {
			reply.Next = g.Number
			break
		}
		played, err := c.readHostedGame(g)
		if err != nil {
			return "", err
		}
		if reply.History.Games = append(reply.History.Games, g); played != nil {
			reply.History.Boards = append(reply.History.Boards, *played.Board())
		}
	}
	return protocol.Done, nil
}

// export answers with a CSV file, or with the records of the finished games from the request's Number on.
func (c *socket) export(r *room.Room, q protocol.Request, reply *protocol.Reply) (protocol.Reason, error) {
	if q.Format == protocol.CSV {
		var ok bool
		if reply.Text, ok = r.CSV(q); !ok {
			return protocol.NoGame, nil
		}
		return protocol.Done, nil
	}
	var text strings.Builder
	zone, count := time.FixedZone("", q.Zone*60), 0
	for _, g := range r.Select(q.Tournament, q.Member) {
		if g.Number < q.Number || g.Result == tournament.Running {
			continue
		} else if count++; count > exportGames || text.Len() > exportBytes {
			reply.Next = g.Number
			break
		}
		if played, err := c.readHostedGame(g); err != nil {
			return "", err
		} else if played != nil {
			text.WriteString(r.Record(g, played, zone) + "\n")
		}
	}
	reply.Text = text.String()
	return protocol.Done, nil
}

// readHostedGame returns nil for a game that is lost, or has yet to be made. It charges the visitor for the work.
func (c *socket) readHostedGame(g protocol.RoomGame) (*referee.Game, error) {
	if g.Number%gamesPerRequest == 0 {
		c.visitor.requests.Reserve()
	}
	played, _, err := c.sv.readGame(g.ID)
	if errors.Is(err, store.ErrMissing) {
		return nil, nil
	}
	return played, err
}
