package uci

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/morris"
)

// MaxPerftDepth is the deepest count that may be asked for.
const MaxPerftDepth = 64

// Perft writes, for each move of p, the number of sequences of depth moves that
// begin with it, and then their total.
func Perft(ctx context.Context, out io.Writer, p morris.Position, depth int) error {
	if depth < 0 || depth > MaxPerftDepth {
		return fmt.Errorf("depth %d is out of range: want 0 to %d", depth, MaxPerftDepth)
	}
	total, moves := uint64(1), []morris.Move(nil)
	if depth > 0 {
		total, moves = 0, p.Moves()
	}
	slices.SortFunc(moves, func(a, b morris.Move) int { return strings.Compare(a.String(), b.String()) })
	for _, m := range moves {
		nodes := count(ctx, p.After(m), depth-1)
		if err := ctx.Err(); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "%v: %d\n", m, nodes); err != nil {
			return err
		}
		total += nodes
	}
	_, err := fmt.Fprintf(out, "Nodes searched: %d\n", total)
	return err
}

// count is [morris.Position.Perft] in pieces small enough to stop between.
func count(ctx context.Context, p morris.Position, depth int) (nodes uint64) {
	const piece = 4
	if depth <= piece {
		return p.Perft(depth)
	}
	for _, m := range p.Moves() {
		if ctx.Err() == nil {
			nodes += count(ctx, p.After(m), depth-1)
		}
	}
	return nodes
}
