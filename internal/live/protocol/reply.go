package protocol

import "example.com/morris/internal/session"

// A Reply is a message from the server. Its Type says which other fields it has.
type Reply struct {
	V    int       `json:"v"`
	Type ReplyType `json:"type"`

	ID     string `json:"id,omitzero"`
	Reason Reason `json:"reason,omitzero"`
	Found  string `json:"found,omitzero"` // the game of an Invite, a Find or a Paired

	Game *Game `json:"game,omitzero"`

	// The answer to a Follow: the games, the latest first, and the Since for the next one.
	Games []Game `json:"games,omitzero"`
	AsOf  int64  `json:"asOf,omitzero"`

	// Sent is when the message left, in milliseconds by a steady clock of this connection's.
	// It tells a page how old a message is that it reads late.
	Sent int64 `json:"sent,omitzero"`

	From     Role     `json:"from,omitzero"`
	Greeting Greeting `json:"greeting,omitzero"`

	Waiting int `json:"waiting,omitzero"` // how many other players are in the pool

	FoundRoom string `json:"foundRoom,omitzero"` // of a CreateRoom or a Find
	Code      string `json:"code,omitzero"`      // of a Reseat, and of a Find that leads to a member's place

	Room       *Room        `json:"room,omitzero"`
	Membership *Membership  `json:"membership,omitzero"`
	Board      *Board       `json:"board,omitzero"`
	Rooms      []Membership `json:"rooms,omitzero"`

	// The answer to a GetHistory or an Export, and the Number for its next part, or 0 after the last.
	History *History `json:"history,omitzero"`
	Text    string   `json:"text,omitzero"`
	Next    int      `json:"next,omitzero"`
}

// A ReplyType is a type of reply.
type ReplyType string

// The types of reply.
const (
	Answer  ReplyType = "answer"  // to the request with the ID, or to the connection itself
	Update  ReplyType = "update"  // the open game, whole
	Greeted ReplyType = "greeted" // a player of the open game has said something
	Listed  ReplyType = "listed"  // any other game of the player who is followed, whole

	Counted ReplyType = "counted" // the number who wait in the pool has changed
	Paired  ReplyType = "paired"  // the pool has found an opponent

	RoomUpdate       ReplyType = "room" // the room that was entered, whole
	MembershipUpdate ReplyType = "membership"
	BoardUpdate      ReplyType = "board" // one of that room's games
)

// Values lists the types of reply.
func (ReplyType) Values() []ReplyType {
	return []ReplyType{Answer, Update, Greeted, Listed, Counted, Paired, RoomUpdate, MembershipUpdate, BoardUpdate}
}

// A Reason says why a request was refused. It may also be a [session.Refusal].
type Reason string

// The reasons.
const (
	Done Reason = "" // it was not refused, and whatever it changed is on disk

	Malformed    Reason = "malformed"
	OtherVersion Reason = "otherVersion"
	NoGame       Reason = "noGame" // there is none such, it has expired, or none is open
	NoCode       Reason = "noCode"
	NoSeat       Reason = "noSeat" // only a player may do that
	Taken        Reason = "taken"  // no seat is free
	BadPass      Reason = "badPass"
	Stale        Reason = "stale"     // the game has moved on since the player saw it
	BadName      Reason = "badName"   // nothing of it can be seen
	TooSoon      Reason = "tooSoon"   // the opponent has not been away for long enough
	Opponents    Reason = "opponents" // two secrets of a Merge are playing each other

	NoPool       Reason = "noPool" // the server's operator has turned it off
	NoRoom       Reason = "noRoom"
	NotMember    Reason = "notMember" // the sender is none, or the member whom the request names
	NotOrganiser Reason = "notOrganiser"
	Closed       Reason = "closed"
	NameTaken    Reason = "nameTaken"
	Busy         Reason = "busy"     // a member has a game already, or a tournament is running
	TooFew       Reason = "tooFew"   // players for a tournament
	RoomFull     Reason = "roomFull" // one of a room's limits is reached

	TooFast         Reason = "tooFast"
	TooManySockets  Reason = "tooManySockets"
	TooManyGames    Reason = "tooManyGames"
	TooManyGuesses  Reason = "tooManyGuesses"
	TooManyWatchers Reason = "tooManyWatchers"
	TooManyMoves    Reason = "tooManyMoves"
	TooManyRooms    Reason = "tooManyRooms"
	Full            Reason = "full"
)

// Values lists the server's own reasons.
func (Reason) Values() []Reason {
	return []Reason{
		Done, Malformed, OtherVersion, NoGame, NoCode, NoSeat, Taken, BadPass, Stale, BadName, TooSoon, Opponents,
		NoPool, NoRoom, NotMember, NotOrganiser, Closed, NameTaken, Busy, TooFew, RoomFull,
		TooFast, TooManySockets, TooManyGames, TooManyGuesses, TooManyWatchers, TooManyMoves, TooManyRooms, Full,
	}
}

// A Game is all that one connection may know of a game.
type Game struct {
	ID    string `json:"id"`
	Seq   int    `json:"seq"` // grows with every stored change
	Stage Stage  `json:"stage"`
	White Player `json:"white"`
	Black Player `json:"black"`

	// State has the clocks as they stood when it was sent. The mover's goes on after Wait milliseconds.
	State session.State `json:"state"`
	Wait  int           `json:"wait"`

	Next      string `json:"next"`               // the rematch, once it is agreed
	Abandoned bool   `json:"abandoned,omitzero"` // it was ended by a Claim, or for want of a first move

	// StartIn is the milliseconds in which the side to move must make its first move. It is nil if there is no such limit.
	StartIn *int `json:"startIn,omitzero"`

	Hosted bool `json:"hosted,omitzero"` // it is a room's
	Round  int  `json:"round,omitzero"`  // of that room's tournament
	Ruled  bool `json:"ruled,omitzero"`  // it was ended by that room's organiser

	// The rest is for a player, and is empty for a watcher.
	You     Role   `json:"you"`
	Room    string `json:"room,omitzero"`
	Acted   string `json:"acted"` // the ID of the seat's last Act that was carried out
	Code    string `json:"code"`
	CodeFor int    `json:"codeFor"` // in milliseconds

	// ClaimIn is the milliseconds until a Claim is granted, if the opponent stays away. It is
	// nil unless they are away, and to move.
	ClaimIn *int `json:"claimIn,omitzero"`
}

// A Role is the colour that a connection plays, if any.
type Role string

// Watcher is the role of whoever has no seat.
const Watcher Role = ""

// Values lists the roles.
func (Role) Values() []Role { return []Role{Watcher, "white", "black"} }

// A Player is who sits in a seat.
type Player struct {
	Seated bool    `json:"seated"`
	Name   string  `json:"name"`
	Alias  *Alias  `json:"alias,omitzero"` // a stranger's, of which Name is the English
	Here   bool    `json:"here"`           // has the game open, and in sight
	Score  float64 `json:"score"`          // of this game and those that it is a rematch of; a draw counts half
}

// A Stage says how far a game has come.
type Stage string

// The stages.
const (
	Invited   Stage = "invited"
	Cancelled Stage = "cancelled"
	Playing   Stage = "playing"
	Over      Stage = "over"
)

// Values lists the stages.
func (Stage) Values() []Stage { return []Stage{Invited, Cancelled, Playing, Over} }
