package main

import "testing"

// The browser tests run the real module after the same change.
func TestJoinSegments(t *testing.T) {
	const (
		before = wasmHeader + "\x05\x03\x01\x00\x01" // one page of memory
		after  = "\x00\x02\x01x"                     // a custom section
		two    = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		one    = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	)
	if got, err := joinSegments([]byte(before + two + after)); string(got) != before+one+after {
		t.Errorf("got %q (%v), want %q", got, err, before+one+after)
	}
	for name, module := range map[string]string{
		"no header":         two,
		"cut short":         before + two[:9],
		"a passive segment": before + "\x0b\x04\x01\x01\x01c",
	} {
		if _, err := joinSegments([]byte(module)); err == nil {
			t.Errorf("%s: got no error", name)
		}
	}
}
