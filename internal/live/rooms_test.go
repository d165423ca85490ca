package live

import (
	"crypto/rand"
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/room"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/session"
)

const fixtureRoom = "ufatcjpk3cd73lpl"

type fields = protocol.RoomFields

func newRoom(secret string) protocol.Request {
	return protocol.Request{Type: protocol.CreateRoom, Secret: secret, Nonce: rand.Text(), Name: "Class 4b", Rules: "nine-fly-50"}
}

func entering(id string) protocol.Request {
	return protocol.Request{Type: protocol.Enter, RoomFields: fields{Room: id}}
}

func inRoom(id string, action protocol.Action, f fields) protocol.Request {
	f.Room, f.Action = id, action
	return protocol.Request{Type: protocol.InRoom, RoomFields: f}
}

func joining(id, name string) protocol.Request {
	r := inRoom(id, protocol.JoinRoom, fields{})
	r.Name = name
	return r
}

func starting(id string) protocol.Request {
	r := inRoom(id, protocol.Start, fields{Tournament: 1, System: protocol.Swiss})
	r.Rules = "nine-fly-50"
	return r
}

// class returns a new room's organiser and members, who have entered it and follow their games.
func (sim *simulation) class(members int) (id string, teacher *page, pupils []*page) {
	pass(reconnectGrace)
	teacher = sim.page(rand.Text())
	id = teacher.do(newRoom("")).FoundRoom
	teacher.do(entering(id))
	for n := range members {
		p := sim.page(rand.Text())
		p.do(follow)
		p.do(entering(id))
		p.do(joining(id, fmt.Sprint("Pupil ", n+1)))
		pupils = append(pupils, p)
	}
	pass(time.Second)
	return id, teacher, pupils
}

// resignAll has White resign each of a room's running games.
func resignAll(teacher *page, pupils []*page) {
	pass(time.Second)
	for _, g := range teacher.room.Games {
		if g.Result == "" {
			pupils[g.White-1].open(g.ID).act(session.Resign, "")
		}
	}
	pass(time.Second)
}

func TestEachSocketIsSentWhatItMayKnowOfARoom(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		id, teacher, pupils := sim.class(4)
		wall, outsider, quiet, passing := sim.page(""), sim.page(rand.Text()), entering(id), entering(id)
		quiet.Quiet, passing.Pass = true, teacher.membership.Wall
		wall.do(passing)
		outsider.do(entering(outsider.do(protocol.Request{Type: protocol.Find, Code: wall.room.Code}).FoundRoom))
		pupils[0].do(quiet)
		pupils[1].do(protocol.Request{Type: protocol.Ping, Hidden: true})
		pupils[2].leave()
		teacher.do(starting(id))
		pass(time.Second)

		g := wall.room.Games[0]
		sim.page(pupils[g.White-1].secret).open(g.ID).act(session.Play, "d6")
		if b := wall.boards[g.ID]; len(wall.boards) != 2 || b.Last != "d6" || b.White.Hand != 8 || b.Turn != "black" || b.Variant != "nine" {
			t.Errorf("the wall has %d boards, of which one is %+v", len(wall.boards), b)
		}
		if m := wall.room.Members; !m[0].Here || m[1].Here || m[2].Here || !m[3].Here {
			t.Errorf("the members are %+v", m)
		}
		if p := pupils[0]; p.room.Tournament != nil || len(p.boards) > 0 || len(p.listed) != 1 {
			t.Errorf("a quiet member has %+v, %d boards and %d games", p.room, len(p.boards), len(p.listed))
		}
		if outsider.room != nil || len(outsider.boards) > 0 || outsider.membership.Name != "Class 4b" {
			t.Errorf("an outsider has %+v and %+v", outsider.room, outsider.membership)
		}
		outsider.want(protocol.NotMember, protocol.Request{Type: protocol.GetHistory, RoomFields: fields{Room: id}})
		outsider.want(protocol.NotMember, protocol.Request{Type: protocol.Export, RoomFields: fields{Room: id, Format: protocol.Records}})
		pupils[3].want(protocol.NotOrganiser, inRoom(id, protocol.Reseat, fields{Member: 1}))
		outsider.open(g.ID).want(protocol.NoSeat, protocol.Request{Type: protocol.Act, Verb: session.Resign, At: 2})

		teacher.do(inRoom(id, protocol.Remove, fields{Member: 4}))
		pass(time.Second)
		seen := pupils[3].room.Seq
		teacher.do(inRoom(id, protocol.Lock, fields{}))
		if pass(time.Second); pupils[3].room.Seq != seen || pupils[3].membership.Sees || wall.room.Seq == seen {
			t.Errorf("a member who was removed has %+v", pupils[3].membership)
		}
	})
}

