package main

import (
	"flag"
	"testing"
)

var every = flag.Bool("every", false, "plant every flaw, which takes a minute, and not only the first")

// One player with a flaw. The command measures as many as are wanted.
func TestProgressNamesAPlantedFlawFirst(t *testing.T) {
	planted := flaws[:1]
	if *every {
		planted = flaws
	}
	for _, f := range planted {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			if named := f.firstNamed(soundLevel, 1); named != f.topic {
				t.Errorf("it names %q, want %q", named, f.topic)
			}
		})
	}
}
