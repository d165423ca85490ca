package bridge

import (
	"testing"

	"example.com/morris"
)

func TestReadTyped(t *testing.T) {
	for text, want := range map[string]string{
		"d6":           "d6",
		"D6 - d5 x A1": "d6-d5xa1",
		"Xa1":          "xa1",
		"":             "refused",
		"x":            "refused",
		"d4":           "refused",
		"xd6-d5":       "refused",
		"d6d5":         "d6-d5",
		"g4 g7":        "g4-g7",
		"G4–g7 × a1":   "g4-g7xa1",
		"g4 -> g7":     "g4-g7",
		"g4 g7 a1":     "refused",
	} {
		got := "refused"
		if m, _ := readTyped(typedInput{morris.Nine, text}); m != nil {
			got = m.String()
		}
		if got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func FuzzReadTyped(f *testing.F) {
	f.Add("d6 - d5 x a1")
	f.Add("xa1")
	f.Fuzz(func(t *testing.T, text string) {
		m, _ := readTyped(typedInput{morris.Six, text})
		if m == nil {
			return
		}
		if again, _ := readTyped(typedInput{morris.Six, m.String()}); again == nil || *again != *m {
			t.Errorf("%q reads as %v, which reads as %v", text, m, again)
		}
	})
}
