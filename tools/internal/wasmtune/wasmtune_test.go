package wasmtune

import "testing"

// The browser tests and the engine's bench run real modules after the same changes.
func TestJoinSegments(t *testing.T) {
	const (
		before = wasmHeader + "\x05\x03\x01\x00\x01" // one page of memory
		after  = "\x00\x02\x01x"                     // a custom section
		two    = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
		one    = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	)
	if got, err := Tune([]byte(before + two + after)); string(got) != before+one+after {
		t.Errorf("got %q (%v), want %q", got, err, before+one+after)
	}
	for name, module := range map[string]string{
		"no header":         two,
		"cut short":         before + two[:9],
		"a passive segment": before + "\x0b\x04\x01\x01\x01c",
	} {
		if _, err := Tune([]byte(module)); err == nil {
			t.Errorf("%s: got no error", name)
		}
	}
}

// function returns a module whose one function has the given code and no locals.
func function(code string) []byte {
	body := appendSized([]byte{1}, []byte("\x00"+code+"\x0b"))
	return appendSized([]byte(wasmHeader+"\x0a"), body)
}

const (
	// Three parts. The table sends the numbers 0 and 1 to the first, 2 to the second, and the rest to the third.
	dispatch = "\x03\x40" + "\x02\x40\x02\x40\x02\x40" + "\x20\x00" + "\x0e\x03\x00\x00\x01\x02" + end
	end      = "\x0b"
	ifTrue   = "\x20\x01\x04\x40"
)

func jump(part, depth byte) string {
	return string([]byte{opI32Const, part, opLocalSet, 0, opBr, depth})
}

func TestShortenJumps(t *testing.T) {
	for name, c := range map[string]struct{ parts, want string }{
		"to the next part":  {jump(2, 2) + end + end, "\x0c\x00" + end + end},
		"over a part":       {jump(3, 2) + end + end, "\x0c\x01" + end + end},
		"from a later part": {end + jump(9, 1) + end, end + "\x0c\x00" + end},
		"on a condition":    {ifTrue + jump(3, 3) + end + end + end, "\x20\x01\x0d\x01" + end + end},
		"backwards":         {end + jump(0, 1) + end, end + jump(0, 1) + end},
		"to its own part":   {end + jump(2, 1) + end, end + jump(2, 1) + end},
		"not to the loop":   {jump(3, 3) + end + end, jump(3, 3) + end + end},
	} {
		got, err := Tune(function(dispatch + c.parts + end))
		if want := function(dispatch + c.want + end); string(got) != string(want) {
			t.Errorf("%s: got %q (%v), want %q", name, got, err, want)
		}
	}
	if _, err := Tune(function("\xfd\x00")); err == nil {
		t.Error("an unknown opcode was passed over")
	}
}

func TestFoldOffsets(t *testing.T) {
	address := func(constant string) string { return "\x20\x01\xad\x42" + constant + "\x7c\xa7" }
	const load, store = "\x29\x03\x08", "\x37\x03\x08" // each with an offset of 8
	for name, c := range map[string]struct{ code, want string }{
		"a load":            {address("\xf8\x00") + load, "\x20\x01\x29\x03\x80\x01"},
		"a negative offset": {address("\x78") + load, address("\x78") + load},
		"a huge offset":     {address("\x80\x80\x80\x80\x10") + load, address("\x80\x80\x80\x80\x10") + load},
		"a stored value":    {address("\x10") + store, address("\x10") + store},
	} {
		if got, err := Tune(function(c.code)); string(got) != string(function(c.want)) {
			t.Errorf("%s: got %q (%v), want %q", name, got, err, function(c.want))
		}
	}
}

func FuzzTune(f *testing.F) {
	f.Add(function(dispatch + ifTrue + jump(3, 3) + end + end + end + end))
	f.Fuzz(func(t *testing.T, module []byte) {
		if tuned, err := Tune(module); err == nil {
			if _, err := Tune(tuned); err != nil {
				t.Errorf("the result does not read: %v", err)
			}
		}
	})
}
