package session

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/morris"
)

// The limits of a time control, in seconds.
const (
	MaxBase      = 3 * 60 * 60
	MaxIncrement = 3 * 60
)

// untimedMoves are made before the clocks start: one by each side, which shows that both are there.
const untimedMoves = 2

const lastSecond = 1000 // in milliseconds

// A Clock is a time control, and the milliseconds that each side has left.
type Clock struct {
	// Control is the base time and the increment in seconds, as a record has them: "300+3".
	Control string `json:"control"`

	White int `json:"white"`
	Black int `json:"black"`
}

// NewClock returns the clock at the start of a game, or nil for the empty control.
func NewClock(control string) (*Clock, error) {
	if control == "" {
		return nil, nil
	}
	base, _, err := parseControl(control)
	if err != nil {
		return nil, err
	}
	return &Clock{Control: control, White: base, Black: base}, nil
}

// parseControl returns a control's two times in milliseconds.
func parseControl(control string) (base, increment int, err error) {
	before, after, _ := strings.Cut(control, "+")
	base, _ = strconv.Atoi(before)
	increment, _ = strconv.Atoi(after)
	if control != strconv.Itoa(base)+"+"+strconv.Itoa(increment) || base < 1 || base > MaxBase || increment < 0 || increment > MaxIncrement {
		return 0, 0, fmt.Errorf("bad time control %.24q: want seconds such as 300+3, up to %d+%d", control, MaxBase, MaxIncrement)
	}
	return base * 1000, increment * 1000, nil
}

// Left returns a pointer to the milliseconds that a side has left.
func (c *Clock) Left(side morris.Color) *int {
	if side == morris.White {
		return &c.White
	}
	return &c.Black
}

// Clock returns a copy of the game's clock, or nil if it has none.
func (s *Session) Clock() *Clock {
	if s.clock == (Clock{}) {
		return nil
	}
	return new(s.clock)
}

// SetClock replaces the game's clock with a copy of c, or removes it if c is nil.
func (s *Session) SetClock(c *Clock) error {
	if c == nil {
		s.clock = Clock{}
		return nil
	}
	if _, _, err := parseControl(c.Control); err != nil {
		return err
	}
	if c.White < 0 || c.Black < 0 {
		return fmt.Errorf("bad clock: %d and %d milliseconds are left", c.White, c.Black)
	}
	s.clock = *c
	return nil
}

// Ticking reports whether the time of the side to move is running.
func (s *Session) Ticking() bool {
	return s.clock != Clock{} && s.game.Len() >= untimedMoves && !s.Over()
}

// Spend takes milliseconds from the side to move, if its time is running. A side
// that has none left loses, but a computer keeps its last second: how fast the device is
// must not decide a game. Whoever drives the session measures the time, and
// decides what does not count.
func (s *Session) Spend(millis int) {
	if !s.Ticking() {
		return
	}
	mover := s.Position().Turn()
	left := s.clock.Left(mover)
	most := *left
	if s.mover() == Computer {
		most -= min(most, lastSecond)
	}
	if *left -= min(max(millis, 0), most); *left == 0 && s.mover() != Computer {
		s.concede(morris.WinFor(mover.Opponent()))
	}
}

// OutOfTime reports whether the game was lost on time.
func (s *Session) OutOfTime() bool {
	return s.clock != Clock{} && s.conceded != morris.Unfinished && *s.clock.Left(s.Position().Turn()) == 0
}

// addIncrement adds the increment to the time of the side that has just finished a move.
func (s *Session) addIncrement() {
	if _, increment, err := parseControl(s.clock.Control); err == nil && s.game.Len() > untimedMoves {
		*s.clock.Left(s.Position().Turn().Opponent()) += increment
	}
}
