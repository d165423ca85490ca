package room

import (
	"slices"
	"strconv"
	"time"

	"example.com/morris"
	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/tournament"
)

// A game is the room's entry for one of its games. Its number is its index plus one.
type game struct {
	White  int               `json:"white,omitzero"`
	Black  int               `json:"black,omitzero"`
	Began  int64             `json:"began,omitzero"` // in seconds since 1970
	Result tournament.Result `json:"result,omitzero"`
	Ending protocol.Ending   `json:"ending,omitzero"`

	// Touched is the Seq of a change that the game itself may have yet to obey, or 0.
	Touched int `json:"touched,omitzero"`

	// Terms are for making a game outside a tournament, and are dropped once it is over.
	Terms Terms `json:"terms,omitzero"`
}

func (g game) has(member int) bool { return g.White == member || g.Black == member }

func (g game) isRunning() bool { return g.Result == tournament.Running }

// lossFor returns the result in which a member loses.
func (g game) lossFor(member int) tournament.Result {
	if member == g.White {
		return tournament.BlackWins
	}
	return tournament.WhiteWins
}

// GameID names the game that has a number. Nobody can guess it from the room's ID.
func (r *Room) GameID(number int) string { return referee.IDOf(r.Salt, strconv.Itoa(number)) }

// Size returns how many members and games the room has.
func (r *Room) Size() int { return len(r.Members) + len(r.Games) }

// Work returns how many games the server has yet to make, change or see to their end for the room.
func (r *Room) Work() int {
	if r.Deleted {
		return 0
	}
	return len(r.Pending()) + r.gamesToCome()
}

func (r *Room) addGame(white, black int, terms Terms, now Now) {
	r.Games = append(r.Games, game{White: white, Black: black, Began: now.Date.Unix(), Touched: r.Seq, Terms: terms})
}

// touch has some games obey the room again.
func (r *Room) touch(which func(game) bool) {
	for i, g := range r.Games {
		if which(g) {
			r.Games[i].Touched = r.Seq
		}
	}
}

func (r *Room) end(index int, result tournament.Result, ending protocol.Ending) {
	if g := &r.Games[index]; g.Result != result {
		g.Result, g.Ending, g.Touched = result, ending, r.Seq
	}
}

// forfeit has a member lose their running games, from an index on.
func (r *Room) forfeit(member, from int, ending protocol.Ending) {
	for i, g := range r.Games {
		if i >= from && g.isRunning() && g.has(member) {
			r.end(i, g.lossFor(member), ending)
		}
	}
}

func (c change) setResult() protocol.Reason {
	if c.q.Number < 1 || c.q.Number > len(c.Games) {
		return protocol.NoGame
	}
	c.end(c.q.Number-1, c.q.Result, protocol.Ruled)
	return protocol.Done
}

// Pending returns the numbers of the games that are running, or may have yet to be made or to obey the room.
func (r *Room) Pending() (numbers []int) {
	for i, g := range r.Games {
		if g.isRunning() || g.Touched != 0 {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

// Arrangement returns what a game must be. It has no rules if the game is not to be made.
func (r *Room) Arrangement(number int) referee.Arrangement {
	g := r.Games[number-1]
	a := referee.Arrangement{ID: r.GameID(number), Host: referee.Host{Room: r.ID, Seq: max(g.Touched, 1), Ruled: g.Ending == protocol.Ruled}}
	if r.Deleted {
		a.Host.Seq, a.Host.Ruled, a.Result = r.Seq, true, tournament.Void
		return a
	}
	if e, round := r.roundOf(number); e != nil {
		g.Terms, a.Host.Round = e.Terms, round
	}
	a.Rules, a.Clock, a.Result = g.Terms.Rules, g.Terms.Clock, g.Result
	for c, m := range [2]*member{r.member(g.White), r.member(g.Black)} {
		a.Names[c], a.Keys[c] = m.Name, m.Keys
	}
	return a
}

// Settle returns the room after it has seen some of its games as they are stored, and after whatever
// has fallen due. A nil game is one that cannot be read or made. It returns r itself if
// nothing changes.
func (r *Room) Settle(games map[int]*referee.Game, now Now) *Room {
	if r.Deleted {
		return r
	}
	next := r.successor(now)
	for number, played := range games {
		g := &next.Games[number-1]
		if played == nil || played.Host.Seq >= g.Touched {
			g.Touched = 0
		}
		switch {
		case !g.isRunning():
		case played == nil:
			g.Result = tournament.Void
		case !played.Unfinished():
			next.record(number, played)
		}
		if !g.isRunning() && g.Touched == 0 {
			g.Terms = Terms{}
		}
	}
	return r.unlessSame(next, now)
}

// record gives a game its result. In a tournament, a player who never moved loses, and is not
// paired again until they say that they are back.
func (r *Room) record(number int, played *referee.Game) {
	g := &r.Games[number-1]
	e, _ := r.roundOf(number)
	switch color, absent := played.Absentee(); {
	case absent && e != nil:
		absentee := map[morris.Color]int{morris.White: g.White, morris.Black: g.Black}[color]
		g.Result, g.Ending, e.Paused = g.lossFor(absentee), protocol.Absent, with(e.Paused, absentee)
	case played.Cancelled:
		g.Result = tournament.Void
	default:
		g.Result = tournament.Result(played.Session().Result().String())
	}
}

// DueIn returns how long it is until the room must be settled again, even if nothing happens.
func (r *Room) DueIn(now Now) (in time.Duration, ok bool) {
	var times []int64
	for _, c := range r.Challenges {
		times = append(times, c.Until)
	}
	if e := r.running(); e != nil && e.NextAt != 0 {
		times = append(times, e.NextAt)
	}
	if len(times) == 0 {
		return 0, false
	}
	return time.Duration(now.Until(slices.Min(times))) * time.Millisecond, true
}
