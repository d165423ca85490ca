package protocol

import "example.com/morris/internal/live/tournament"

// A Room is what all its members, its organisers and its wall know of a room.
type Room struct {
	ID    string `json:"id"`
	Seq   int    `json:"seq"` // grows with every stored change
	Code  string `json:"code"`
	Rules string `json:"rules"` // these two are for games outside tournaments
	Clock string `json:"clock"`

	Closed bool `json:"closed"` // nobody new can join

	Members []Member `json:"members"` // in the order of their joining

	// Games are those that are running, and the others of the tournament's present round.
	Games  []RoomGame `json:"games"`
	Played int        `json:"played"` // how many games the room has in all

	Tournament *Tournament `json:"tournament"` // the latest, if there is one
}

// A Member is somebody who has joined a room.
type Member struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	Here bool   `json:"here,omitzero"`
	Gone bool   `json:"gone,omitzero"` // has left or was removed

	// These count all the member's games in the room.
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// A RoomGame is a game as its room counts it.
type RoomGame struct {
	Number int               `json:"number"`
	ID     string            `json:"id"`
	White  int               `json:"white"`
	Black  int               `json:"black"`
	Result tournament.Result `json:"result"`
	Ending Ending            `json:"ending,omitzero"`
	Round  int               `json:"round,omitzero"` // 0 outside a tournament
	Began  int64             `json:"began"`          // in seconds since 1970
}

// An Ending says what gave a game its result.
type Ending string

// The endings.
const (
	Played Ending = ""
	Absent Ending = "absent" // the loser made no first move
	Left   Ending = "left"   // the loser left the room
	Ruled  Ending = "ruled"  // an organiser set it
)

// Values lists the endings.
func (Ending) Values() []Ending { return []Ending{Played, Absent, Left, Ruled} }

// A Tournament is one of a room's tournaments, as it stands.
type Tournament struct {
	Number int    `json:"number"`
	System System `json:"system"`
	Rules  string `json:"rules"`
	Clock  string `json:"clock"`
	Began  int64  `json:"began"` // in seconds since 1970
	Ended  int64  `json:"ended"` // likewise, or 0
	Manual bool   `json:"manual"`

	Phase  Phase `json:"phase"`
	Round  int   `json:"round"`
	Rounds int   `json:"rounds"` // as planned, which an earlier end leaves as it is
	NextIn int   `json:"nextIn"` // the milliseconds until the next round begins by itself
	Bye    int   `json:"bye"`    // the member who has this round's

	Standings []tournament.Standing `json:"standings"`
	Paused    []int                 `json:"paused"`    // who sit out until they resume
	Withdrawn []int                 `json:"withdrawn"` // who sit out until an organiser admits them
}

// A Phase says how far a tournament has come.
type Phase string

// The phases.
const (
	InRound   Phase = "inRound"
	Between   Phase = "between"
	Finished  Phase = "finished"
	Exhausted Phase = "exhausted" // it has finished early, since no further round could be paired
)

// Values lists the phases.
func (Phase) Values() []Phase { return []Phase{InRound, Between, Finished, Exhausted} }

// A Membership is what one connection is to a room. Anybody who has the room's ID may know its first fields.
type Membership struct {
	Room    string `json:"room"`
	Name    string `json:"name"`
	Closed  bool   `json:"closed"` // this connection cannot join
	Deleted bool   `json:"deleted"`

	Member    int    `json:"member"` // 0 for none
	Organiser bool   `json:"organiser"`
	Sees      bool   `json:"sees"` // it is either, or has the wall's pass
	Wall      string `json:"wall"` // that pass, for an organiser

	Challenges []OpenChallenge `json:"challenges"`
	Homework   []Task          `json:"homework"` // with everybody's marks for an organiser, and else with the member's own
}

// An OpenChallenge is one that has had no answer.
type OpenChallenge struct {
	Member int    `json:"member"` // the other
	Name   string `json:"name"`
	Own    bool   `json:"own"` // it is the other who must answer
}

// A Task is a part of the homework, and the members who have each mark for it.
type Task struct {
	ID       string `json:"id"`
	FirstTry []int  `json:"firstTry"`
	Helped   []int  `json:"helped"`
	Tried    []int  `json:"tried"`
}

// A Board is the position of one of a room's games, for a small picture.
type Board struct {
	Game    string      `json:"game"`
	Seq     int         `json:"seq"`
	Variant string      `json:"variant"`
	Turn    Role        `json:"turn"`
	Last    string      `json:"last"` // the point that a stone last came to
	White   BoardStones `json:"white"`
	Black   BoardStones `json:"black"`
}

// BoardStones are one side's stones.
type BoardStones struct {
	Board []string `json:"board"`
	Hand  int      `json:"hand"`
}

// A History is some of a room's games, the latest first.
type History struct {
	Games      []RoomGame  `json:"games"`
	Boards     []Board     `json:"boards"`
	Tournament *Tournament `json:"tournament"` // the one that was asked for, if any
}
