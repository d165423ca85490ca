package record

import "example.com/morris"

// A Cursor is the place that a reader has reached in a line of moves.
type Cursor struct {
	Moves      int             // how many of the line's moves come before it
	Ply        int             // of the next move, as in [PlyLabel]
	Last, Next morris.Position // before and after the last of them
}

// Play moves the cursor past m, if that is legal.
func (c *Cursor) Play(m morris.Move) error {
	next, err := c.Next.Play(m)
	if err == nil {
		*c = Cursor{c.Moves + 1, c.Ply + 1, c.Next, next}
	}
	return err
}

// Branch places a variation that is written at c, by the number of its first move, which is 0
// if it has none. The variation replaces the move before it, unless it has the number of the
// next one. Branch returns its After, and a cursor at its start.
func (c Cursor) Branch(number int, black bool) (after int, start Cursor, ok bool) {
	ply := 2 * (number - 1)
	if black {
		ply++
	}
	switch {
	case c.Moves > 0 && (number == 0 || ply == c.Ply-1):
		return c.Moves - 1, Cursor{Ply: c.Ply - 1, Next: c.Last}, true
	case number == 0 || ply == c.Ply:
		return c.Moves, Cursor{Ply: c.Ply, Next: c.Next}, true
	}
	return 0, Cursor{}, false
}
