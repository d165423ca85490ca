package room

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/tournament"
	"example.com/morris/internal/session"
)

func TestRoundsBeginByThemselvesAfterABreak(t *testing.T) {
	c := newClass(t, 5)
	c.start(fields{})
	for round := 1; round < 3; round++ {
		c.expectPhase(protocol.InRound, round)
		c.expect("a bye has no game", c.gameOf(c.view().Tournament.Bye).Number, 0)
		c.playRound()
		c.wait(Break - time.Second)
		c.expectPhase(protocol.Between, round)
		c.expect("the wait", c.view().Tournament.NextIn, 1000)
		c.wait(time.Second)
	}
	c.playRound()
	c.expectPhase(protocol.Finished, 3)
	c.expect("the winner's points", c.points()[1], 3.0)
	_, due := c.DueIn(c.now)
	c.expect("work", []any{due, c.Work()}, []any{false, 0})
}

func TestRoundsCanWaitForTheOrganiser(t *testing.T) {
	c := newClass(t, 4)
	c.start(fields{System: protocol.RoundRobin, Manual: true})
	c.want(protocol.Busy, teacher, protocol.NextRound, protocol.Request{RoomFields: fields{Tournament: 1, Round: 2}})
	c.want(protocol.Busy, teacher, protocol.Start, protocol.Request{RoomFields: fields{Tournament: 2}})
	c.playRound()
	c.wait(7 * day)
	c.expectPhase(protocol.Between, 1)
	c.do(teacher, protocol.NextRound, fields{Tournament: 1, Round: 2})
	c.playRound()
	c.do(teacher, protocol.NextRound, fields{Tournament: 1, Round: 2}) // as a second organiser pressed it too
	c.expectPhase(protocol.Between, 2)
	c.do(teacher, protocol.Pace, fields{Tournament: 1})
	c.wait(Break)
	c.playRound()
	c.expectPhase(protocol.Finished, 3)
	c.expect("points", c.points(), map[int]float64{1: 3, 2: 2, 3: 1, 4: 0})
}

func TestARealAfternoon(t *testing.T) {
	c := newClass(t, 9)
	c.want(protocol.TooFew, teacher, protocol.Start, protocol.Request{RoomFields: fields{Tournament: 1, Without: []int{1, 2, 3, 4, 5, 6, 7, 8}}})
	c.start(fields{Rounds: 4, Without: []int{9}})
	games := c.view().Games

	// One never moves, one leaves, one is sent home, and one comes late.
	c.act(games[0].Number, games[0].White, session.Play, "d6")
	c.do(pupil(games[1].White), protocol.Leave, fields{})
	c.do(teacher, protocol.Withdraw, fields{Tournament: 1, Member: games[2].Black})
	c.playRound(games[0].White)
	c.join(10)
	c.wait(3 * time.Minute)
	for i, want := range []protocol.Ending{protocol.Absent, protocol.Left, protocol.Ruled, protocol.Played} {
		c.expect("an ending", []any{c.Games[i].Ending, c.games[i+1].Unfinished(), c.games[i+1].Host.Ruled}, []any{want, false, want == protocol.Ruled})
	}
	for _, winner := range []int{games[0].White, games[1].Black, games[2].White} {
		c.expect("a forfeit's points", c.points()[winner], 1.0)
	}
	c.wait(Break)
	c.expectPhase(protocol.InRound, 2)
	for member, plays := range map[int]bool{games[0].Black: false, games[1].White: false, games[2].Black: false, 9: false, 10: true} {
		c.expect("having a game", c.gameOf(member).Number > 0, plays)
	}

	// Only the one who sat out can come back by themselves.
	c.do(pupil(games[0].Black), protocol.Resume, fields{})
	c.do(pupil(games[2].Black), protocol.Resume, fields{})
	c.do(teacher, protocol.Admit, fields{Tournament: 1, Member: 9})
	c.playRound()
	c.wait(Break)
	for member, plays := range map[int]bool{games[0].Black: true, games[2].Black: false, 9: true} {
		c.expect("having a game", c.gameOf(member).Number > 0, plays)
	}

	// A result is corrected, and the lesson ends while a game goes on.
	before := c.points()
	c.do(teacher, protocol.SetResult, fields{Number: 1, Result: tournament.Draw})
	c.expect("the corrected points", c.points()[games[0].Black]-before[games[0].Black], 0.5)
	slow := c.gameOf(9)
	c.playRound(9)
	c.do(teacher, protocol.Finish, fields{Tournament: 1})
	c.expectPhase(protocol.Finished, 3)
	c.expect("the unfinished game", []any{c.points()[9], c.games[slow.Number].State.Conceded}, []any{0.5, "1/2-1/2"})
}

func TestASwissEndsEarlyWhenEverybodyHasMet(t *testing.T) {
	c := newClass(t, 2)
	c.start(fields{Rounds: 5})
	c.playRound()
	c.wait(Break)
	c.expectPhase(protocol.Exhausted, 1)
}

func TestAResultThatTheOrganiserSetOutweighsTheBoards(t *testing.T) {
	c := newClass(t, 2)
	c.start(fields{})
	ruled, _ := c.Do(c.Organisers[0], protocol.Request{RoomFields: fields{Action: protocol.SetResult, Number: 1, Result: tournament.Draw}}, c.now)
	c.playRound()
	c.store(ruled)
	c.settle()
	c.expect("points", c.points(), map[int]float64{1: 0.5, 2: 0.5})
}

// The harness holds each step to its promises, and this that nothing is left hanging or paired twice.
func TestAnythingThatAnybodyDoesLeavesASoundRoom(t *testing.T) {
	actions := without(without(protocol.Start.Values(), protocol.DeleteRoom), protocol.HandOver)
	for seed := range uint64(30) {
		random, c := rand.New(rand.NewPCG(seed, 0)), newClass(t, 7)
		pick := func(n int) int { return 1 + random.IntN(n) }
		for range 250 {
			secret := teacher
			if random.IntN(2) == 0 {
				secret = pupil(pick(10))
			}
			action, member := actions[random.IntN(len(actions))], pick(10)
			pass := fmt.Sprint(member)
			if action == protocol.Share {
				pass = "shared"
			}
			c.try(secret, protocol.Request{Name: fmt.Sprint("Pupil ", pick(12)), Rules: "six-nofly-50", Pass: pass, RoomFields: fields{
				Action: action, Member: member, Other: pick(10), Tournament: len(c.Tournaments) + random.IntN(2), Round: pick(4), System: protocol.Swiss.Values()[random.IntN(2)],
				Manual: random.IntN(3) == 0, Number: pick(len(c.Games) + 1), Result: tournament.Draw.Values()[pick(4)],
				Tasks: []string{"puzzle:a"}, Task: "puzzle:a", Mark: protocol.Tried.Values()[random.IntN(3)],
			}})
			if c.wait(time.Duration(random.IntN(20)) * time.Second); random.IntN(4) == 0 {
				c.playRound(pick(10))
			}
		}
		for i, g := range c.Games {
			if g.isRunning() != c.games[i+1].Unfinished() || g.Touched != 0 {
				t.Fatalf("seed %d: the room has %+v of the game %+v", seed, g, c.games[i+1])
			}
		}
		for n := range c.Tournaments {
			met := map[[2]int]bool{}
			for _, g := range c.Select(n+1, 0) {
				pair := [2]int{min(g.White, g.Black), max(g.White, g.Black)}
				if met[pair] {
					t.Fatalf("seed %d: %v meet twice", seed, pair)
				}
				met[pair] = true
			}
		}
	}
}
