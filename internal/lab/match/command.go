package match

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/uci"
)

// A command is the seat of an engine that speaks our protocol.
type command struct {
	*process
	limits engine.Limits
	seeded bool // by the entrant's own options
}

func startEngine(ctx context.Context, words []string, e Entrant) (Seat, error) {
	p, err := start(ctx, words, e.Options)
	if err != nil {
		return nil, err
	}
	if goLimits(e.Limits) == "" {
		e.Limits.Time = defaultTime
	}
	seeded := slices.ContainsFunc(e.Options, func(o string) bool { return strings.HasPrefix(strings.ToLower(o), "seed=") })
	return &command{p, e.Limits, seeded}, nil
}

func (c *command) NewGame(ctx context.Context, rules morris.Rules, seed uint64) error {
	// An engine that lacks an option is taken to play it as usual. The referee
	// keeps a count such as the draw limit, so an engine need not know that.
	usual := maps.Collect(morris.DefaultRules().Options())
	for name, value := range rules.Options() {
		if _, isCount := value.(int); !c.set(name, value) && value != usual[name] && !isCount {
			return fmt.Errorf("engine %s has no options to play %v", c.name, rules)
		}
	}
	if !c.seeded {
		c.set("Seed", seed)
	}
	c.send("ucinewgame")
	return c.sync(ctx)
}

func (c *command) Move(ctx context.Context, game *morris.Game) (string, error) {
	c.send("position %s\ngo %s", uci.FormatGame(game), goLimits(c.limits))
	wait := 10 * time.Minute // a depth or a node count says little about time
	if c.limits.Time > 0 {
		wait = c.limits.Time + answerTimeout
	}
	return c.await(ctx, "bestmove", wait)
}

// goLimits writes limits as a go command does.
func goLimits(l engine.Limits) string {
	var text string
	if l.Time > 0 {
		text += fmt.Sprint(" movetime ", l.Time.Milliseconds())
	}
	if l.Depth > 0 {
		text += fmt.Sprint(" depth ", l.Depth)
	}
	if l.Nodes > 0 {
		text += fmt.Sprint(" nodes ", l.Nodes)
	}
	return strings.TrimSpace(text)
}
