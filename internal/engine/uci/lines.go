package uci

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"sync"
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

// An output lets a search and the conversation write at once without mixing their lines.
type output struct {
	mu  sync.Mutex
	w   io.Writer
	err error
}

func (o *output) Write(p []byte) (n int, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.err == nil {
		n, o.err = o.w.Write(p)
	}
	return n, o.err
}

// line writes a line. After an error, failure returns it.
func (o *output) line(format string, args ...any) { _, _ = fmt.Fprintf(o, format+"\n", args...) }

func (o *output) failure() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.err
}
