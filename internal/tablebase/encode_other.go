//go:build !amd64

package tablebase

const hasVectorPath = false

type (
	lanes       struct{}
	wideStencil struct{}
)

func (*encoder) appendStrip([]token, *stencil, int, Span) []token {
	panic("tablebase: no vector path on this processor")
}

var narrowQuickly = narrow
