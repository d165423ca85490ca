package room

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/tournament"
)

func fixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/room-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.TrimSpace(data)
}

func TestARoomOfVersion1GoesOn(t *testing.T) {
	c := newClass(t, 0)
	var err error
	c.Room, err = Decode(fixture(t))
	c.must(err)
	c.expect("written again", c.encoded(), string(fixture(t)))
	c.expect("its first game", c.GameID(1), "2np6enh7ldge3wj3")
	c.expect("the roles", []any{c.membership(teacher).Organiser, c.membership(pupil(2)).Member, c.HasPlaceCode("11112222", c.now)}, []any{true, 2, true})
	c.expect("the first tournament", c.TournamentView(1, c.now).Standings[0], tournament.Standing{Player: 1, Place: 1, Points: 1, Won: 1})
	c.settle()
	c.playRound()
	c.do(teacher, protocol.NextRound, fields{Tournament: 2, Round: 2})
	c.expectPhase(protocol.InRound, 2)

	for from, to := range map[string]string{`"version":1`: `"version":2`, `"white":2`: `"white":9`, `"to":1}`: `"to":99}`} {
		if _, err := Decode(bytes.Replace(fixture(t), []byte(from), []byte(to), 1)); err == nil {
			t.Errorf("a room with %s is read", to)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(fixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Decode(data)
		if err != nil || r.Deleted {
			return
		}
		r.View(nil, Now{})
		r.CSV(protocol.Request{RoomFields: fields{Tournament: 1}})
		for _, action := range protocol.Start.Values() {
			for _, secret := range []string{teacher, pupil(1)} {
				q := protocol.Request{Name: "Al", RoomFields: fields{Action: action, Member: 2, Other: 1, Tournament: 2, Round: 2, Number: 1, Result: tournament.Draw}}
				next, _ := r.Do(referee.KeyOf(secret), q, Now{})
				stored, _ := next.Encode()
				if _, err := Decode(stored); err != nil {
					t.Fatalf("after %s: %v", action, err)
				}
			}
		}
	})
}

func TestARoomLastsWhileItIsUsedAndIsDeletedWithItsNames(t *testing.T) {
	c := newClass(t, 2)
	c.start(fields{})
	c.playRound()
	c.wait(179 * day)
	c.expect("an outsider's visit", c.Visit(referee.KeyOf(outsider), c.now), c.Room)
	visited := c.Visit(referee.KeyOf(pupil(1)), c.now)
	c.wait(2 * day)
	c.expect("expired", []bool{c.Expired(c.now), visited.Expired(c.now)}, []bool{true, false})

	id := c.GameID(1)
	c.do(teacher, protocol.DeleteRoom, fields{})
	c.want(protocol.NoRoom, pupil(1), protocol.JoinRoom, named("Ann"))
	if left := c.encoded(); strings.Contains(left, "Pupil") || strings.Contains(left, "Class") || len(c.Pending()) != 1 || c.GameID(1) != id {
		t.Errorf("what is left is %s", left)
	}
}

// fullest returns a room at all its limits, with the longest of everything.
func fullest(t *testing.T) *class {
	t.Helper()
	c := newClass(t, 0)
	const high = 999_999_999
	keys := slices.Repeat([]referee.Key{referee.KeyOf(teacher)}, maxOrganiserKeys)
	var ids []int
	for n := range protocol.MaxMembers {
		id := 900_000 + n
		c.Members = append(c.Members, member{ID: id, Name: strings.Repeat("<", protocol.MaxName), Keys: keys[:maxMemberKeys], Pass: pass{keys[0], 1 << 40, true}})
		c.Challenges, ids = append(c.Challenges, challenge{id, id, 1 << 40}), append(ids, id)
	}
	for n := range protocol.MaxTasks {
		c.Homework = append(c.Homework, protocol.Task{ID: fmt.Sprintf("puzzle:%064d", n), Helped: ids})
	}
	c.Organisers, c.Games = keys, slices.Repeat([]game{{White: ids[0], Black: ids[1], Began: 1 << 32, Result: tournament.Draw, Ending: protocol.Absent, Touched: high}}, protocol.MaxRoomGames)
	perEvent := protocol.MaxRoomGames / protocol.MaxTournaments
	c.Tournaments = slices.Repeat([]event{{
		System: protocol.RoundRobin, Terms: Terms{"morabaraba-nofly-100-takefrommills-repetition", "1800+30"}, Planned: 30, Manual: true, End: protocol.Exhausted,
		Players: ids[:3], Rounds: slices.Repeat([]round{{4998, 4999, ids[2]}}, perEvent),
	}}, protocol.MaxTournaments)
	return c
}

func TestTheFullestRoomFitsInAValueOfNATS(t *testing.T) {
	const value = 1<<20 - 1024
	if size := len(fullest(t).encoded()); size > value {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestPastALimitNothingIsAdded(t *testing.T) {
	c := fullest(t)
	c.Challenges = nil
	refused := func(what string, secret string, q protocol.Request) {
		t.Helper()
		next, reason := c.Do(referee.KeyOf(secret), q, c.now)
		c.expect(what, []any{reason, next == c.Room}, []any{protocol.RoomFull, true})
	}
	start := func(f fields) protocol.Request {
		f.Action, f.Tournament = protocol.Start, len(c.Tournaments)+1
		return protocol.Request{RoomFields: f}
	}
	refused("a member", outsider, protocol.Request{Name: "Al", RoomFields: fields{Action: protocol.JoinRoom}})
	refused("a game", teacher, protocol.Request{RoomFields: fields{Action: protocol.Pair, Member: 900_002, Other: 900_003}})
	c.Games = c.Games[:0]
	refused("a tournament", teacher, start(fields{System: protocol.Swiss}))
	c.Tournaments = nil
	refused("a large all-play-all", teacher, start(fields{System: protocol.RoundRobin}))
	refused("too many games to come", teacher, start(fields{System: protocol.Swiss, Rounds: 25}))
}
