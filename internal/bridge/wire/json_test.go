package wire_test

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"

	"example.com/morris/internal/bridge/wire"
)

func FuzzJSONReadsAsTheLibrarysDoes(f *testing.F) {
	f.Add("", 0.0)
	f.Add("\"a\\b\",\n\x00\x1f\x7f é 🙂 \u2028 \xff]", -1.5e300)
	f.Add(",", 1798882914363.0)
	f.Fuzz(func(t *testing.T, text string, number float64) {
		if math.IsNaN(number) || math.IsInf(number, 0) {
			return
		}
		tree := map[string]any{"text": text, "list": []any{nil, true, number, []any{}, map[string]any{}, map[string]any{text: false}, text}}
		library, _ := json.Marshal(tree)
		var got, want any
		_ = json.Unmarshal(library, &want)
		if err := json.Unmarshal(wire.AppendJSON(nil, tree), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %v (%v), want %v", got, err, want)
		}
	})
}
