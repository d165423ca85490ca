package bridge

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/tablebase"
)

// An availability says whether Perfect can play on this site, or why not.
type availability string

const (
	tablesReady      availability = "ready"
	tablesMissing    availability = "missing"
	tablesNoRanges   availability = "noRanges"
	tablesUnreadable availability = "unreadable"
)

// Values lists the availabilities.
func (availability) Values() []availability {
	return []availability{tablesReady, tablesMissing, tablesNoRanges, tablesUnreadable}
}

// siteTables is the site's tables folder as a [tablebase.Source]. A pack is small,
// and is fetched whole. Of other tables only the blocks that are needed are read.
type siteTables struct {
	fetch Fetch
	mu    sync.Mutex
	packs map[string]tablebase.Source

	// absent holds when each file was last found missing. A line of play asks for the
	// same few again and again.
	absent sync.Map
}

// absence is how long a missing file is not asked for again. It may be solved meanwhile.
const absence = time.Minute

func newSiteTables(fetch Fetch) *siteTables {
	return &siteTables{fetch: fetch, packs: map[string]tablebase.Source{}}
}

func (t *siteTables) ReadAt(name string, p []byte, offset int64) (int, error) {
	for _, rules := range tablebase.Packed() {
		if strings.HasPrefix(name, rules.Name()+"/") {
			pack, err := t.pack(tablebase.PackName(rules))
			if err != nil {
				return 0, err
			}
			return pack.ReadAt(name, p, offset)
		}
	}
	if since, ok := t.absent.Load(name); ok && time.Since(since.(time.Time)) < absence {
		return 0, fs.ErrNotExist
	}
	n, err := t.fetch.ReadAt(name, p, offset)
	if errors.Is(err, fs.ErrNotExist) {
		t.absent.Store(name, time.Now())
	}
	return n, err
}

func (t *siteTables) pack(name string) (tablebase.Source, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.packs[name] != nil {
		return t.packs[name], nil
	}
	data, err := t.fetch(name, 0, 0)
	if err != nil {
		// Every site has its packs, so a missing one is a failure and not an unknown verdict.
		return nil, errors.New(err.Error())
	}
	t.packs[name], err = tablebase.ReadPack(data)
	return t.packs[name], err
}

// A top is who stands above Master for some rules on this site, if anyone does.
type top struct {
	Opponent  *opponent
	Tables    availability
	WhiteWins bool
}

// whiteWins reports whether White is known to force a win from the empty board. A longer
// draw limit cannot hurt the winner.
func whiteWins(r morris.Rules) bool {
	limit := r.DrawLimit
	r.DrawLimit = 0
	return r == morris.Rules{Variant: morris.Twelve, Flying: true} && (limit == 0 || limit >= morris.DefaultDrawLimit)
}

func (c *computer) top(rules morris.Rules) (top, error) {
	t := top{Tables: c.check(rules), WhiteWins: whiteWins(rules)}
	if t.Tables == tablesReady {
		t.Opponent = new(opponent(player.Perfect))
	} else if player.UnbeatablePlays(rules) {
		t.Opponent = new(opponent(player.Unbeatable))
	}
	return t, nil
}

// covers reports whether Perfect can play on from a position.
func (c *computer) covers(in gameAt) (bool, error) {
	game, played, err := in.read()
	return err == nil && (isEndgame(game.PositionAt(played)) || c.check(game.Rules()) == tablesReady), err
}

func (c *computer) check(rules morris.Rules) availability {
	if slices.Contains(tablebase.Packed(), rules) {
		return tablesReady
	}
	switch complete, err := c.tables.Complete(rules); {
	case complete:
		return tablesReady
	case err == nil:
		return tablesMissing
	case errors.Is(err, ErrNoRanges):
		return tablesNoRanges
	default:
		return tablesUnreadable
	}
}
