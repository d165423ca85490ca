package wire_test

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
)

type mood string

func (mood) Values() []mood { return []mood{"calm", "bold"} }

type sample struct {
	Mood    mood
	Count   int
	PV      []string
	Color   *morris.Color
	Variant morris.Variant
	Data    []byte
}

type board struct {
	First  morris.Point
	Points morris.Set
}

var calls = wire.Calls{
	"echo": wire.Func(func(s sample) (sample, error) { return s, nil }),
	"mill": wire.Func(func(v morris.Variant) (board, error) {
		return board{v.Board().Points().First(), v.Board().Mills()[0]}, nil
	}),
}

func tree() map[string]any {
	return map[string]any{
		"mood": "bold", "count": 3.0, "pv": []any{"d6"}, "color": "black", "variant": "six", "data": []byte{1},
	}
}

func TestValuesCrossBothWays(t *testing.T) {
	withoutColor := tree()
	withoutColor["color"] = nil
	for _, c := range []struct {
		name        string
		input, want any
	}{
		{"echo", tree(), tree()},
		{"echo", withoutColor, withoutColor},
		{"mill", "six", map[string]any{"first": "a5", "points": []any{"a5", "c5", "e5"}}},
	} {
		got, err := calls.Do(c.name, c.input)
		if diff := cmp.Diff(c.want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", c.name, err, diff)
		}
	}
}

func TestBadInputNamesItsField(t *testing.T) {
	for field, value := range map[string]any{
		"mood": nil, "count": "3", "pv": []any{true}, "color": "red", "variant": []any{}, "data": "bytes",
	} {
		input := tree()
		input[field] = value
		if _, err := calls.Do("echo", input); err == nil || !strings.Contains(err.Error(), field+": ") {
			t.Errorf("%s = %v: got %v", field, value, err)
		}
	}
	if _, err := calls.Do("missing", nil); err == nil {
		t.Error("an unknown call was accepted")
	}
}

func TestThePageSendsWhatAParserReads(t *testing.T) {
	path := wire.Func(func(in struct{ Address *url.URL }) (string, error) { return in.Address.Path, nil })
	parsing := wire.Calls{"path": path}.Parsing(wire.Func(url.Parse))
	if got, err := parsing.Do("path", map[string]any{"address": "/play?x"}); got != "/play" || err != nil {
		t.Errorf("got %v with error %v", got, err)
	}
	_, err := parsing.Do("path", map[string]any{"address": ":"})
	if !errors.As(err, new(*url.Error)) {
		t.Errorf("the parser's error is lost in %v", err)
	}
	if _, err := parsing.Do("path", map[string]any{}); err == nil {
		t.Error("a missing address is accepted")
	}
	if got, err := wire.TypeScript(map[string]wire.Calls{"Calls": parsing}); err != nil || !strings.Contains(got, "{ address: string }") {
		t.Errorf("got error %v with\n%s", err, got)
	}
}

func TestTypeScript(t *testing.T) {
	got, err := wire.TypeScript(map[string]wire.Calls{"Calls": calls})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`"mill": { input: Variant; output: Board };`,
		`export const moodValues = ["calm", "bold"] as const;`,
		"interface Sample {\n  mood: Mood;\n  count: number;\n  pv: string[];\n  color: Color | null;\n",
		"points: Point[];",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestTwoTypesMayNotShareAName(t *testing.T) {
	type Move struct{ Text string }
	clash := wire.Calls{"clash": wire.Func(func(Move) (morris.Move, error) { return morris.Move{}, nil })}
	if _, err := wire.TypeScript(map[string]wire.Calls{"Calls": clash}); err == nil {
		t.Error("both were declared")
	}
}

func TestAFieldMayNotHaveAnotherNameInJSON(t *testing.T) {
	type Row struct {
		Player int `json:"member,omitzero"`
	}
	renamed := wire.Calls{"row": wire.Func(func(int) (Row, error) { return Row{}, nil })}
	if _, err := wire.TypeScript(map[string]wire.Calls{"Calls": renamed}); err == nil {
		t.Error("it was declared under a name that it does not have")
	}
}
