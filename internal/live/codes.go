package live

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"

	"example.com/morris/internal/live/protocol"
	"example.com/morris/internal/live/referee"
	"example.com/morris/internal/live/store"
)

const (
	codePrefix = "code."

	gameCodeVersion = 1
	roomCodeVersion = 2
)

// A shortCode is stored under its digits. Only its game or room knows whether it is still valid.
type shortCode struct {
	Version int    `json:"version"`
	Game    string `json:"game,omitzero"`
	Room    string `json:"room,omitzero"`
	Changed int64  `json:"changed"` // in the server's uptime
}

// decodeCode returns a code that leads nowhere if it cannot be read.
func decodeCode(value []byte) (code shortCode) {
	if json.Unmarshal(value, &code) != nil {
		return shortCode{}
	}
	return code
}

// reserveCode makes some digits lead to a game or a room. It returns [store.ErrConflict] if they are taken.
func (sv *service) reserveCode(digits string, code shortCode, now referee.Now) error {
	if code.Version, code.Changed = gameCodeVersion, now.Uptime; code.Room != "" {
		code.Version = roomCodeVersion
	}
	value, _ := json.Marshal(code) // It holds nothing that JSON cannot.
	_, err := sv.store.Write(sv.ctx, codePrefix+digits, value, 0)
	return err
}

// find answers with what a short code leads to. Only wrong guesses count against the limit. Guesses
// made in parallel can overdraw it, but then the wait is that much longer.
func (c *socket) find(digits string, reply *protocol.Reply) (protocol.Reason, error) {
	if c.visitor.guesses.Tokens() < 1 {
		return protocol.TooManyGuesses, nil
	}
	e, err := c.sv.store.Read(c.sv.ctx, codePrefix+digits)
	if err == nil {
		err = c.sv.resolve(digits, decodeCode(e.Value), reply)
	}
	if err != nil && !errors.Is(err, store.ErrMissing) {
		return "", err
	} else if reply.Found == "" && reply.FoundRoom == "" {
		c.visitor.guesses.Reserve()
		return protocol.NoCode, nil
	}
	return protocol.Done, nil
}

func (sv *service) resolve(digits string, code shortCode, reply *protocol.Reply) error {
	now, _ := sv.roomNow()
	if code.Game != "" {
		g, _, err := sv.readGame(code.Game)
		if err == nil && g.HasCode(digits, now.Now) {
			reply.Found = g.ID
		}
		return err
	} else if code.Room == "" {
		return nil
	}
	r, err := sv.readRoom(code.Room)
	switch {
	case r == nil:
	case r.Code == digits:
		reply.FoundRoom = r.ID
	case r.HasPlaceCode(digits, now):
		reply.FoundRoom, reply.Code = r.ID, digits
	}
	return err
}

func newCode() string {
	return fmt.Sprintf("%0*d", protocol.CodeDigits, random(int64(math.Pow10(protocol.CodeDigits))))
}

// random returns a number below n that nobody can foresee.
func random(n int64) int64 {
	drawn, _ := rand.Int(rand.Reader, big.NewInt(n)) // The system's source does not fail.
	return drawn.Int64()
}
