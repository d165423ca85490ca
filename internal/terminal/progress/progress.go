// Package progress shows how far long work has come and how long is left: as a
// bar on a terminal, and as a plain line now and then anywhere else.
package progress

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

// How often the progress is shown. Work that ends sooner shows none.
const (
	terminalInterval = 200 * time.Millisecond
	plainInterval    = 5 * time.Second
)

// A Bar reports on one piece of work. Its methods are safe for concurrent use.
type Bar struct {
	done atomic.Int64
	stop func()

	mu      sync.Mutex
	w       io.Writer
	columns func() int // nil unless w is a terminal
	label   string
	total   int64
	skipped int64
	start   time.Time
	drawn   int // the width of the bar now on the screen
}

// New starts to report on work of total units, which should each take about
// the same time. The caller must call [Bar.Close].
func New(w io.Writer, label string, total int64) *Bar {
	return newBar(w, terminalColumns(w), label, total)
}

func terminalColumns(w io.Writer) func() int {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return nil
	}
	return func() int {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			return columns
		}
		return 80
	}
}

func newBar(w io.Writer, columns func() int, label string, total int64) *Bar {
	b := &Bar{w: w, columns: columns, label: label, total: total, start: time.Now()}
	interval := plainInterval
	if columns != nil {
		interval = terminalInterval
	}
	closing := make(chan struct{})
	b.stop = sync.OnceFunc(func() { closing <- struct{}{} }) // It waits for a report under way.
	go func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				b.show()
			case <-closing:
				return
			}
		}
	}()
	return b
}

// Add counts n more units as done. It is one atomic addition.
func (b *Bar) Add(n int64) { b.done.Add(n) }

// Set says how many units this run has done in all.
func (b *Bar) Set(done int64) { b.done.Store(done) }

// Skip counts n units that an earlier run did, and that therefore say nothing
// about the speed of this one.
func (b *Bar) Skip(n int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.skipped += n
}

// SetLabel changes the words before the bar.
func (b *Bar) SetLabel(label string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.label = label
}

// Printf writes a line that stays, above the bar.
func (b *Bar) Printf(format string, args ...any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.erase()
	fmt.Fprintln(b.w, fmt.Sprintf(format, args...))
}

// Close stops the reports and takes the bar off the screen. It may be called
// more than once.
func (b *Bar) Close() {
	b.stop()
	b.mu.Lock()
	defer b.mu.Unlock()
	b.erase()
}

func (b *Bar) erase() {
	if b.drawn > 0 {
		fmt.Fprintf(b.w, "\r%*s\r", b.drawn, "")
		b.drawn = 0
	}
}

func (b *Bar) show() {
	b.mu.Lock()
	defer b.mu.Unlock()
	done := b.done.Load()
	share := min(float64(done+b.skipped)/float64(max(b.total, 1)), 1)
	figures := fmt.Sprintf("%d%%", int(share*100))
	if rest := b.total - b.skipped - done; done > 0 && rest > 0 {
		figures += ", " + roughly(time.Since(b.start).Seconds()*float64(rest)/float64(done)) + " left"
	}
	if b.columns == nil {
		fmt.Fprintf(b.w, "%s: %s\n", b.label, figures)
		return
	}
	const cells = 20
	full := int(share * cells)
	line := fmt.Sprintf("%s [%s%s] %s", b.label, strings.Repeat("#", full), strings.Repeat("-", cells-full), figures)
	// A line that wrapped could not be drawn over.
	b.drawn = b.columns() - 1
	fmt.Fprintf(b.w, "\r%-*.*s", b.drawn, b.drawn, line)
}

// roughly writes an estimate with no more precision than it deserves.
func roughly(seconds float64) string {
	switch minutes := int64(seconds/60 + 0.5); {
	case seconds < 90:
		return fmt.Sprintf("%.0f s", max(seconds, 1))
	case minutes < 90:
		return fmt.Sprintf("%d min", minutes)
	default:
		return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
	}
}