func TestACodeGivesAMemberTheirPlaceAndTheirGameBack(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		limits := DefaultLimits()
		limits.GuessesPerAddress = only(2)
		sim := startSimulation(t, dir, limits)
		id, teacher, _ := sim.class(2)
		teacher.do(starting(id))
		tablet := sim.page(rand.Text())
		tablet.do(follow)
		found := tablet.do(protocol.Request{Type: protocol.Find, Code: teacher.do(inRoom(id, protocol.Reseat, fields{Member: 1})).Code})
		redeem := inRoom(found.FoundRoom, protocol.Redeem, fields{})
		redeem.Pass = found.Code
		tablet.do(redeem)
		if pass(time.Second); tablet.listed[teacher.room.Games[0].ID].Room != id || tablet.do(protocol.Request{Type: protocol.ListRooms}).Rooms[0].Member != 1 {
			t.Errorf("the new device has %+v", tablet.listed)
		}

		laptop := sim.page(rand.Text())
		laptop.do(protocol.Request{Type: protocol.Merge, Secrets: []string{teacher.secret}})
		if rooms := laptop.do(protocol.Request{Type: protocol.ListRooms}).Rooms; len(rooms) != 1 || !rooms[0].Organiser {
			t.Errorf("a device with the organiser's seats has %+v", rooms)
		}

		guesser := sim.page(rand.Text())
		for _, want := range []protocol.Reason{protocol.BadPass, protocol.BadPass, protocol.TooManyGuesses} {
			guesser.want(want, redeem)
		}
	})
}

func TestATournamentGoesOnWithNobodyThereAlsoAfterARestart(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var id, secret string
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		room, teacher, pupils := sim.class(4)
		id, secret = room, teacher.secret
		teacher.do(starting(id))
		resignAll(teacher, pupils)
	})
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		pass(reconnectGrace + room.Break + protocol.RoomStartMinutes*time.Minute + roomLinger + time.Second)
		if sv := sim.service.Load(); len(sv.activeRooms())+len(sv.activeGames()) > 0 {
			t.Errorf("%d rooms and %d games are still active", len(sv.activeRooms()), len(sv.activeGames()))
		}
		history := sim.page(secret).do(protocol.Request{Type: protocol.GetHistory, RoomFields: fields{Room: id, Tournament: 1}}).History
		if len(history.Games) != 4 || len(history.Boards) != 4 || history.Games[0].Ending != protocol.Absent || history.Tournament.Phase != protocol.Finished {
			t.Errorf("the history is %+v with %+v", history, history.Tournament)
		}
	})
}

// The fixture was stored just after a round was paired, and before any of its games was made.
func TestARoomOfVersion1IsTakenUpWhereItWasCutShort(t *testing.T) {
	t.Parallel()
	const secret = "0123456789abcdefghijkl"
	dir := folderOf(t, map[string]string{
		roomPrefix + fixtureRoom: "room/testdata/room-1.json", codePrefix + "12345678": "testdata/code-2.json",
		roomListPrefix + string(referee.KeyOf(secret)): "testdata/rooms-1.json",
	})
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		if pass(time.Second); sim.keys()["game"] != 2 || sim.keys()["player"] != 4 || sim.log.Len() > 0 {
			t.Errorf("the store has %v, and the log %s", sim.keys(), &sim.log)
		}
		p := sim.page(secret)
		redeem := inRoom(p.do(protocol.Request{Type: protocol.Find, Code: "12345678"}).FoundRoom, protocol.Redeem, fields{})
		redeem.Pass = "11112222"
		if p.do(redeem); len(p.do(protocol.Request{Type: protocol.ListRooms}).Rooms) != 1 {
			t.Error("the list of rooms is not read")
		}
	})
}

func (sim *simulation) holds(text string) (found bool) {
	must(sim.t, sim.service.Load().store.Each(sim.t.Context(), func(e store.Entry) error {
		found = found || strings.Contains(string(e.Value), text)
		return nil
	}))
	return found
}

