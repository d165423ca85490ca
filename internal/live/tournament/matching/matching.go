// Package matching pairs the vertices of any graph at the least cost, by Edmonds's blossom method.
//
// Every unpaired vertex is the root of a tree, whose edges are in turn unpaired and paired. Each
// vertex has a price, and a tree may take only an edge that costs exactly the prices of its ends.
// The prices rise until some edge does. An edge between two trees completes a path along which one
// more pair can be made. An edge within a tree closes an odd cycle, a blossom, which from then on
// counts as one vertex. Matching 500 vertices takes some tenths of a second.
package matching

import (
	"math"
	"slices"
)

const (
	// Forbidden is the cost of a pair that must not be made.
	Forbidden = -1

	// Unpaired is the partner of a vertex that has none.
	Unpaired = -1
)

// Cheapest makes as many pairs as it can of n vertices, and of all ways to make that many, it takes
// the cheapest. It returns each vertex's partner. It asks for each cost once, with a < b. The
// costs of n pairs must add up to less than 2^60.
func Cheapest(n int, cost func(a, b int) int64) []int {
	m := &matcher{costs: make([][]int64, n), price: make([]int64, n), partner: make([]int, n), nearest: make([]int, n)}
	for b := range n {
		m.costs[b] = make([]int64, n)
		for a := range b {
			m.costs[a][b] = 2 * cost(a, b) // Doubled, so that half of a slack is whole.
			m.costs[b][a] = m.costs[a][b]
		}
		m.partner[b] = Unpaired
		m.top = append(m.top, &blossom{base: b, vertices: []int{b}})
	}
	for range n / 2 {
		if !m.addPair() {
			break
		}
	}
	return m.partner
}

type matcher struct {
	costs   [][]int64
	price   []int64
	partner []int
	top     []*blossom // the outermost blossom of each vertex

	// nearest has, for each vertex, the outer vertex of another blossom with the least slack, or none.
	// If the two have since come into one blossom, the next nearest is found only when it matters.
	nearest []int
}

const none = -1

// addPair grows the trees until two of them meet, and reports whether they did.
func (m *matcher) addPair() bool {
	for v, b := range m.top {
		b.level, m.nearest[v] = unreached, none
	}
	for v, b := range m.top {
		if m.partner[v] == Unpaired {
			m.makeOuter(b)
		}
	}
	for {
		v, rise := m.nextEvent()
		if v == none {
			return false
		} else if m.top[v].level == outer && m.top[m.nearest[v]] == m.top[v] {
			m.findNearest(v)
			continue
		}
		m.raisePrices(rise)
		switch b, e := m.top[v], (edge{m.nearest[v], v}); b.level {
		case unreached:
			b.level, b.entry = inner, e
			m.makeOuter(m.top[m.partner[b.base]])
		case inner:
			m.expand(b)
		case outer:
			if m.join(e) {
				return true
			}
		}
	}
}

// nextEvent returns the least rise in prices that lets a tree change, and a vertex at which it does.
// Many edges cost the same, so it prefers a root, at which a pair is likeliest to be made.
func (m *matcher) nextEvent() (at int, least int64) {
	at, least = none, math.MaxInt64
	for v, b := range m.top {
		var rise int64
		switch {
		case b.level == inner && b.parts != nil:
			rise = b.price
		case b.level == inner || m.nearest[v] == none:
			continue
		case b.level == outer:
			rise = m.slack(m.nearest[v], v) / 2 // Both of its ends rise.
		default:
			rise = m.slack(m.nearest[v], v)
		}
		if rise < least || rise == least && m.partner[v] == Unpaired {
			at, least = v, rise
		}
	}
	return at, least
}

func (m *matcher) raisePrices(rise int64) {
	for v, b := range m.top {
		m.price[v] += int64(b.level) * rise
		if v == b.base {
			b.price += int64(b.level) * rise
		}
	}
}

func (m *matcher) slack(a, b int) int64 { return m.costs[a][b] - m.price[a] - m.price[b] }

func (m *matcher) makeOuter(b *blossom) {
	b.level = outer
	for _, u := range b.vertices {
		for v := range m.top {
			m.consider(u, v)
		}
	}
}

func (m *matcher) findNearest(v int) {
	m.nearest[v] = none
	for u, b := range m.top {
		if b.level == outer {
			m.consider(u, v)
		}
	}
}

// consider makes the outer vertex u the nearest to v, if it is.
func (m *matcher) consider(u, v int) {
	if m.costs[u][v] >= 0 && m.top[u] != m.top[v] && (m.nearest[v] == none || m.slack(u, v) < m.slack(m.nearest[v], v)) {
		m.nearest[v] = u
	}
}

// join takes an edge between two outer blossoms, and reports whether that made one more pair.
func (m *matcher) join(e edge) bool {
	left, right := m.pathFromRoot(m.top[e.from]), m.pathFromRoot(m.top[e.to])
	if left[0] != right[0] {
		m.flipPath(e)
		m.flipPath(e.reversed())
		return true
	}
	for len(left) > 1 && len(right) > 1 && left[1] == right[1] {
		left, right = left[1:], right[1:]
	}
	m.shrink(left, e, right[1:])
	return false
}

// towardsRoot returns the edge by which a blossom hangs in its tree. That of a root leads to no vertex.
func (m *matcher) towardsRoot(b *blossom) edge {
	if b.level == inner {
		return b.entry.reversed()
	}
	return edge{b.base, m.partner[b.base]}
}

func (m *matcher) pathFromRoot(b *blossom) []*blossom {
	path := []*blossom{b}
	for up := m.towardsRoot(b); up.to != Unpaired; up = m.towardsRoot(m.top[up.to]) {
		path = append(path, m.top[up.to])
	}
	slices.Reverse(path)
	return path
}

// flipPath gives the start of an edge its end as a partner, and pairs the path from there to the
// root the other way.
func (m *matcher) flipPath(e edge) {
	for {
		up := m.towardsRoot(m.top[e.from])
		m.rebase(m.top[e.from], e.from)
		if m.partner[e.from] = e.to; up.to == Unpaired {
			return
		}
		e = m.top[up.to].entry
		m.rebase(m.top[e.to], e.to)
		m.partner[e.to] = e.from
	}
}
