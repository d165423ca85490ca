// Package sketch draws a position as text, for a terminal.
package sketch

import (
	"bytes"
	"strings"

	"example.com/morris"
)

// The characters and lines from one file or rank to the next, and the width of
// the ranks' labels.
const (
	fileStep, rankStep = 4, 2
	margin             = 3
)

// Board returns p's board with its coordinates: W and B are stones, and a dot is
// an empty point. Every line ends in a newline.
func Board(p morris.Position) string {
	board := p.Board()
	size := board.Size()
	locate := func(point morris.Point) (x, y int) {
		file, rank := board.Coordinates(point)
		return margin + file*fileStep, (size - 1 - rank) * rankStep
	}
	lines := make([][]byte, size*rankStep)
	for y := range lines {
		lines[y] = bytes.Repeat([]byte{' '}, margin+size*fileStep)
	}

	for point := range board.Points().All() {
		x, y := locate(point)
		for neighbour := range board.Neighbours(point.Set()).All() {
			toX, toY := locate(neighbour)
			drawLink(lines, x, y, toX, toY)
		}
		switch {
		case p.Stones(morris.White).Has(point):
			lines[y][x] = 'W'
		case p.Stones(morris.Black).Has(point):
			lines[y][x] = 'B'
		default:
			lines[y][x] = '.'
		}
		lines[len(lines)-1][x], lines[y][0] = point.String()[0], point.String()[1]
	}

	var text strings.Builder
	for _, line := range lines {
		text.Write(bytes.TrimRight(line, " "))
		text.WriteByte('\n')
	}
	return text.String()
}

// drawLink draws a link that leads to the right or down. Its other end draws the rest.
func drawLink(lines [][]byte, x, y, toX, toY int) {
	switch {
	case toY == y:
		for between := x + 1; between < toX; between++ {
			lines[y][between] = '-'
		}
	case toX == x:
		for between := y + 1; between < toY; between++ {
			lines[between][x] = '|'
		}
	case toY > y && toX > x:
		lines[y+1][(x+toX)/2] = '\\'
	case toY > y:
		lines[y+1][(x+toX)/2] = '/'
	}
}
