package bridge

import "example.com/morris/internal/bridge/wire"

func (c *computer) drawCalls() wire.Calls {
	return wire.Calls{"computer.acceptsDraw": wire.Func(c.acceptsDraw)}
}

// acceptsDraw answers the player's offer. It leaves the table as it is.
func (c *computer) acceptsDraw(save string) (bool, error) {
	t, err := loadUnfinished(save)
	if err != nil {
		return false, err
	}
	p := t.Position()
	return c.coach(p.Rules()).AcceptsDraw(p, t.View().You.Opponent()), nil
}
