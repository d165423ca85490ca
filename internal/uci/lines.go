package uci

import (
	"bufio"
	"context"
	"io"
)

// MaxLine is the length in bytes of the longest line of the protocol. A game of
// a thousand moves needs under 10,000.
const MaxLine = 1 << 20

// Lines reads lines in the background, until in or ctx ends. A line that is too
// long is cut to a little over MaxLine.
func Lines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		reader := bufio.NewReader(in)
		var line []byte
		for {
			part, more, err := reader.ReadLine()
			if err != nil && len(line) == 0 {
				return
			}
			if len(line) <= MaxLine {
				line = append(line, part...)
			}
			if more {
				continue
			}
			select {
			case lines <- string(line):
				line = line[:0]
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
