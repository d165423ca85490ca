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

	ID         string
	Save       string
	Helped     bool
	Practice   bool
	Serious    bool
	CanHint    bool
	Terms      rulesChoice
	CanRestore bool
	Side       session.Side
	Rematch    rematch
	Opponent   opponent
	Triumph    bool // the player has drawn with an opponent that cannot be beaten

	// Whether the opponent may use Master's data, and whether it does for every move.
	UsesMasterData, NeedsMasterData bool

	// StrategyIndex names the data of Unbeatable's that the page is to fetch, if any. After a game with
	// Perfect it is fetched too, so that there is somebody to play when the tables are out of reach.
	StrategyIndex string
}

// A rematch is what the next game takes over, beside the rules and the side.
type rematch struct {
	Clock   string // a time control, or empty
	Serious bool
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

// opponentIn returns who sits across from the person here.
func opponentIn(seats session.Seats) opponent {
	if seat := seats.Opponent(); seat.Kind == session.Computer {
		return opponent(seat.Computer)
	}
	return person
}

// load reads a save, and refuses one that names an unknown computer.
func load(save string) (*session.RecentGames, error) {
	recent, err := session.Load(save)
	if err != nil {
		return nil, err
	}
	for _, saved := range recent.Games() {
		for _, seat := range saved.Seats() {
			if seat.Kind == session.Computer && !slices.Contains(player.Opponents(), player.Name(seat.Computer)) {
				return nil, fmt.Errorf("bad save: unknown opponent %.24q", seat.Computer)
			}
		}
	}
	assignMissingIDs(recent)
	return recent, nil
}

func viewOf(recent *session.RecentGames) view {
	saved := recent.Current()
	v := view{
		View: saved.View(), ID: saved.ID, Save: recent.Save(), CanRestore: len(recent.Games()) > 1,
		Helped: saved.Helped, Practice: saved.Practice, Serious: saved.Serious, CanHint: !saved.RefusesHelp(),
		Terms: rulesChoice(saved.Game().Rules()), Side: saved.Side, Opponent: opponentIn(saved.Seats()),
	}
	v.Rematch.Serious = recent.Original().Serious
	if clock := recent.Original().Clock(); clock != nil {
		v.Rematch.Clock = clock.Control
	}
	v.CanUndo = v.CanUndo && !saved.RefusesHelp()
	if v.Opponent == person {
		return v
	}
	name := player.Name(v.Opponent)
	v.UsesMasterData = name.UsesKnowledge()
	v.NeedsMasterData = v.UsesMasterData && !name.ReadsTables()
	if name == player.Unbeatable || name == player.Perfect && saved.Over() && !saved.Practice {
		v.StrategyIndex = strategyIndex(v.Rules)
	}
	v.Triumph = v.End != nil && v.End.Winner == nil && !saved.Practice && name.AtTop() && !whiteWins(v.Rules)
	return v
}

// scratchView sets a game up at one of its moves, for two people here and apart
// from the game in progress. The page does not store its save.
func scratchView(game *morris.Game, played int) view {
	return viewOf(scratchGames(session.NewAt(game, played, session.Facing(morris.White, person.seat()))))
}

func scratchGames(s *session.Session) *session.RecentGames {
	recent := new(session.RecentGames)
	recent.Put(&session.SavedGame{Session: s, ID: "scratch", Side: session.Alternate})
	return recent
}
