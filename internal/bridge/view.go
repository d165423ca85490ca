package bridge

import (
	"fmt"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/session"
)

// A view is a session as the page shows and stores it.
type view struct {
	session.View

	Save       string
	CanRestore bool
	Side       session.Side
	Opponent   opponent
	Next       *opponent // the step up or down the ladder that the result suggests

	// Whether the opponent may use Master's data, and whether it does for every move.
	UsesKnowledge, NeedsKnowledge bool
}

// An opponent is one of the start screen's choices: a computer, or a second
// person here.
type opponent string

const person opponent = "person"

// Values lists the computers from the weakest, and then the person.
func (opponent) Values() (all []opponent) {
	for _, name := range player.Opponents() {
		all = append(all, opponent(name))
	}
	return append(all, person)
}

func (o opponent) seat() session.Seat {
	if o == person {
		return session.Seat{Kind: session.Here}
	}
	return session.Seat{Kind: session.Computer, Computer: string(o)}
}

// load reads a save whose computers are all known here.
func load(save string) (*session.Shelf, error) {
	shelf, err := session.Load(save)
	if err != nil {
		return nil, err
	}
	for _, s := range [...]*session.Session{shelf.Current(), shelf.Replaced()} {
		if s == nil {
			continue
		}
		for _, seat := range s.Seats() {
			if seat.Kind == session.Computer && !slices.Contains(player.Opponents(), player.Name(seat.Computer)) {
				return nil, fmt.Errorf("bad save: unknown opponent %.24q", seat.Computer)
			}
		}
	}
	return shelf, nil
}

func viewOf(shelf *session.Shelf) view {
	v := view{
		View: shelf.Current().View(), Save: shelf.Save(),
		CanRestore: shelf.Replaced() != nil, Side: shelf.Side(), Opponent: person,
	}
	if seat := shelf.Current().Seats().Opponent(); seat.Kind == session.Computer {
		name := player.Name(seat.Computer)
		v.Opponent, v.UsesKnowledge = opponent(name), name.UsesKnowledge()
		v.NeedsKnowledge = v.UsesKnowledge && !name.ReadsTables()
		if v.End != nil && v.End.Winner != nil && v.You != nil {
			if next, ok := name.After(*v.End.Winner == *v.You); ok {
				v.Next = new(opponent(next))
			}
		}
	}
	return v
}

// practice sets a game up for two people here, apart from the game in progress.
// The page does not store such a shelf.
func practice(game *morris.Game) *session.Shelf {
	shelf := new(session.Shelf)
	shelf.Resume(game, person.seat(), session.Alternate)
	return shelf
}
