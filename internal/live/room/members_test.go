package room

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/tournament"
	"example.com/morris/internal/session"
)

func named(name string) protocol.Request { return protocol.Request{Name: name} }

func passing(pass string) protocol.Request { return protocol.Request{Pass: pass} }

func TestOnlyAnOrganiserDoesAnOrganisersActsAndOnlyAMemberAMembers(t *testing.T) {
	open := []protocol.Action{protocol.JoinRoom, protocol.Redeem, protocol.Leave}
	ofMembers := []protocol.Action{protocol.Challenge, protocol.Decline, protocol.Pause, protocol.Resume, protocol.Report}
	c := newClass(t, 4)
	c.start(fields{})
	c.do(teacher, protocol.Remove, fields{Member: 4})
	q := protocol.Request{Name: "Mine", Rules: "six-nofly-50", Pass: "pass", RoomFields: fields{Member: 2, Other: 3, Tournament: 1, Number: 1, Result: tournament.Draw}}
	for _, action := range protocol.Start.Values() {
		switch {
		case slices.Contains(open, action):
		case slices.Contains(ofMembers, action):
			for _, secret := range []string{teacher, outsider, pupil(4), "", c.Wall} {
				c.want(protocol.NotMember, secret, action, q)
			}
		default:
			for _, secret := range []string{pupil(1), outsider, pupil(4), "", c.Wall} {
				c.want(protocol.NotOrganiser, secret, action, q)
			}
		}
	}
}

func TestAMemberActsOnlyAsThemselves(t *testing.T) {
	c := newClass(t, 4)
	c.do(teacher, protocol.Assign, fields{Tasks: []string{"lesson:mills"}})
	c.do(pupil(2), protocol.Challenge, fields{Member: 3})
	c.do(pupil(1), protocol.Decline, fields{Member: 2, Other: 3})
	c.do(pupil(1), protocol.Challenge, fields{Member: 2, Other: 3})
	c.expect("games", len(c.Games), 0)
	c.expect("the third's challenges", c.membership(pupil(3)).Challenges, []protocol.OpenChallenge{{Member: 2, Name: "Pupil 2"}})
	c.start(fields{})
	c.do(pupil(1), protocol.Report, fields{Member: 2, Task: "lesson:mills", Mark: protocol.Tried})
	c.do(pupil(1), protocol.Pause, fields{Member: 2})
	c.expect("tried", c.Homework[0].Tried, []int{1})
	c.expect("paused", c.view().Tournament.Paused, []int{1})
	c.do(pupil(1), protocol.Leave, fields{Member: 2})
	c.expect("gone", []bool{c.Members[0].Gone, c.Members[1].Gone}, []bool{true, false})
}

func TestNobodyIsToldWhatIsNotTheirs(t *testing.T) {
	c := newClass(t, 3)
	c.do(teacher, protocol.Assign, fields{Tasks: []string{"lesson:mills"}})
	c.do(pupil(2), protocol.Report, fields{Task: "lesson:mills", Mark: protocol.Helped})
	c.want(protocol.Done, teacher, protocol.Share, passing("a pass"))
	c.start(fields{})
	told, _ := json.Marshal([]any{c.view(), c.membership(pupil(1)), c.Membership(Viewer{Pass: c.Wall}), c.Select(0, 0)})
	for _, hidden := range []string{c.Wall, c.Salt, string(c.Organisers[0]), string(c.Members[1].Keys[0]), string(c.Pass.Key), `"helped":[`} {
		if strings.Contains(string(told), hidden) {
			t.Errorf("a member or the wall is told %s", hidden)
		}
	}
	c.expect("an outsider", c.Membership(Viewer{referee.KeyOf(outsider), "a guess"}), &protocol.Membership{Room: c.ID, Name: "Class 4b"})
	c.expect("the wall", c.Membership(Viewer{Pass: c.Wall}), &protocol.Membership{Room: c.ID, Name: "Class 4b", Sees: true})
	c.expect("the teacher's homework", c.membership(teacher).Homework, []protocol.Task{{ID: "lesson:mills", Helped: []int{2}}})
	if strings.Contains(c.encoded(), "secret") || strings.Contains(c.encoded(), "a pass") {
		t.Errorf("the store has %s", c.encoded())
	}
}

func TestTheDoorAndTheNames(t *testing.T) {
	c := newClass(t, 3)
	for _, name := range []string{"Pupil 1", "PUPIL 1", "Ｐupil １"} {
		c.want(protocol.NameTaken, outsider, protocol.JoinRoom, named(name))
		c.want(protocol.NameTaken, teacher, protocol.Rename, protocol.Request{Name: name, RoomFields: fields{Member: 2}})
	}
	c.do(pupil(1), protocol.Leave, fields{})
	c.do(teacher, protocol.Remove, fields{Member: 2})
	c.want(protocol.Closed, pupil(2), protocol.JoinRoom, named("Back again"))
	c.do(teacher, protocol.Lock, fields{})
	c.want(protocol.Closed, pupil(1), protocol.JoinRoom, named("Ann"))
	c.want(protocol.Closed, outsider, protocol.JoinRoom, named("Ann"))
	c.want(protocol.Done, teacher, protocol.JoinRoom, named("Teacher"))
	c.do(teacher, protocol.Unlock, fields{})
	c.want(protocol.Done, pupil(1), protocol.JoinRoom, named("Ann"))
	c.want(protocol.Done, outsider, protocol.JoinRoom, named("Pupil 2"))
	c.expect("members", c.view().Members, []protocol.Member{{ID: 1, Name: "Ann"}, {ID: 3, Name: "Pupil 3"}, {ID: 4, Name: "Teacher"}, {ID: 5, Name: "Pupil 2"}})
}

