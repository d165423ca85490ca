package protocol

import "example.com/morris/internal/session"

// A Reply is a message from the server. Its Type says which other fields it has.
type Reply struct {
	V    int  `json:"v"`
	Type Tell `json:"type"`

	ID     string `json:"id,omitzero"`
	Reason Reason `json:"reason,omitzero"`
	Found  string `json:"found,omitzero"` // the game of an Invite or a Find

	Game *Game `json:"game,omitzero"`

	From     Role     `json:"from,omitzero"`
	Greeting Greeting `json:"greeting,omitzero"`
}

// A Tell is a type of reply.
type Tell string

// The types of reply.
const (
	Answer  Tell = "answer"  // to the request with the ID, or to the connection itself
	Update  Tell = "update"  // the open game, whole
	Greeted Tell = "greeted" // a player of the open game has said something
)

// Values lists the types of reply.
func (Tell) Values() []Tell { return []Tell{Answer, Update, Greeted} }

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
	Stale        Reason = "stale" // the game has moved on since the player saw it

	TooFast         Reason = "tooFast"
	TooManySockets  Reason = "tooManySockets"
	TooManyGames    Reason = "tooManyGames"
	TooManyGuesses  Reason = "tooManyGuesses"
	TooManyWatchers Reason = "tooManyWatchers"
	Full            Reason = "full"
)

// Values lists the server's own reasons.
func (Reason) Values() []Reason {
	return []Reason{
		Done, Malformed, OtherVersion, NoGame, NoCode, NoSeat, Taken, BadPass, Stale,
		TooFast, TooManySockets, TooManyGames, TooManyGuesses, TooManyWatchers, Full,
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

	Next string `json:"next"` // the rematch, once it is agreed

	// The rest is for a player, and is empty for a watcher.
	You     Role   `json:"you"`
	Acted   string `json:"acted"` // the ID of the seat's last Act that was carried out
	Code    string `json:"code"`
	CodeFor int    `json:"codeFor"` // in milliseconds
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
	Here   bool    `json:"here"`  // has the game open
	Score  float64 `json:"score"` // of this game and those that it is a rematch of; a draw counts half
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
