// Package protocol holds the JSON messages between a page and the live server.
// docs/live-protocol.md specifies them.
//
// An offline copy of the page may be old, so within a version a field or a value
// may be added, and none may change or go. web/src/live/protocol.ts declares the
// messages for TypeScript. After changing one, write that file again with
//
//	go test ./internal/live/protocol -update
package protocol

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/morris"
	"example.com/morris/internal/session"
)

const (
	// Version is in every message.
	Version = 1

	// MaxRequest is the size of the largest request, in bytes. Real ones are under 300.
	MaxRequest = 4096

	// MaxName is the length of the longest name, in characters.
	MaxName = 24

	// CodeDigits is the length of a short code.
	CodeDigits = 8

	// MaxSecrets is how many secrets one Merge can have.
	MaxSecrets = 50

	// LeisureDays is the wait for a Claim in a game with no clock. It outlasts a short trip.
	LeisureDays = 7
)

// A Request is a message to the server. Its Type says which other fields count.
type Request struct {
	V    int         `json:"v"`
	ID   string      `json:"id"` // comes back in the answer
	Type RequestType `json:"type"`

	Game   string `json:"game,omitzero"`
	Secret string `json:"secret,omitzero"`
	Pass   string `json:"pass,omitzero"`
	Code   string `json:"code,omitzero"`
	Name   string `json:"name,omitzero"`

	Nonce   string   `json:"nonce,omitzero"`   // tells one Invite of a secret from another
	Secrets []string `json:"secrets,omitzero"` // whose seats a Merge gives to Secret
	Since   int64    `json:"since,omitzero"`   // the AsOf of an earlier Follow
	Hidden  bool     `json:"hidden,omitzero"`  // the page that sends a Ping is out of sight

	Rules string `json:"rules,omitzero"`
	Clock string `json:"clock,omitzero"`
	Side  Side   `json:"side,omitzero"`

	Verb session.Verb `json:"verb,omitzero"`
	From string       `json:"from,omitzero"`
	To   string       `json:"to,omitzero"`
	Take string       `json:"take,omitzero"`
	At   int          `json:"at,omitzero"`   // the Seq of the game that the player saw
	Left int          `json:"left,omitzero"` // the milliseconds that the player's clock showed

	Greeting Greeting `json:"greeting,omitzero"`
	Wish     Wish     `json:"wish,omitzero"`

	RoomFields
}

// A RequestType is a type of request.
type RequestType string

// These need no open game.
const (
	Ping   RequestType = "ping"
	Invite RequestType = "invite" // make a game, and take a seat in it
	Find   RequestType = "find"   // the game or room that has a short code
	Peek   RequestType = "peek"   // a game as it stands
	Open   RequestType = "open"   // a game as it stands, and every change to it
	Close  RequestType = "close"  // undo Open
	Follow RequestType = "follow" // a player's games as they stand, and every change to them
	Merge  RequestType = "merge"  // give a player the seats of other secrets
)

// These concern the open game. All but Join need a seat in it. Act, Cancel and Claim may
// name another game instead, with a secret.
const (
	Join    RequestType = "join" // take the free seat, or with a pass the one that it is for
	Act     RequestType = "act"
	Greet   RequestType = "greet"
	GetCode RequestType = "code"   // give the invitation a short code
	Cancel  RequestType = "cancel" // withdraw the invitation
	Carry   RequestType = "carry"  // let one more device take this seat, with a pass
	Claim   RequestType = "claim"  // end a game that the opponent has left
)

// These are for finding somebody to play.
const (
	Pool       RequestType = "pool"       // say what the connection wants of the pool of strangers
	CreateRoom RequestType = "createRoom" // make a room, and be its organiser
	ListRooms  RequestType = "rooms"      // a player's rooms
	Enter      RequestType = "enter"      // a room as it stands, and every change to it
	InRoom     RequestType = "room"       // change a room
	GetHistory RequestType = "history"    // a room's earlier games and tournaments
	Export     RequestType = "export"     // the same as a file
)

// Values lists the types of request.
func (RequestType) Values() []RequestType {
	return []RequestType{
		Ping, Invite, Find, Peek, Open, Join, Act, Greet, GetCode, Cancel, Carry, Close, Follow, Merge, Claim,
		Pool, CreateRoom, ListRooms, Enter, InRoom, GetHistory, Export,
	}
}

// A Side is the colour that a host asks for.
type Side string

// The sides.
const (
	Random Side = "random"
	White  Side = "white"
	Black  Side = "black"
)

// Values lists the sides.
func (Side) Values() []Side { return []Side{Random, White, Black} }

// A Greeting is one of the few things that a player can say. The page has the words.
type Greeting string

// Values lists the greetings.
func (Greeting) Values() []Greeting {
	return []Greeting{"hello", "luck", "goodMove", "oops", "goodGame", "thanks"}
}

