package book

import (
	"cmp"
	"encoding/json"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
)

type object = map[string]any

type move struct {
	From string `json:"from"`
	To   string `json:"to"`
	Take string `json:"take"`
}

// point returns the point that a player would tap first.
func (m move) point() string { return cmp.Or(m.To, m.Take) }

// A view is one as the page gets it, with the fields that a book looks at.
type view struct {
	whole object

	Save, Prompt, Played string
	Moves                int
	Scene                struct {
		Turn         string
		White, Black struct{ Board []string }
		Targets      []struct{ To []string }
		Takeable     []string
		Last         move
		Mills        [][]string
	}
}

func (v *view) UnmarshalJSON(text []byte) error {
	type fields view // It lacks this method.
	return cmp.Or(json.Unmarshal(text, (*fields)(v)), json.Unmarshal(text, &v.whole))
}

// targets returns the points on which a stone may be placed.
func (v view) targets() []string {
	if len(v.Scene.Targets) == 0 {
		return nil
	}
	return v.Scene.Targets[0].To
}

type attempt struct {
	View    view
	Mill    *view
	Refusal string
}

// A caller makes the page's calls. It keeps the first error, and what it returns after one means nothing.
type caller struct {
	calls wire.Calls
	err   error
}

func (c *caller) start(rules morris.Rules, opponent string) (v view) {
	c.call("recent.start", &v, object{
		"save": "", "id": "book", "opponent": opponent, "rules": rules.Name(), "side": "alternate", "clock": "", "serious": false,
	})
	return v
}

func (c *caller) play(v view, m move) (a attempt) {
	c.call("session.act", &a, object{
		"save": v.Save, "who": v.Scene.Turn, "verb": "play", "name": "", "from": m.From, "to": m.To, "take": m.Take,
	})
	if a.View.whole == nil {
		a.View = v
	}
	return a
}

func (c *caller) reply(v view, seed uint32) move {
	var choice struct{ Move move }
	c.call("computer.move", &choice, object{"save": v.Save, "seed": float64(seed), "hurried": false, "doWithout": false})
	return choice.Move
}

func (c *caller) call(name string, output any, input object) {
	answer, err := c.calls.Do(name, input)
	if err == nil {
		text, _ := json.Marshal(answer) // It came over the wire.
		err = json.Unmarshal(text, output)
	}
	if err != nil && c.err == nil {
		c.err = fmt.Errorf("%s: %w", name, err)
	}
}
