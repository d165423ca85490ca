package bridge

import (
	"cmp"
	"errors"
	"time"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/session"
	"example.com/morris/internal/tablebase"
)

// hurriedNodes limits a search to a few hundredths of a second, for when no worker
// can be started and it must run on the page's own thread.
const hurriedNodes = 60_000

// topThinkingTime is how long Unbeatable and Perfect may weigh moves that are all safe. Their
// results do not depend on it, so a slow device or host need not keep the player waiting.
const topThinkingTime = 500 * time.Millisecond

type (
	thinkInput struct {
		Save      unfinished
		Seed      uint32
		Hurried   bool
		DoWithout bool // an extract could not be fetched
	}

	// A choice is the computer's move, or else the name of the file that it Needs first.
	choice struct {
		Move     morris.Move
		Fallback fallback
		Needs    string
	}

	offerInput struct {
		Save unfinished
		To   morris.Color
	}
)

// A fallback says why a move is not the one that the named opponent would make.
type fallback string

const (
	noFallback  fallback = ""
	searched    fallback = "searched" // Perfect had no table, and searched instead
	unproved    fallback = "unproved" // Unbeatable's strategy had no move, so it searched
	hurried     fallback = "hurried"  // no worker would run
	noKnowledge fallback = "noData"   // Master's data has not arrived
)

func (fallback) Values() []fallback {
	return []fallback{noFallback, searched, unproved, hurried, noKnowledge}
}

// A computer keeps what is costly to make from one call to the next.
type computer struct {
	search        *engine.Engine
	site          *siteTables
	tables        *tablebase.Tables // those of site
	strategyFiles strategyFiles
	extracts      extracts
	knowledge     map[*network.Family]*engine.Knowledge
}

func newComputer(fetch Fetch) *computer {
	site := &siteTables{fetch: fetch, packs: map[string]tablebase.Source{}}
	return &computer{site: site, tables: tablebase.New(site), knowledge: map[*network.Family]*engine.Knowledge{}}
}

// engine returns the engine, which the page's own thread seldom needs at all.
func (c *computer) engine() *engine.Engine {
	if c.search == nil {
		c.search = engine.New(0)
		c.search.Learn(func(v morris.Variant) *engine.Knowledge { return c.knowledge[network.FamilyOf(v)] })
	}
	return c.search
}

// coach takes the game that the positions come from, or nil.
func (c *computer) coach(game *morris.Game) *coach.Coach {
	return &coach.Coach{Engine: c.engine(), Tables: c.tables, Extracts: c.extracts.tables, Game: game}
}

// move asks the computer whose turn it is.
func (c *computer) move(in thinkInput) (choice, error) {
	s := in.Save
	name := player.Name(s.Seats()[s.Position().Turn()].Computer)
	chosen, err := c.choose(name, in)
	if file, ok := errors.AsType[needError](err); ok {
		return choice{Needs: string(file)}, nil
	}
	if err != nil && !chosen.Searched {
		return choice{}, err
	}
	return choice{Move: chosen.Move, Fallback: c.fallbackOf(name, chosen, in, s.Game().Rules().Variant)}, nil
}

func (c *computer) fallbackOf(name player.Name, chosen player.Choice, in thinkInput, v morris.Variant) fallback {
	switch {
	case chosen.Searched && name == player.Unbeatable:
		return unproved
	case chosen.Searched:
		return searched
	case !name.UsesKnowledge() || name.AtTop():
		return noFallback // The lower levels look at fewer nodes anyway, and the top ones stay exact.
	case in.Hurried:
		return hurried
	case c.engine().Knows(v) == nil:
		return noKnowledge
	default:
		return noFallback
	}
}

func (c *computer) choose(name player.Name, in thinkInput) (player.Choice, error) {
	s := in.Save.Session
	limits, sources := engine.Limits{Only: s.Allows}, player.Sources{Tables: c.tables, Strategies: c.strategyFiles.strategies}
	if in.Hurried {
		limits.Nodes, sources.Tables = hurriedNodes, nil // That thread cannot wait for a download.
	}
	if p := s.Position(); name.ReadsTables() && isEndgame(p) {
		if lacking := c.extracts.lacking(p); len(lacking) == 0 {
			sources.Tables = c.extracts.tables
		} else if !in.Hurried && !in.DoWithout && c.availability(p.Rules()) != tablesReady {
			return player.Choice{}, needError(lacking[0])
		}
	}
	if started, most := time.Now(), thinkingTime(s, name); most > 0 {
		limits.Stop = func() bool { return time.Since(started) > most }
	}
	if rules := s.Game().Rules(); name == player.Unbeatable && player.UnbeatablePlays(rules) && sources.StrategyFor(rules) == nil {
		return player.Choice{}, needError(strategyIndex(rules))
	}
	return player.New(name, c.engine(), sources, uint64(in.Seed)).Play(s.Game(), limits)
}

// thinkingTime returns how long a move may be thought about, or 0 for as long as its level
// likes. A computer spends a twentieth of its clock at most.
func thinkingTime(s *session.Session, name player.Name) (most time.Duration) {
	const share = 20
	if name.AtTop() {
		most = topThinkingTime
	}
	if turn := s.Position().Turn(); s.Ticking() && s.Seats()[turn].Kind == session.Computer {
		left := time.Duration(max(*s.Clock().Left(turn), 1)) * time.Millisecond
		return min(left/share, cmp.Or(most, left))
	}
	return most
}

// acceptsDraw answers an offer. It leaves the session as it is.
func (c *computer) acceptsDraw(in offerInput) (bool, error) {
	return c.coach(in.Save.Game()).AcceptsDraw(in.Save.Position(), in.To), nil
}

// An unfinished is the session of a save whose game goes on.
type unfinished struct{ *session.Session }

func unfinishedOf(recent *session.RecentGames) (unfinished, error) {
	if recent.Current().Over() {
		return unfinished{}, morris.ErrGameOver
	}
	return unfinished{recent.Current().Session}, nil
}
