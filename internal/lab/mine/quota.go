package mine

import (
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/puzzle"
)

// A bucket is the puzzles of one grade in one phase.
type bucket struct {
	grade   int
	placing bool
}

// Buckets is the number of buckets.
const Buckets = 2 * puzzle.Grades

// A quota says which puzzles a run still wants. A new collection fills every bucket alike.
// An addition to one brings enough of every theme, and otherwise only puzzles of several moves.
type quota struct {
	count int                 // how many puzzles the run is to find
	least map[effect.Kind]int // how many of each theme it must add; empty for a new collection

	// Those found so far.
	all     int
	buckets map[bucket]int
	themes  map[effect.Kind]int
	both    map[themedBucket]int
}

type themedBucket struct {
	bucket
	theme effect.Kind
}

func newQuota(o Options) *quota {
	q := &quota{count: o.Count, least: map[effect.Kind]int{}, buckets: map[bucket]int{}, themes: map[effect.Kind]int{}, both: map[themedBucket]int{}}
	if len(o.Base) == 0 {
		return q
	}
	for _, theme := range puzzle.Themes() {
		q.least[theme] = o.PerTheme
	}
	for _, p := range o.Base {
		q.least[p.Theme()]--
	}
	return q
}

func (q *quota) add(p puzzle.Puzzle) {
	b, theme := bucket{p.Grade, p.Placing()}, p.Theme()
	q.all++
	q.buckets[b]++
	q.themes[theme]++
	q.both[themedBucket{b, theme}]++
}

// In a new collection, a theme may have one more puzzle in each bucket after every gamesPerShare
// games for each bucket. That keeps room for the rare themes, where otherwise nearly every puzzle
// would close or block a mill.
const gamesPerShare = 5

// fewestTurns returns how many moves a puzzle must ask for to be accepted, after so
// many games, or 0 if no more of its kind are wanted.
func (q *quota) fewestTurns(b bucket, theme effect.Kind, games int) int {
	const bucketShare, themeShare = 5, 4 // of an addition, none gets more than one in so many
	switch {
	case len(q.least) == 0:
		if q.buckets[b] < q.count/Buckets && q.both[themedBucket{b, theme}] <= games/(Buckets*gamesPerShare) {
			return 1
		}
	case q.scarce(theme):
		return 1
	case q.all+q.lacking() < q.count && q.buckets[b]*bucketShare < q.count && q.themes[theme]*themeShare < q.count:
		return 2
	}
	return 0
}

// scarce reports whether a theme is worth looking for beside a game's own positions.
func (q *quota) scarce(theme effect.Kind) bool { return q.themes[theme] < q.least[theme] }

// lacking returns how many places are kept for scarce themes.
func (q *quota) lacking() (n int) {
	for theme, least := range q.least {
		n += max(0, least-q.themes[theme])
	}
	return n
}
