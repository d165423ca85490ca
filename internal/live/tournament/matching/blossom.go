package matching

import "slices"

type edge struct{ from, to int }

func (e edge) reversed() edge { return edge{e.to, e.from} }

// A level says where in a tree a blossom is. It is also the direction in which its prices move.
type level int

const (
	inner     level = -1 // at an odd distance from the root
	unreached level = 0
	outer     level = 1
)

// A blossom is one vertex, or an odd cycle of smaller blossoms. All its vertices but the base are
// paired within it.
type blossom struct {
	base     int
	vertices []int
	price    int64

	parts []*blossom // around the cycle, from the one with the base; nil for a vertex
	links []edge     // from each part to the next; the odd ones are pairs

	level level
	entry edge // by which its tree reached an inner blossom
}

func (b *blossom) partWith(v int) int {
	return slices.IndexFunc(b.parts, func(part *blossom) bool { return slices.Contains(part.vertices, v) })
}

// shrink makes a blossom of two paths down a tree, and the edge between their ends. The left path
// begins with the blossom at which they fork.
func (m *matcher) shrink(left []*blossom, between edge, right []*blossom) {
	b := &blossom{base: left[0].base, parts: slices.Clone(left), level: outer}
	for _, part := range left[1:] {
		b.links = append(b.links, m.towardsRoot(part).reversed())
	}
	b.links = append(b.links, between)
	for _, part := range slices.Backward(right) {
		b.parts, b.links = append(b.parts, part), append(b.links, m.towardsRoot(part))
	}
	for _, part := range b.parts {
		b.vertices = append(b.vertices, part.vertices...)
	}
	m.setTop(b)
	for _, part := range b.parts {
		if part.level == inner {
			m.makeOuter(part)
		}
	}
}

func (m *matcher) setTop(b *blossom) {
	for _, v := range b.vertices {
		m.top[v] = b
	}
}

// expand takes an inner blossom apart. The tree keeps the even way round from its entry to its base.
func (m *matcher) expand(b *blossom) {
	for _, part := range b.parts {
		part.level = unreached
		m.setTop(part)
	}
	at, entry := b.partWith(b.entry.to), b.entry
	for {
		if b.parts[at].level, b.parts[at].entry = inner, entry; at == 0 {
			return
		}
		if at%2 == 0 {
			m.makeOuter(b.parts[at-1])
			at, entry = at-2, b.links[at-2].reversed()
		} else {
			m.makeOuter(b.parts[at+1])
			at, entry = (at+2)%len(b.parts), b.links[at+1]
		}
	}
}

// rebase pairs all vertices of a blossom but v within it.
func (m *matcher) rebase(b *blossom, v int) {
	if b.parts == nil {
		return
	}
	first := b.partWith(v)
	b.base = v
	b.parts, b.links = slices.Concat(b.parts[first:], b.parts[:first]), slices.Concat(b.links[first:], b.links[:first])
	m.rebase(b.parts[0], v)
	for i := 1; i < len(b.parts); i += 2 {
		link := b.links[i]
		m.rebase(b.parts[i], link.from)
		m.rebase(b.parts[i+1], link.to)
		m.partner[link.from], m.partner[link.to] = link.to, link.from
	}
}
