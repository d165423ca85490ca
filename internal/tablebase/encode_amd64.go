package tablebase

import (
	"math/bits"
	"slices"

	"golang.org/x/sys/cpu"
)

// This is the encoder for AVX2. It gives the tokens of the portable one, but finds the
// contexts of a whole group at once, with a byte for each cell.

var hasVectorPath = cpu.X86.HasAVX2

// lanes is the vector code's working memory. The assembly reads it through go_asm.h.
type lanes struct {
	// For each group of the strip, the cells that need a distance.
	needDistance [maxBlockCells / groupCells]uint64

	// For a quad of groups, the cells that match one and two of the mover's threats, of
	// the other side's, and of its mills.
	matches [3][2][quad]uint64

	// For a group: the class and the stored plies of each neighbour, the feature, and the
	// two parts of a distance's context.
	near, nearPlies [maxNeighbours][groupCells]uint8
	feature         [groupCells]uint8 //nolint:unused // Only the assembly uses it.
	median, rest    [groupCells]uint8

	// What each neighbour's class and the feature add to a token, and then the first token.
	weights [maxNeighbours + 2]uint32

	distances []token
}

// appendStrip appends the tokens of one row of a block.
func (e *encoder) appendStrip(out []token, cols *columnRange, row int, span Span) []token {
	v, s, vector, groups := &e.scratch, &e.strip, cols.forVector(), len(cols.stones)
	first := row*e.contents.RowWords + span.Column/groupCells
	won, lost := e.contents.Won[first:][:groups], e.contents.Lost[first:][:groups]
	hasDistances := e.classes == movingClasses
	if hasDistances {
		copy(s.plies[:span.Columns], e.contents.Plies[row*e.columns+span.Column:])
	}
	classifyVector(v, s, &won[0], &lost[0], groups, hasDistances)

	stride := uint32(e.model.classes.stride())
	v.weights[maxNeighbours], v.weights[maxNeighbours+1] = stride, uint32(e.model.classes.start)
	for n, weight := 0, features*stride; n < maxNeighbours; n, weight = n+1, weight*uint32(e.classes) {
		v.weights[n] = weight
	}

	v.distances, out = v.distances[:0], slices.Grow(out, groups*(1+groupCells))
	previous, loaded := e.mixed(), -1
	for g := range groups {
		at := g * groupCells
		cells := min(groupCells, span.Columns-at)
		all := ^uint64(0) >> (groupCells - cells)
		alike := func(some uint64) bool { return some == 0 || some == all }
		group := e.mixed()
		if alike(won[g]) && alike(lost[g]) && alike(v.needDistance[g]) {
			group = int(s.class[at])
		}
		out, previous = append(out, e.model.groups.token(previous, group)), group
		if group == e.mixed() || v.needDistance[g] != 0 {
			pickVector(&v.near, &s.class[0], vector.picks[g])
		}
		if group == e.mixed() {
			if loaded < 0 {
				e.finder.load(e.codec, row)
			}
			if loaded != g/quad {
				loaded = g / quad
				matchingVector(&v.matches[0], e.finder.moverThreats, &vector.stones[loaded])
				matchingVector(&v.matches[1], e.finder.otherThreats, &vector.stones[loaded])
				matchingVector(&v.matches[2], e.finder.otherMills, &vector.stones[loaded])
			}
			classTokensVector((*[groupCells]token)(out[len(out):][:groupCells]), v, &s.class[at], g%quad)
			out = out[:len(out)+cells]
		}
		if v.needDistance[g] != 0 {
			pickVector(&v.nearPlies, &s.plies[0], vector.picks[g])
			distanceContextsVector(v, &s.class[at])
			v.addDistances(v.needDistance[g], (*[groupCells]class)(s.class[at:]), (*[groupCells]uint8)(s.plies[at:]), e.model.distances)
		}
	}
	return append(out, v.distances...)
}

// addDistances makes the tokens of some cells of a group, whose contexts are found.
func (v *lanes) addDistances(cells uint64, classes *[groupCells]class, stored *[groupCells]uint8, distances section) {
	out := v.distances
	for ; cells != 0; cells &= cells - 1 {
		i := bits.TrailingZeros64(cells) % groupCells
		out = append(out, distances.token(int(v.median[i])*contextsPerMedian+int(v.rest[i]), int(stored[i]^classes[i])))
	}
	v.distances = out
}

// classifyVector sets the strip's classes from its stored plies, and v.needDistance.
//
//go:noescape
func classifyVector(v *lanes, s *strip, won, lost *uint64, groups int, hasDistances bool)

// pickVector sets near to the neighbours' bytes in one of a strip's arrays.
//
//go:noescape
func pickVector(near *[maxNeighbours][groupCells]uint8, array *uint8, picks []pick)

// matchingVector is [matching] for a quad of groups.
//
//go:noescape
func matchingVector(matches *[2][quad]uint64, patterns []pattern, stones *[32][quad]uint64)

// classTokensVector is [strip.classTokens] for one group of the quad in v.matches.
//
//go:noescape
func classTokensVector(out *[groupCells]token, v *lanes, classes *class, group int)

// distanceContextsVector is [strip.distanceContext] for a group. It sets v.median and v.rest.
//
//go:noescape
func distanceContextsVector(v *lanes, classes *class)

// narrowUnchecked is [narrow] without its bounds checks. There must be a token.
//
//go:noescape
func narrowUnchecked(low, width uint64, bounds []uint16, tokens []token) (newLow, newWidth, carry uint64, coded int)