func TestARoomIsDeletedWithItsGamesAndNames(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		id, teacher, pupils := sim.class(4)
		teacher.do(starting(id))
		resignAll(teacher, pupils)
		pass(room.Break + time.Second)
		playing := pupils[0].open(teacher.room.Games[0].ID)
		if !sim.holds("Pupil") {
			t.Fatal("the names were never stored")
		}
		for range 2 {
			teacher.do(inRoom(id, protocol.DeleteRoom, fields{}))
			pass(time.Second)
		}
		if keys := sim.keys(); sim.holds("Pupil") || sim.holds("Class") || keys["game"]+keys["room"]+keys["code"] > 0 {
			t.Errorf("the store has %v", keys)
		}
		if playing.game.Stage != protocol.Cancelled || !playing.membership.Deleted || len(playing.do(protocol.Request{Type: protocol.ListRooms}).Rooms) > 0 {
			t.Errorf("a member has %+v and %+v", playing.game, playing.membership)
		}
		playing.want(protocol.NoRoom, entering(id))
	})
}

func TestARoomKeepsItsGamesUntilItExpires(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	var (
		id, secret string
		whole      map[string]int
	)
	synctest.Test(t, func(t *testing.T) {
		sim := startSimulation(t, dir, DefaultLimits())
		room, teacher, pupils := sim.class(2)
		id, secret = room, pupils[0].secret
		teacher.do(starting(id))
		resignAll(teacher, pupils)
		whole = sim.keys()
		delete(whole, "player")
	})
	for range 2 {
		age(t, dir, (protocol.RoomDays-1)*day)
		synctest.Test(t, func(t *testing.T) {
			sim := startSimulation(t, dir, DefaultLimits())
			if pass(time.Second); !maps.Equal(sim.keys(), whole) {
				t.Errorf("the store has %v, want %v", sim.keys(), whole)
			}
			sim.page(secret).do(entering(id))
		})
	}
	for range 2 {
		age(t, dir, (protocol.RoomDays+1)*day)
		synctest.Test(t, func(t *testing.T) {
			sim := startSimulation(t, dir, DefaultLimits())
			if pass(time.Second); sim.holds("Pupil") {
				t.Errorf("the store has %v", sim.keys())
			}
			whole = sim.keys()
		})
	}
	if len(whole) != 1 {
		t.Errorf("in the end the store has %v, want only the heartbeat", whole)
	}
}

func TestRoomsHaveTheirLimits(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		limits := DefaultLimits()
		limits.RoomsPerPlayer, limits.PairingsPerAddress = 2, only(8)
		sim := startSimulation(t, dir, limits)
		id, teacher, _ := sim.class(4)
		spare := teacher.do(newRoom("")).FoundRoom
		teacher.want(protocol.TooManyRooms, newRoom(""))
		teacher.do(inRoom(spare, protocol.DeleteRoom, fields{}))
		teacher.do(newRoom(""))
		teacher.do(starting(id)) // Its four games count.
		teacher.want(protocol.TooManyGames, joining(id, "Teacher"))
		for range maxAlike - 1 {
			sim.page(teacher.secret).do(entering(id))
		}
		sim.page(teacher.secret).want(protocol.TooManyWatchers, entering(id))
	})
}

func TestASchoolBehindOneAddressJoinsAtOnceAndGetsAllItsGames(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir(), nil)
	teacher := s.connect(nil)
	id := teacher.want(protocol.Done, newRoom(teacher.secret)).FoundRoom
	ask := func(r protocol.Request) protocol.Reply {
		r.Secret, r.Room = teacher.secret, id
		return teacher.want(protocol.Done, r)
	}
	const pupils = 450
	var school errgroup.Group
	for n := range pupils {
		c, r := s.connect(nil), joining(id, fmt.Sprint("Pupil ", n))
		r.Secret = c.secret
		school.Go(func() error {
			_, err := c.Do(t.Context(), r)
			return err
		})
	}
	must(t, school.Wait())
	ask(starting(id))
	boards := 0
	_, err := teacher.Send(t.Context(), protocol.Request{Type: protocol.Enter, Secret: teacher.secret, RoomFields: fields{Room: id}})
	for err == nil && boards < pupils/2 {
		var reply protocol.Reply
		if reply, err = teacher.Receive(t.Context()); reply.Board != nil {
			boards++
		}
	}
	must(t, err)
	ask(inRoom(id, protocol.Finish, fields{Tournament: 1}))

	records, listed := "", 0
	for reply := (protocol.Reply{Next: 1}); reply.Next != 0; records += reply.Text {
		reply = ask(protocol.Request{Type: protocol.Export, RoomFields: fields{Format: protocol.Records, Number: reply.Next}})
	}
	for reply := (protocol.Reply{Next: pupils}); reply.Next != 0; listed += len(reply.History.Games) {
		reply = ask(protocol.Request{Type: protocol.GetHistory, RoomFields: fields{Number: reply.Next}})
	}
	if names := strings.Count(records, `"Pupil `); names != pupils || listed != pupils/2 {
		t.Errorf("the records have %d names, and the history %d games", names, listed)
	}
}
