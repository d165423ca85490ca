package diagram

import (
	"bytes"
	_ "embed"
	"fmt"
	"math"

	"example.com/morris"
)

// blank is a board without lines, 1000 units square, with the shapes of the
// stones and marks. They follow those of the game.
//
//go:embed blank.svg
var blank []byte

func (pic *picture) svg() []byte {
	board := pic.board()
	var out bytes.Buffer
	out.Write(bytes.TrimSuffix(bytes.TrimSpace(blank), []byte("</svg>")))
	put := func(shape string, points morris.Set) {
		for point := range points.All() {
			x, y := centre(board, point)
			fmt.Fprintf(&out, `<use href="#%s" x="%.0f" y="%.0f"/>`, shape, x, y)
		}
	}
	stroke := func(points morris.Set, classes ...string) {
		for _, class := range classes {
			fmt.Fprintf(&out, `<path class=%q d=%q/>`, class, linkPath(board, points))
		}
	}
	stroke(board.Points(), "edge", "strip")
	put("cup", board.Points())
	if pic.mill != 0 {
		stroke(pic.mill, "glow", "gold")
		put("halo", pic.mill)
	}
	put("white", pic.position.Stones(morris.White))
	put("black", pic.position.Stones(morris.Black))
	put("selected", pic.selected)
	put("dot", pic.dots)
	put("threat", pic.threats)
	put("takeable", pic.takeable)
	put("pip", pic.move.To.Set())
	if pic.move.From != morris.NoPoint {
		x0, y0 := centre(board, pic.move.From)
		x1, y1 := centre(board, pic.move.To)
		fmt.Fprintf(&out, `<use href="#arrow" transform="translate(%.0f %.0f) rotate(%.0f)"/>`,
			x1, y1, math.Atan2(y1-y0, x1-x0)*180/math.Pi)
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

// centre returns where a point is drawn.
func centre(b *morris.Board, p morris.Point) (x, y float64) {
	const size, margin = 1000, 116
	file, rank := b.Coordinates(p)
	pitch := float64(size-2*margin) / float64(b.Size()-1)
	return margin + pitch*float64(file), size - margin - pitch*float64(rank)
}

// linkPath returns the SVG path of every link between two of the points.
func linkPath(b *morris.Board, points morris.Set) string {
	var path bytes.Buffer
	for _, link := range b.Links() {
		if link&^points == 0 {
			x0, y0 := centre(b, link.First())
			x1, y1 := centre(b, (link & (link - 1)).First())
			fmt.Fprintf(&path, "M%.0f %.0fL%.0f %.0f", x0, y0, x1, y1)
		}
	}
	return path.String()
}