func TestAPlaceMovesToANewDeviceInTheMiddleOfAGame(t *testing.T) {
	c := newClass(t, 2)
	c.do(teacher, protocol.Pair, fields{Member: 1, Other: 2})
	c.act(1, 1, session.Play, "d6")
	reseat := protocol.Request{Pass: "11112222", RoomFields: fields{Member: 2}}
	c.want(protocol.Done, teacher, protocol.Reseat, reseat)
	c.want(protocol.BadPass, "tablet", protocol.Redeem, passing("11112223"))
	c.want(protocol.Taken, pupil(1), protocol.Redeem, passing("11112222"))
	c.want(protocol.Done, "tablet", protocol.Redeem, passing("11112222"))
	c.want(protocol.BadPass, outsider, protocol.Redeem, passing("11112222"))
	c.want(protocol.BadPass, pupil(1), protocol.Redeem, passing("11112222"))
	c.act(1, 2, session.Play, "f4")
	c.expect("the seats", c.games[1].Keys(), []referee.Key{referee.KeyOf(pupil(1)), referee.KeyOf("tablet")})
	c.expect("the old device", c.membership(pupil(2)).Sees, false)

	c.want(protocol.Done, teacher, protocol.Reseat, reseat)
	c.wait(time.Hour)
	c.want(protocol.BadPass, pupil(2), protocol.Redeem, passing("11112222"))
}

func TestTheOrganisersRoleIsSharedOrHandedOver(t *testing.T) {
	c := newClass(t, 1)
	organisers := func() (secrets []string) {
		return slices.DeleteFunc([]string{teacher, pupil(1), outsider}, func(it string) bool { return !c.membership(it).Organiser })
	}
	c.want(protocol.Done, teacher, protocol.Share, passing("first"))
	c.want(protocol.Done, pupil(1), protocol.Redeem, passing("first"))
	c.want(protocol.BadPass, outsider, protocol.Redeem, passing("first"))
	c.expect("shared", organisers(), []string{teacher, pupil(1)})
	c.want(protocol.Done, teacher, protocol.HandOver, passing("second"))
	c.expect("before the pass is used", organisers(), []string{teacher, pupil(1)})
	c.want(protocol.Done, outsider, protocol.Redeem, passing("second"))
	c.expect("handed over", organisers(), []string{outsider})

	c.store(c.Merge(referee.KeyOf(teacher), []referee.Key{referee.KeyOf(outsider), referee.KeyOf(pupil(1))}, c.now))
	c.expect("merged", []any{organisers(), c.membership(teacher).Member}, []any{[]string{teacher, outsider}, 1})
}

func TestAChallengeBecomesAGameThatTheRoomCounts(t *testing.T) {
	c := newClass(t, 3)
	c.want(protocol.NotMember, pupil(1), protocol.Challenge, protocol.Request{RoomFields: fields{Member: 1}})
	for number, white := range []int{2, 1} {
		c.do(pupil(3), protocol.Challenge, fields{Member: 1})
		c.do(pupil(1), protocol.Challenge, fields{Member: 2})
		c.do(pupil(2), protocol.Challenge, fields{Member: 1})
		c.expect("White", c.gameOf(1).White, white)
		c.expect("the third's challenge", len(c.Challenges), 0)
		c.want(protocol.Busy, pupil(3), protocol.Challenge, protocol.Request{RoomFields: fields{Member: 1}})
		c.act(number+1, 2, session.Resign, "")
	}
	c.do(teacher, protocol.Pair, fields{Member: 3, Other: 1})
	c.wait(3 * time.Minute)
	c.expect("a game that nobody began", c.Games[2].Result, tournament.Void)
	c.expect("the table", c.view().Members, []protocol.Member{{ID: 1, Name: "Pupil 1", Won: 2}, {ID: 2, Name: "Pupil 2", Lost: 2}, {ID: 3, Name: "Pupil 3"}})

	c.want(protocol.Done, teacher, protocol.Rename, protocol.Request{Name: "Bo", RoomFields: fields{Member: 2}})
	c.expect("the name in a finished game", c.games[1].View("", referee.Presence{}, c.now.Now).White.Name, "Bo")

	c.do(pupil(3), protocol.Challenge, fields{Member: 1})
	in, _ := c.DueIn(c.now)
	c.wait(in)
	c.expect("after its time", []any{in, len(c.Challenges)}, []any{challengeLife, 0})
}

func TestTheFirstTryStands(t *testing.T) {
	c := newClass(t, 4)
	c.do(teacher, protocol.Assign, fields{Tasks: []string{"puzzle:a", "puzzle:b", "puzzle:a"}})
	for member, marks := range [][]protocol.Mark{
		{protocol.FirstTry, protocol.Tried, protocol.Helped}, {protocol.Tried, protocol.FirstTry}, {protocol.Helped, protocol.FirstTry, protocol.Tried}, {protocol.Tried},
	} {
		for _, mark := range marks {
			c.do(pupil(member+1), protocol.Report, fields{Task: "puzzle:b", Mark: mark})
		}
	}
	c.do(teacher, protocol.Assign, fields{Tasks: []string{"puzzle:b", "lesson:mills"}})
	c.expect("homework", c.membership(teacher).Homework, []protocol.Task{{ID: "puzzle:b", FirstTry: []int{1}, Helped: []int{2, 3}, Tried: []int{4}}, {ID: "lesson:mills"}})
	c.expect("a member's", c.membership(pupil(3)).Homework, []protocol.Task{{ID: "puzzle:b", Helped: []int{3}}, {ID: "lesson:mills"}})
}
