package tablebase

import (
	"errors"
	"testing"

	"example.com/morris"
)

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
