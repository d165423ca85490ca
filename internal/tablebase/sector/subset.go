package sector

import "iter"

var binomials = func() (b [32][32]int32) {
	b[0][0] = 1
	for n := 1; n < len(b); n++ {
		b[n][0] = 1
		for k := 1; k <= n; k++ {
			b[n][k] = b[n-1][k-1] + b[n-1][k]
		}
	}
	return b
}()

// Choose returns the number of ways to pick k of n points.
func Choose(n, k int) int { return int(binomials[n&31][k&31]) }

// Subsets yields the sets of k of the first n points, in ascending order.
func Subsets(n, k int) iter.Seq[Mask] {
	return func(yield func(Mask) bool) {
		if k < 0 {
			return
		}
		for m := Mask(1)<<k - 1; m < 1<<n && yield(m) && m != 0; {
			m = Next(m)
		}
	}
}

// Next returns the least mask above m with as many points.
func Next(m Mask) Mask {
	carried := m + m&-m
	return carried | (m^carried)>>2>>m.First()
}

// Rank returns the number of masks below m with as many points.
func Rank(m Mask) (rank int) {
	for k := 1; m != 0; k, m = k+1, m&(m-1) {
		rank += Choose(m.First(), k)
	}
	return rank
}

// Unrank returns the mask of k points that has the given rank.
func Unrank(rank, k int) (m Mask) {
	for point := MaxPoints - 1; k > 0; point-- {
		if below := Choose(point, k); below <= rank {
			m, rank, k = m|1<<point, rank-below, k-1
		}
	}
	return m
}

// Pack renumbers the points of m that are in free by their place within free.
func Pack(m, free Mask) (packed Mask) {
	for m &= free; m != 0; m &= m - 1 {
		packed |= 1 << (free & (m&-m - 1)).Len()
	}
	return packed
}

// Unpack undoes Pack.
func Unpack(packed, free Mask) (m Mask) {
	for ; packed != 0; packed, free = packed>>1, free&(free-1) {
		m |= free & -free & -(packed & 1)
	}
	return m
}
