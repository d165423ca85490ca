package mine

import (
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/puzzle"
)

// A plan says which puzzles a run still wants.
type plan interface {
	// room returns the fewest moves that a puzzle must ask for to be taken, or 0 if
	// there is no room for its kind. The games played so far are a measure of patience.
	room(s shelf, theme effect.Kind, games int) (steps int)

	// scarce reports whether a theme is worth looking for beside a game's own positions.
	scarce(theme effect.Kind) bool

	add(p puzzle.Puzzle)
}

// A shelf is the puzzles of one grade in one phase.
type shelf struct {
	grade   int
	placing bool
}

// Shelves is the number of shelves.
const Shelves = 2 * puzzle.Grades

// A tally counts puzzles.
type tally struct {
	all     int
	shelves map[shelf]int
	themes  map[effect.Kind]int
	both    map[themedShelf]int
}

type themedShelf struct {
	shelf
	theme effect.Kind
}

func newTally() tally {
	return tally{shelves: map[shelf]int{}, themes: map[effect.Kind]int{}, both: map[themedShelf]int{}}
}

func (t *tally) add(p puzzle.Puzzle) {
	s, theme := shelf{p.Grade, p.Placing()}, p.Theme()
	t.all++
	t.shelves[s]++
	t.themes[theme]++
	t.both[themedShelf{s, theme}]++
}

// An evenPlan fills every shelf alike.
type evenPlan struct {
	tally
	perShelf int
}

// patience is how many games for each puzzle are played before one theme may fill
// a whole shelf. Its share grows until then, which keeps room for the rare themes:
// otherwise nearly every puzzle would close or block a mill.
const patience = 5

func (e *evenPlan) room(s shelf, theme effect.Kind, games int) int {
	if e.shelves[s] < e.perShelf && e.both[themedShelf{s, theme}] <= games/(Shelves*patience) {
		return 1
	}
	return 0
}

func (*evenPlan) scarce(effect.Kind) bool { return false }

// A gapPlan adds what an even collection lacks: enough of every theme, and
// otherwise only puzzles of several moves.
type gapPlan struct {
	tally
	count int
	least map[effect.Kind]int // how many of each theme must be added
}

func newGapPlan(base []puzzle.Puzzle, count, perTheme int) *gapPlan {
	g := &gapPlan{tally: newTally(), count: count, least: map[effect.Kind]int{}}
	for _, theme := range puzzle.Themes() {
		g.least[theme] = perTheme
	}
	for _, p := range base {
		g.least[p.Theme()]--
	}
	return g
}

func (g *gapPlan) room(s shelf, theme effect.Kind, _ int) int {
	const shelfShare, themeShare = 5, 4 // none gets more than one in so many
	switch {
	case g.scarce(theme):
		return 1
	case g.all+g.lacking() < g.count && g.shelves[s]*shelfShare < g.count && g.themes[theme]*themeShare < g.count:
		return 2
	}
	return 0
}

func (g *gapPlan) scarce(theme effect.Kind) bool { return g.themes[theme] < g.least[theme] }

// lacking returns how many places are kept for scarce themes.
func (g *gapPlan) lacking() (n int) {
	for theme, least := range g.least {
		n += max(0, least-g.themes[theme])
	}
	return n
}
