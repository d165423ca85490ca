package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestPlainLines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		bar := New(&out, "Solving", 2000)
		step := func() { time.Sleep(plainInterval); synctest.Wait() }
		step()
		bar.Skip(1000)
		bar.Add(1)
		step()
		bar.Set(100)
		bar.SetLabel("Writing")
		step()
		bar.Printf("%d sectors", 3)
		bar.Add(700)
		step()
		bar.Close()
		bar.Close()
		step()
		const want = "Solving: 0%\nSolving: 50%, 2 h 47 min left\nWriting: 55%, 2 min left\n3 sectors\nWriting: 90%, 5 s left\n"
		if out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	})
}

func TestQuickWorkIsSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		bar := New(&out, "Solving", 1)
		bar.Add(1)
		bar.Close()
		if out.Len() != 0 {
			t.Errorf("got %q, want nothing", out.String())
		}
	})
}

func TestBarFitsTheTerminalAndIsErased(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		bar := newBar(&out, func() int { return 31 }, "Run", 4)
		bar.Add(1)
		time.Sleep(terminalInterval)
		synctest.Wait()
		bar.Close()
		want := "\rRun [#####---------------] 25%\r" + strings.Repeat(" ", 30) + "\r"
		if out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	})
}