// Parse reads a request, and checks the form of every field that counts. A refused
// one has only its ID, if that was sound.
func Parse(message []byte) (*Request, Reason) {
	var r Request
	if len(message) > MaxRequest {
		return &Request{}, Malformed
	}
	err := json.Unmarshal(message, &r) // It reads on past a field of the wrong type.
	if !isWord(r.ID, 1) {
		r.ID = ""
	}
	typed := strings.TrimSpace(r.Name)
	r.Name = sanitizeName(typed)
	for i, heading := range r.Headings {
		r.Headings[i] = sanitizeName(heading)
	}
	switch {
	case r.V != Version && r.V != 0:
		return &Request{ID: r.ID}, OtherVersion
	case err != nil || r.V == 0 || r.ID == "" || !r.wellFormed():
		return &Request{ID: r.ID}, Malformed
	case (typed != "" || r.needsName()) && !strings.ContainsFunc(r.Name, isVisible):
		return &Request{ID: r.ID}, BadName
	}
	return &r, Done
}

const (
	// MaxDrawLimit is the highest draw limit of a live game that has one.
	MaxDrawLimit = 100

	// MaxMoves bounds the size of a game that has none. No game with a limit lasts so long.
	MaxMoves = 4000
)

// NamesGame reports whether a request that would concern the open game concerns Game instead.
func (r *Request) NamesGame() bool {
	return r.Game != "" && (r.Type == Act || r.Type == Cancel || r.Type == Claim)
}

func (r *Request) wellFormed() bool {
	named := utf8.RuneCountInString(r.Name) <= MaxName
	addressed := !r.NamesGame() || isWord(r.Game, 1) && isSecret(r.Secret)
	switch r.Type {
	case Ping, GetCode, Close:
		return true
	case Cancel, Claim:
		return addressed
	case Follow:
		return isSecret(r.Secret) && r.Since >= 0
	case Merge:
		return isSecret(r.Secret) && len(r.Secrets) <= MaxSecrets && !slices.ContainsFunc(r.Secrets, func(s string) bool { return !isSecret(s) })
	case Invite:
		return isSecret(r.Secret) && named && isOneOf(r.Side) && isWord(r.Nonce, 0) && r.hasTerms()
	case Find:
		return isCode(r.Code)
	case Peek, Open:
		return isWord(r.Game, 1) && (r.Secret == "" || isSecret(r.Secret))
	case Join:
		return isSecret(r.Secret) && named && (r.Pass == "" || isSecret(r.Pass))
	case Act:
		return addressed && isOneOf(r.Verb) && r.At > 0 && r.Left >= 0
	case Greet:
		return isOneOf(r.Greeting)
	case Carry:
		return isSecret(r.Pass)
	case Pool:
		return isOneOf(r.Wish) && (r.Wish != Seek || isSecret(r.Secret)) && isWord(r.Game, 0)
	case CreateRoom:
		return isSecret(r.Secret) && isWord(r.Nonce, 0) && r.describesRoom()
	case ListRooms:
		return isSecret(r.Secret)
	case Enter, InRoom, GetHistory, Export:
		return r.roomWellFormed()
	}
	return false
}

func (r *Request) hasTerms() bool {
	rules, rulesErr := morris.ParseRules(r.Rules)
	_, clockErr := session.NewClock(r.Clock)
	return rulesErr == nil && rules.DrawLimit <= MaxDrawLimit && clockErr == nil
}

func isCode(text string) bool {
	return len(text) == CodeDigits && strings.Trim(text, "0123456789") == ""
}

func isOneOf[T interface {
	comparable
	Values() []T
}](value T) bool {
	return slices.Contains(value.Values(), value)
}

// isSecret reports whether text is long enough to hold 128 random bits.
func isSecret(text string) bool { return isWord(text, 22) }

// isWord reports whether text is safe in an address and as part of a subject in NATS.
func isWord(text string, shortest int) bool {
	const longest, alphabet = 64, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
	return len(text) >= shortest && len(text) <= longest && strings.Trim(text, alphabet) == ""
}

// isVisible reports whether a character leaves a mark by itself. Unicode has letters and
// symbols that do not, such as the Hangul fillers and the empty cell of Braille.
func isVisible(r rune) bool {
	const blanks = "\u2800\U00013441\U00013442\U00016FE4\U0001D159\uFFFC"
	return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && !strings.ContainsRune(blanks, r)
}

// sanitizeName returns a name as one line, with nothing unseen that could turn the text around
// it. The two joiners stay, since emoji and some scripts are spelt with them.
func sanitizeName(name string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.IsSpace(r) || unicode.Is(unicode.Join_Control, r) {
			return r
		}
		return -1
	}, name)), " ")
}
