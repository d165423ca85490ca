package main

import "testing"

// One player with each flaw. The command measures as many as are wanted.
func TestProgressNamesEachPlantedFlawFirst(t *testing.T) {
	for _, f := range flaws {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			if named := f.firstNamed(soundLevel, 1); named != f.topic {
				t.Errorf("it names %q, want %q", named, f.topic)
			}
		})
	}
}
