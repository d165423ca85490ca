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
	codePrefix  = "code."
	codeVersion = 1
)

// A shortCode is stored under its digits. Only the game knows whether the code is still valid.
type shortCode struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Changed int64  `json:"changed"` // in the server's uptime
}

// reserveCode makes some digits lead to a game. It returns [store.ErrConflict] if they are taken.
func (sv *service) reserveCode(digits, game string, now referee.Now) error {
	value, _ := json.Marshal(shortCode{codeVersion, game, now.Uptime}) // It holds nothing that JSON cannot.
	_, err := sv.store.Write(sv.ctx, codePrefix+digits, value, 0)
	return err
}

// find returns the game of a short code. Only wrong guesses count against the limit. Guesses made
// in parallel can overdraw it, but then the wait is that much longer.
func (c *socket) find(digits string, now referee.Now) (id string, _ protocol.Reason, _ error) {
	if c.visitor.guesses.Tokens() < 1 {
		return "", protocol.TooManyGuesses, nil
	}
	var (
		found shortCode
		g     *referee.Game
	)
	e, err := c.sv.store.Read(c.sv.ctx, codePrefix+digits)
	if err == nil && json.Unmarshal(e.Value, &found) == nil {
		g, _, err = c.sv.readGame(found.Game)
	}
	if err != nil && !errors.Is(err, store.ErrMissing) {
		return "", "", err
	} else if g == nil || !g.HasCode(digits, now) {
		c.visitor.guesses.Reserve()
		return "", protocol.NoCode, nil
	}
	return g.ID, protocol.Done, nil
}

func newCode() string {
	return fmt.Sprintf("%0*d", protocol.CodeDigits, random(int64(math.Pow10(protocol.CodeDigits))))
}

// random returns a number below n that nobody can foresee.
func random(n int64) int64 {
	drawn, _ := rand.Int(rand.Reader, big.NewInt(n)) // The system's source does not fail.
	return drawn.Int64()
}
