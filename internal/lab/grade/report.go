package grade

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"time"
)

// A Report counts the positions in which something happened, in all and by group.
type Report struct {
	title       string
	all         share
	groups      map[string]share
	timePerMove time.Duration
}

type share struct{ hits, tries int }

func (s share) with(hit bool) share {
	if hit {
		s.hits++
	}
	s.tries++
	return s
}

// String gives the share with Wilson's 95% interval, which holds near 0 and 100%.
func (s share) String() string {
	const z = 1.96
	hits, tries := float64(s.hits), float64(s.tries)
	centre := (hits + z*z/2) / (tries + z*z)
	margin := z * math.Sqrt(hits*(tries-hits)/tries+z*z/4) / (tries + z*z)
	return fmt.Sprintf("%d of %d, %.1f%% (%.1f to %.1f)", s.hits, s.tries, 100*hits/tries, 100*max(0, centre-margin), 100*(centre+margin))
}

func (r *Report) add(hit bool, groups ...string) {
	r.all = r.all.with(hit)
	for _, name := range groups {
		r.groups[name] = r.groups[name].with(hit)
	}
}

// String writes the report, a line for each figure.
func (r *Report) String() string {
	text := fmt.Appendf(nil, "%s: %v\n", r.title, r.all)
	for _, name := range slices.Sorted(maps.Keys(r.groups)) {
		text = fmt.Appendf(text, "  %s: %v\n", name, r.groups[name])
	}
	return string(fmt.Appendf(text, "Time a move: %.1f ms\n", r.timePerMove.Seconds()*1000))
}
