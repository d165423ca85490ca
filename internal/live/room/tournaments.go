package room

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/tournament"
)

// Break is the time between a round's last result and the next round, where rounds begin by themselves.
const Break = 10 * time.Second

// An event is one of the room's tournaments. Its results are those of the room's games.
type event struct {
	System  protocol.System `json:"system"`
	Terms   Terms           `json:"terms"`
	Planned int             `json:"planned,omitzero"` // the rounds of a Swiss
	Manual  bool            `json:"manual,omitzero"`

	Players   []int   `json:"players"`
	Paused    []int   `json:"paused,omitzero"`
	Withdrawn []int   `json:"withdrawn,omitzero"`
	Rounds    []round `json:"rounds"`

	NextAt int64          `json:"nextAt,omitzero"` // the uptime at which the next round begins by itself
	End    protocol.Phase `json:"end,omitzero"`
	Ended  int64          `json:"ended,omitzero"` // in seconds since 1970
}

// A round's games follow each other in the room's list.
type round struct {
	From int `json:"from"` // the index of the first
	To   int `json:"to"`   // and that after the last
	Bye  int `json:"bye,omitzero"`
}

func (e *event) consistent(games []game) bool {
	isOutsider := func(id int) bool { return !slices.Contains(e.Players, id) }
	return len(e.Rounds) > 0 && !slices.ContainsFunc(e.Rounds, func(r round) bool {
		return r.From < 0 || r.From >= r.To || r.To > len(games) || r.Bye != 0 && isOutsider(r.Bye) ||
			slices.ContainsFunc(games[r.From:r.To], func(g game) bool { return isOutsider(g.White) || isOutsider(g.Black) })
	})
}

func (e *event) lastRound() round { return e.Rounds[len(e.Rounds)-1] }

func (e *event) plays(member int) bool {
	return slices.Contains(e.Players, member) && !slices.Contains(e.Paused, member) && !slices.Contains(e.Withdrawn, member)
}

func (e *event) admit(member int) {
	e.Players, e.Paused, e.Withdrawn = with(e.Players, member), without(e.Paused, member), without(e.Withdrawn, member)
}

func (e *event) withdraw(member int) {
	if slices.Contains(e.Players, member) {
		e.Paused, e.Withdrawn = without(e.Paused, member), with(e.Withdrawn, member)
	}
}

// running returns the tournament that has not ended, or nil.
func (r *Room) running() *event {
	if n := len(r.Tournaments); n > 0 && r.Tournaments[n-1].End == "" {
		return &r.Tournaments[n-1]
	}
	return nil
}

// roundOf returns the tournament that a game is of, and its round, or nil.
func (r *Room) roundOf(number int) (*event, int) {
	for i, e := range slices.Backward(r.Tournaments) {
		if number > e.Rounds[0].From {
			if n := slices.IndexFunc(e.Rounds, func(it round) bool { return number > it.From && number <= it.To }); n >= 0 {
				return &r.Tournaments[i], n + 1
			}
			break
		}
	}
	return nil, 0
}

// resultsOf returns a tournament as package tournament takes it.
func (r *Room) resultsOf(e *event) tournament.Tournament {
	t := tournament.Tournament{Players: e.Players, Out: slices.Concat(e.Paused, e.Withdrawn)}
	for _, it := range e.Rounds {
		played := tournament.Round{Bye: it.Bye}
		for _, g := range r.Games[it.From:it.To] {
			played.Boards = append(played.Boards, tournament.Board{Players: [2]int{g.White, g.Black}, Result: g.Result})
		}
		t.Rounds = append(t.Rounds, played)
	}
	return t
}

func (r *Room) plannedRounds(e *event) int {
	if e.Planned > 0 {
		return e.Planned
	}
	return r.resultsOf(e).RoundRobinRounds()
}

func (r *Room) isInRound(e *event) bool {
	return slices.ContainsFunc(r.Games[e.lastRound().From:e.lastRound().To], game.isRunning)
}

// gamesToCome returns how many more games the running tournament would have, if nobody came or went.
func (r *Room) gamesToCome() int {
	e := r.running()
	if e == nil {
		return 0
	}
	return (r.plannedRounds(e) - len(e.Rounds)) * (len(e.Players) / 2)
}

