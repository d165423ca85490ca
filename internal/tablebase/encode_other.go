//go:build !amd64

package tablebase

const hasVectorPath = false

type (
	lanes         struct{}
	vectorColumns struct{}
)

func (*encoder) appendStrip([]token, *columnRange, int, Span) []token {
	panic("tablebase: no vector path on this processor")
}

var narrowUnchecked = narrow
