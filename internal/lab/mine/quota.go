package mine

import (
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/puzzle"
)

// A quota says which puzzles a run still wants.
type quota interface {
	// fewestTurns returns how many moves a puzzle must ask for to be accepted, after so
	// many games, or 0 if no more of its kind are wanted.
	fewestTurns(b bucket, theme effect.Kind, games int) int

	// scarce reports whether a theme is worth looking for beside a game's own positions.
	scarce(theme effect.Kind) bool

	add(p puzzle.Puzzle)
}

// A bucket is the puzzles of one grade in one phase.
type bucket struct {
	grade   int
	placing bool
}

// Buckets is the number of buckets.
const Buckets = 2 * puzzle.Grades

// A tally counts puzzles.
type tally struct {
	all     int
	buckets map[bucket]int
	themes  map[effect.Kind]int
	both    map[themedBucket]int
}

type themedBucket struct {
	bucket
	theme effect.Kind
}

func newTally() tally {
	return tally{buckets: map[bucket]int{}, themes: map[effect.Kind]int{}, both: map[themedBucket]int{}}
}

func (t *tally) add(p puzzle.Puzzle) {
	b, theme := bucket{p.Grade, p.Placing()}, p.Theme()
	t.all++
	t.buckets[b]++
	t.themes[theme]++
	t.both[themedBucket{b, theme}]++
}

// An evenQuota fills every bucket alike.
type evenQuota struct {
	tally
	perBucket int
}

// A theme may have one more puzzle in each bucket after every gamesPerShare games for each
// bucket. That keeps room for the rare themes, where otherwise nearly every puzzle would
// close or block a mill.
const gamesPerShare = 5

func (e *evenQuota) fewestTurns(b bucket, theme effect.Kind, games int) int {
	if e.buckets[b] < e.perBucket && e.both[themedBucket{b, theme}] <= games/(Buckets*gamesPerShare) {
		return 1
	}
	return 0
}

func (*evenQuota) scarce(effect.Kind) bool { return false }

// A gapQuota adds what an even collection lacks: enough of every theme, and
// otherwise only puzzles of several moves.
type gapQuota struct {
	tally
	count int
	least map[effect.Kind]int // how many of each theme must be added
}

func newGapQuota(base []puzzle.Puzzle, count, perTheme int) *gapQuota {
	g := &gapQuota{tally: newTally(), count: count, least: map[effect.Kind]int{}}
	for _, theme := range puzzle.Themes() {
		g.least[theme] = perTheme
	}
	for _, p := range base {
		g.least[p.Theme()]--
	}
	return g
}

func (g *gapQuota) fewestTurns(b bucket, theme effect.Kind, _ int) int {
	const bucketShare, themeShare = 5, 4 // none gets more than one in so many
	switch {
	case g.scarce(theme):
		return 1
	case g.all+g.lacking() < g.count && g.buckets[b]*bucketShare < g.count && g.themes[theme]*themeShare < g.count:
		return 2
	}
	return 0
}

func (g *gapQuota) scarce(theme effect.Kind) bool { return g.themes[theme] < g.least[theme] }

// lacking returns how many places are kept for scarce themes.
func (g *gapQuota) lacking() (n int) {
	for theme, least := range g.least {
		n += max(0, least-g.themes[theme])
	}
	return n
}