func (c change) start() protocol.Reason {
	e := event{System: c.q.System, Terms: termsOf(c.q), Manual: c.q.Manual}
	for _, m := range c.Members {
		if !m.Gone && !slices.Contains(c.q.Without, m.ID) {
			e.Players = append(e.Players, m.ID)
		}
	}
	switch n := len(e.Players); {
	case c.q.Tournament <= len(c.Tournaments):
		return protocol.Done
	case c.running() != nil:
		return protocol.Busy
	case n < 2:
		return protocol.TooFew
	case len(c.Tournaments) >= protocol.MaxTournaments, e.System == protocol.RoundRobin && n > protocol.MaxRoundRobin:
		return protocol.RoomFull
	case e.System == protocol.Swiss && c.q.Rounds > 0:
		e.Planned = c.q.Rounds
	case e.System == protocol.Swiss:
		e.Planned = tournament.SwissRounds(n)
	}
	// Nobody has a rating, so the order is drawn by lot.
	lots := rand.New(rand.NewChaCha8(sha256.Sum256([]byte(c.GameID(-len(c.Tournaments))))))
	lots.Shuffle(len(e.Players), func(i, j int) { e.Players[i], e.Players[j] = e.Players[j], e.Players[i] })
	c.Tournaments = append(c.Tournaments, e)
	if !c.pairRound(c.running(), c.now) || len(c.Games)+c.gamesToCome() > protocol.MaxRoomGames {
		return protocol.RoomFull
	}
	return protocol.Done
}

// pairRound begins the next round, and reports whether there is one.
func (r *Room) pairRound(e *event, now Now) bool {
	pair := tournament.Tournament.PairSwiss
	if e.System == protocol.RoundRobin {
		pair = tournament.Tournament.PairRoundRobin
	}
	paired, ok := pair(r.resultsOf(e))
	from, to := len(r.Games), len(r.Games)+len(paired.Boards)
	if !ok || to > protocol.MaxRoomGames {
		return false
	}
	for _, b := range paired.Boards {
		r.addGame(b.Players[0], b.Players[1], Terms{}, now)
	}
	e.Rounds, e.NextAt = append(slices.Clip(e.Rounds), round{from, to, paired.Bye}), 0
	return true
}

// advance ends the tournament after its last round, and otherwise begins the break or the next round.
func (r *Room) advance(now Now) {
	switch e := r.running(); {
	case e == nil || r.isInRound(e):
	case len(e.Rounds) >= r.plannedRounds(e):
		r.finish(e, protocol.Finished, now)
	case e.Manual:
		e.NextAt = 0
	case e.NextAt == 0:
		e.NextAt = now.after(Break)
	case now.Uptime >= e.NextAt && !r.pairRound(e, now):
		r.finish(e, protocol.Exhausted, now)
	}
}

// finish ends a tournament. A game that is still running is drawn, and whoever was never paired is left out.
func (r *Room) finish(e *event, end protocol.Phase, now Now) {
	paired := map[int]bool{}
	for _, it := range e.Rounds {
		paired[it.Bye] = true
		for i := it.From; i < it.To; i++ {
			if paired[r.Games[i].White], paired[r.Games[i].Black] = true, true; r.Games[i].isRunning() {
				r.end(i, tournament.Draw, protocol.Ruled)
			}
		}
	}
	e.Planned, e.NextAt, e.Paused, e.Withdrawn = r.plannedRounds(e), 0, nil, nil
	e.End, e.Ended = end, now.Date.Unix()
	e.Players = slices.DeleteFunc(slices.Clone(e.Players), func(id int) bool { return !paired[id] })
}

// direct carries out an organiser's word on the tournament that it names. One that has ended needs none.
func (c change) direct() protocol.Reason {
	switch e := c.running(); {
	case e == nil || c.q.Tournament != len(c.Tournaments):
	case c.q.Action == protocol.Pace:
		e.Manual = c.q.Manual
	case c.q.Action == protocol.Finish:
		c.finish(e, protocol.Finished, c.now)
	case c.q.Action == protocol.NextRound:
		return c.nextRound(e)
	case !c.isPresent(c.q.Member):
		return protocol.NotMember
	case c.q.Action == protocol.Admit:
		e.admit(c.q.Member)
	default:
		e.withdraw(c.q.Member)
		c.forfeit(c.q.Member, e.lastRound().From, protocol.Ruled)
	}
	return protocol.Done
}

func (c change) nextRound(e *event) protocol.Reason {
	switch {
	case c.q.Round <= len(e.Rounds):
	case c.isInRound(e):
		return protocol.Busy
	case c.q.Round > len(e.Rounds)+1:
		return protocol.Stale
	case !c.pairRound(e, c.now):
		c.finish(e, protocol.Exhausted, c.now)
	}
	return protocol.Done
}

func (c change) pause() protocol.Reason {
	switch e, id := c.running(), c.own.ID; {
	case e == nil:
	case c.q.Action == protocol.Resume:
		e.Paused = without(e.Paused, id)
	case e.plays(id):
		e.Paused = with(e.Paused, id)
	}
	return protocol.Done
}
