package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/perfect"
	"example.com/morris/internal/session"
	"example.com/morris/internal/tablebase"
)

// hurriedNodes bounds a search that must run on the page's own thread, because
// no worker will: a few hundredths of a second.
const hurriedNodes = 60_000

type (
	thinkInput struct {
		Save    string
		Seed    uint32
		Hurried bool
	}

	// A choice is the computer's move, for table.answer.
	choice struct {
		Move     string
		Searched bool // Perfect's tables failed, and Master moved for it
	}
)

// A computer keeps what is costly to make from one call to the next.
type computer struct {
	fetch  Fetch
	search *engine.Engine
	opened map[morris.Rules]*tablebase.Tables
}

func newComputer(fetch Fetch) *computer {
	return &computer{fetch: fetch, opened: map[morris.Rules]*tablebase.Tables{}}
}

func (c *computer) calls() wire.Calls {
	return wire.Calls{
		"computer.move":  wire.Func(c.move),
		"computer.hint":  wire.Func(c.hint),
		"computer.learn": wire.Func(c.learn),
		"tables.check":   wire.Func(c.check),
	}
}

// engine returns the engine, which the page's own thread seldom needs at all.
func (c *computer) engine() *engine.Engine {
	if c.search == nil {
		c.search = engine.New(0)
	}
	return c.search
}

func (c *computer) move(in thinkInput) (choice, error) {
	t, err := loadUnfinished(in.Save)
	if err != nil {
		return choice{}, err
	}
	opponent := t.Settings().Opponent
	if opponent == session.Perfect && !in.Hurried {
		if m, err := c.lookUp(t.Position(), in.Seed); err == nil {
			return choice{Move: m.String()}, nil
		}
	}
	level, err := opponent.Level()
	if err != nil {
		return choice{}, err
	}
	return choice{Move: c.choose(t, level, in).Move.String(), Searched: opponent == session.Perfect}, nil
}

func (c *computer) lookUp(p morris.Position, seed uint32) (morris.Move, error) {
	tables, err := c.tables(p.Rules())
	if err != nil {
		return morris.Move{}, err
	}
	m, _, err := perfect.New(tables, uint64(seed)).Choose(p)
	return m, err
}

// learn takes Master's data.
func (c *computer) learn(data []byte) (struct{}, error) {
	knowledge, err := engine.ParseKnowledge(data)
	if err == nil {
		c.engine().Learn(knowledge)
	}
	return struct{}{}, err
}

func (c *computer) choose(t *session.Table, level engine.Level, in thinkInput) engine.Line {
	var limits engine.Limits
	if in.Hurried {
		limits.Nodes = hurriedNodes
	}
	if step, taking := t.Pending(); taking {
		limits.Only = func(m morris.Move) bool { return m.From == step.From && m.To == step.To }
	}
	c.engine().Reset(uint64(in.Seed))
	return c.engine().Play(t.Position(), level, limits).Line
}

func loadUnfinished(save string) (*session.Table, error) {
	t, err := session.Load(save)
	if err == nil && t.Over() {
		return nil, morris.ErrGameOver
	}
	return t, err
}
