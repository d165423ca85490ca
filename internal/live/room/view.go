package room

import (
	"cmp"
	"crypto/subtle"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/tournament"
)

// A Viewer is whoever looks at a room: the key of their secret, and any pass for its wall.
type Viewer struct {
	Key  referee.Key
	Pass string
}

// Admits reports whether a viewer may see the room's members and games.
func (r *Room) Admits(v Viewer) bool {
	return r.Belongs(v.Key) || v.Pass != "" && subtle.ConstantTimeCompare([]byte(v.Pass), []byte(r.Wall)) == 1
}

// Membership returns what the room is to a viewer.
func (r *Room) Membership(v Viewer) *protocol.Membership {
	m := &protocol.Membership{
		Room: r.ID, Name: r.Name, Closed: r.isClosedTo(v.Key), Deleted: r.Deleted,
		Member: r.MemberOf(v.Key), Organiser: r.IsOrganiser(v.Key), Sees: r.Admits(v),
	}
	if m.Organiser {
		m.Wall, m.Homework = r.Wall, r.Homework
	} else if m.Member != 0 {
		m.Homework = r.homeworkOf(m.Member)
	}
	for _, c := range r.Challenges {
		if c.From == m.Member || c.To == m.Member {
			other := r.member(c.From + c.To - m.Member)
			m.Challenges = append(m.Challenges, protocol.OpenChallenge{Member: other.ID, Name: other.Name, Own: c.From == m.Member})
		}
	}
	return m
}

// View returns what everybody whom the room admits may know. It is told which members are there.
func (r *Room) View(here map[int]bool, now Now) *protocol.Room {
	v := &protocol.Room{
		ID: r.ID, Seq: r.Seq, Code: r.Code, Rules: r.Terms.Rules, Clock: r.Terms.Clock, Closed: r.Closed, Played: len(r.Games),
		Members: r.membersView(here), Games: []protocol.RoomGame{}, Tournament: r.TournamentView(len(r.Tournaments), now),
	}
	for _, number := range r.Shown() {
		v.Games = append(v.Games, r.gameView(number))
	}
	return v
}

func (r *Room) membersView(here map[int]bool) []protocol.Member {
	list, of := make([]protocol.Member, len(r.Members)), map[int]*protocol.Member{}
	for i, m := range r.Members {
		list[i], of[m.ID] = protocol.Member{ID: m.ID, Name: m.Name, Here: here[m.ID] && !m.Gone, Gone: m.Gone}, &list[i]
	}
	for _, g := range r.Games {
		switch white, black := of[g.White], of[g.Black]; g.Result {
		case tournament.WhiteWins:
			white.Won, black.Lost = white.Won+1, black.Lost+1
		case tournament.BlackWins:
			white.Lost, black.Won = white.Lost+1, black.Won+1
		case tournament.Draw:
			white.Drawn, black.Drawn = white.Drawn+1, black.Drawn+1
		}
	}
	return list
}

// Shown returns the numbers of the games that the room's view has.
func (r *Room) Shown() (numbers []int) {
	var present round
	if e := r.running(); e != nil {
		present = e.lastRound()
	}
	for i, g := range r.Games {
		if g.isRunning() || i >= present.From && i < present.To {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func (r *Room) gameView(number int) protocol.RoomGame {
	g := r.Games[number-1]
	_, round := r.roundOf(number)
	return protocol.RoomGame{
		Number: number, ID: r.GameID(number), White: g.White, Black: g.Black, Result: g.Result, Ending: g.Ending, Round: round, Began: g.Began,
	}
}

// tournament returns the one that has a number, or nil.
func (r *Room) tournament(number int) *event {
	if number < 1 || number > len(r.Tournaments) {
		return nil
	}
	return &r.Tournaments[number-1]
}

// TournamentView returns the tournament that has a number, or nil.
func (r *Room) TournamentView(number int, now Now) *protocol.Tournament {
	e := r.tournament(number)
	if e == nil {
		return nil
	}
	phase := protocol.Between
	if r.isInRound(e) {
		phase = protocol.InRound
	}
	return &protocol.Tournament{
		Number: number, System: e.System, Rules: e.Terms.Rules, Clock: e.Terms.Clock, Manual: e.Manual,
		Began: r.Games[e.Rounds[0].From].Began, Ended: e.Ended,
		Phase: cmp.Or(e.End, phase), Round: len(e.Rounds), Rounds: r.plannedRounds(e), NextIn: now.Until(e.NextAt), Bye: e.lastRound().Bye,
		Standings: r.resultsOf(e).Standings(), Paused: append([]int{}, e.Paused...), Withdrawn: append([]int{}, e.Withdrawn...),
	}
}

// Select returns the games of a tournament and of a member, in their order. Either may be 0 for any.
func (r *Room) Select(tournament, member int) (games []protocol.RoomGame) {
	for i, g := range r.Games {
		if e, _ := r.roundOf(i + 1); (tournament == 0 || e != nil && e == r.tournament(tournament)) && (member == 0 || g.has(member)) {
			games = append(games, r.gameView(i+1))
		}
	}
	return games
}
