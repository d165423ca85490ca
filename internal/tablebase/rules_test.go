package tablebase

import (
	"errors"
	"slices"
	"testing"

	"example.com/morris"
)

func TestAHeaderNamesItsRulesInTheLowestVersion(t *testing.T) {
	for _, rules := range slices.Concat(Packed(), Large()) {
		want := uint16(1)
		if rules.TakeFromMills || rules.Variant == morris.Morabaraba {
			want = 2
		}
		b := (&Header{Rules: rules, Size: headerSize}).appendTo(nil)
		if h, err := parseHeader(b); err != nil || h.Rules != rules || le.Uint16(b[8:]) != want {
			t.Errorf("%v comes back as %v from version %d (%v)", rules, h.Rules, le.Uint16(b[8:]), err)
		}
	}
}

func TestAHeaderOfUnknownRulesIsNotNineMens(t *testing.T) {
	for at, value := range map[int]byte{10: 11, 11: 2, 13: 255} {
		b := (&Header{Rules: morris.DefaultRules(), Size: headerSize}).appendTo(nil)
		b[at] = value
		le.PutUint32(b[headerSize-4:], checksum(0, b[:headerSize-4]))
		if h, err := parseHeader(b); !errors.Is(err, ErrForeign) {
			t.Errorf("with %d in byte %d: got %v (%v)", value, at, h.Rules, err)
		}
	}
}
