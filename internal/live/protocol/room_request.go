package protocol

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/morris/internal/live/tournament"
)

// The limits of a room. Together they keep it below the megabyte that NATS takes as one value.
const (
	MaxRoomName    = 40 // in characters
	MaxMembers     = 500
	MaxRoomGames   = 5000
	MaxTournaments = 200
	MaxRounds      = 30 // of a Swiss
	MaxRoundRobin  = 64 // players at its start
	MaxTasks       = 20 // of homework

	// RoomDays is how long a room is kept after its last use. It outlasts a school's summer.
	RoomDays = 180

	// RoomStartMinutes is how long a player has for their first move in a tournament, and in any
	// other game of a room that has a clock.
	RoomStartMinutes = 3
)

// RoomFields are the fields of a [Request] that only concern a room.
type RoomFields struct {
	Room   string `json:"room,omitzero"`
	Action Action `json:"action,omitzero"`
	Quiet  bool   `json:"quiet,omitzero"` // an Enter wants only the Membership, and to count as there

	Member int `json:"member,omitzero"`
	Other  int `json:"other,omitzero"` // the member whom Pair gives Black

	Tournament int    `json:"tournament,omitzero"` // counted from 1
	Round      int    `json:"round,omitzero"`      // the one that NextRound begins
	System     System `json:"system,omitzero"`
	Rounds     int    `json:"rounds,omitzero"`  // 0 for the usual number
	Manual     bool   `json:"manual,omitzero"`  // each round waits for the organiser
	Without    []int  `json:"without,omitzero"` // the members who do not play

	Number int               `json:"number,omitzero"` // of a game, counted from 1
	Result tournament.Result `json:"result,omitzero"`

	Tasks []string `json:"tasks,omitzero"`
	Task  string   `json:"task,omitzero"`
	Mark  Mark     `json:"mark,omitzero"`

	Format   Format   `json:"format,omitzero"`
	Headings []string `json:"headings,omitzero"` // of a CSV file, in place of [Headings]
	Comma    bool     `json:"comma,omitzero"`    // the reader writes a half as 0,5
	Zone     int      `json:"zone,omitzero"`     // the minutes by which the reader's time is ahead of UTC
}

// An Action is a change to a room.
type Action string

// Anybody may do these.
const (
	JoinRoom Action = "join"
	Redeem   Action = "redeem" // take the member's place or the organiser's role that a pass is for
)

// A member may do these.
const (
	Leave     Action = "leave"
	Challenge Action = "challenge" // or accept, if that member has challenged this one
	Decline   Action = "decline"   // end any challenge between the two
	Pause     Action = "pause"     // sit out the tournament's next rounds
	Resume    Action = "resume"
	Report    Action = "report" // say how a task of the homework went
)

// An organiser may do these.
const (
	Configure  Action = "configure" // the name, and the terms of games outside tournaments
	Lock       Action = "lock"
	Unlock     Action = "unlock"
	Rename     Action = "rename"
	Remove     Action = "remove"
	Pair       Action = "pair"
	Reseat     Action = "reseat"   // make a code that moves a member's place to another device
	Share      Action = "share"    // make a pass that adds an organiser
	HandOver   Action = "handOver" // make a pass that replaces all organisers
	Assign     Action = "assign"   // set the homework
	Start      Action = "start"
	NextRound  Action = "nextRound"
	Pace       Action = "pace" // choose whether rounds wait for the organiser
	Finish     Action = "finish"
	Admit      Action = "admit" // enter a member in the tournament, or again
	Withdraw   Action = "withdraw"
	SetResult  Action = "setResult"
	DeleteRoom Action = "delete"
)

// Values lists the actions.
func (Action) Values() []Action {
	return []Action{
		JoinRoom, Redeem, Leave, Challenge, Decline, Pause, Resume, Report,
		Configure, Lock, Unlock, Rename, Remove, Pair, Reseat, Share, HandOver, Assign,
		Start, NextRound, Pace, Finish, Admit, Withdraw, SetResult, DeleteRoom,
	}
}

// A System is how a tournament is paired.
type System string

// The systems.
const (
	Swiss      System = "swiss"
	RoundRobin System = "roundRobin"
)

// Values lists the systems.
func (System) Values() []System { return []System{Swiss, RoundRobin} }

// A Mark says how a member has done in a task.
type Mark string

// The marks.
const (
	FirstTry Mark = "firstTry" // solved with no wrong move and no hint
	Helped   Mark = "helped"   // solved after either
	Tried    Mark = "tried"    // not solved yet
)

// Values lists the marks.
func (Mark) Values() []Mark { return []Mark{FirstTry, Helped, Tried} }

// A Format is a kind of file that a room gives.
type Format string

// The formats.
const (
	CSV     Format = "csv"     // a tournament's standings
	Records Format = "records" // the finished games
)

// Values lists the formats.
func (Format) Values() []Format { return []Format{CSV, Records} }

// Headings returns the English headings of a CSV file. The last is repeated for each round, with
// its number.
func Headings() []string {
	return []string{"Place", "Name", "Points", "Opponents' points", "Between the tied", "Won", "Drawn", "Lost", "Round"}
}

// roomWellFormed checks a request that names a room.
func (r *Request) roomWellFormed() bool {
	if !isWord(r.Room, 1) || r.Secret != "" && !isSecret(r.Secret) || min(r.Member, r.Other, r.Tournament, r.Number) < 0 {
		return false
	}
	switch r.Type {
	case Enter:
		return r.Pass == "" || isSecret(r.Pass)
	case Export:
		const day = 24 * 60
		return isOneOf(r.Format) && (r.Format == Records || r.Tournament > 0) && r.Zone > -day && r.Zone < day &&
			(len(r.Headings) == 0 || len(r.Headings) == len(Headings()))
	case InRoom:
		return r.Secret != "" && isOneOf(r.Action) && r.actionWellFormed()
	}
	return true
}

func (r *Request) actionWellFormed() bool {
	switch r.Action {
	case JoinRoom, Rename:
		return utf8.RuneCountInString(r.Name) <= MaxName
	case Redeem:
		return isCode(r.Pass) || isSecret(r.Pass)
	case Share, HandOver:
		return isSecret(r.Pass)
	case Configure:
		return r.describesRoom()
	case Assign:
		return len(r.Tasks) <= MaxTasks && !slices.ContainsFunc(r.Tasks, func(task string) bool { return !isTask(task) })
	case Report:
		return isTask(r.Task) && isOneOf(r.Mark)
	case Start:
		return isOneOf(r.System) && r.hasTerms() && r.Tournament > 0 && r.Rounds >= 0 && r.Rounds <= MaxRounds
	case SetResult:
		return isOneOf(r.Result) && r.Result != tournament.Running
	}
	return true
}

func (r *Request) describesRoom() bool {
	return utf8.RuneCountInString(r.Name) <= MaxRoomName && r.hasTerms()
}

// needsName reports whether a request is one in which the name cannot be left out.
func (r *Request) needsName() bool {
	return r.Type == CreateRoom || r.Type == InRoom && (r.Action == JoinRoom || r.Action == Rename || r.Action == Configure)
}

// isTask reports whether text has the form of a task, such as lesson:mills. Only the page knows which there are.
func isTask(text string) bool {
	kind, id, _ := strings.Cut(text, ":")
	return (kind == "puzzle" || kind == "lesson") && isWord(id, 1)
}
