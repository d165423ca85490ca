package protocol

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"

	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/live/tournament"
)

var update = flag.Bool("update", false, "write web/src/live/protocol.ts")

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// released returns one request of each type, as a page of version 1 sends it.
func released(t testing.TB) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(read(t, "testdata/requests-1.jsonl")), "\n")
}

func TestEveryRequestOfVersion1IsReadWhole(t *testing.T) {
	var found []string
	for _, line := range released(t) {
		r, reason := Parse([]byte(line))
		if again, _ := json.Marshal(r); reason != Done || !sameJSON(string(again), line) {
			t.Errorf("%s\nis read as %s (%s)", line, again, reason)
		}
		found = append(found, string(r.Type), string(r.Action))
	}
	for _, want := range words(Ping.Values(), Start.Values()) {
		if !slices.Contains(found, want) {
			t.Errorf("the fixture has no %s", want)
		}
	}
}

func words(lists ...any) []string {
	return strings.FieldsFunc(fmt.Sprintln(lists...), func(r rune) bool { return strings.ContainsRune("[] \n", r) })
}

func sameJSON(a, b string) bool {
	var x, y any
	return json.Unmarshal([]byte(a), &x) == nil && json.Unmarshal([]byte(b), &y) == nil && cmp.Equal(x, y)
}

func TestABadRequestIsRefusedByItsID(t *testing.T) {
	const invite = `"type":"invite","secret":"0123456789abcdefghijkl","side":"white",`
	const inRoom = `"type":"room","secret":"0123456789abcdefghijkl","room":"a",`
	for fields, want := range map[string]Reason{
		`"type":"ping","later":[1]`:                    Done,
		`"type":"ping","v":2`:                          OtherVersion,
		`"type":{"of":"later"},"v":2`:                  OtherVersion,
		`"type":"ping","v":0`:                          Malformed,
		`"type":"chat"`:                                Malformed,
		`"type":"open","game":"a.>"`:                   Malformed,
		`"type":"open","game":"a b"`:                   Malformed,
		`"type":"open","game":"a","secret":"short"`:    Malformed,
		`"type":"join"`:                                Malformed,
		`"type":"find","code":"1234567"`:               Malformed,
		`"type":"find","code":"1234*678"`:              Malformed,
		`"type":"act","verb":"play"`:                   Malformed,
		`"type":"act","verb":"win","at":1`:             Malformed,
		`"type":"act","verb":"play","at":"1"`:          Malformed,
		`"type":"act","verb":"play","at":1,"left":-1`:  Malformed,
		`"type":"greet","greeting":"anything I like"`:  Malformed,
		invite + `"rules":"six-nofly-50"`:              Done,
		invite + `"rules":"nine-fly-101"`:              Malformed,
		invite + `"rules":"chess"`:                     Malformed,
		invite + `"rules":"nine-fly-50","clock":"0+0"`: Malformed,

		invite + `"rules":"nine-fly-0"`:                Done,
		invite + `"clock":"60+0"`:                      Malformed,
		invite + `"rules":"nine-fly-50","nonce":"a b"`: Malformed,
		`"type":"cancel","game":"a"`:                   Malformed,
		`"type":"follow"`:                              Malformed,

		`"type":"pool","wish":"count"`:              Done,
		`"type":"pool","wish":"seek"`:               Malformed,
		`"type":"pool"`:                             Malformed,
		`"type":"enter","room":"a"`:                 Done,
		`"type":"enter","room":"a.*"`:               Malformed,
		`"type":"room","room":"a","action":"leave"`: Malformed,
		`"type":"export","room":"a","format":"csv"`: Malformed,
		`"type":"export","room":"a","format":"csv","tournament":1,"headings":["one"]`: Malformed,
		inRoom + `"action":"win"`:                                                                     Malformed,
		inRoom + `"action":"join"`:                                                                    BadName,
		inRoom + `"action":"remove","member":-1`:                                                      Malformed,
		inRoom + `"action":"redeem","pass":"1234"`:                                                    Malformed,
		inRoom + `"action":"share","pass":"12345678"`:                                                 Malformed,
		inRoom + `"action":"assign","tasks":["<b>:x"]`:                                                Malformed,
		inRoom + `"action":"setResult","number":1`:                                                    Malformed,
		inRoom + `"action":"setResult","number":1,"result":"2-0"`:                                     Malformed,
		inRoom + `"action":"start","tournament":1,"system":"swiss","rules":"nine-fly-50","rounds":31`: Malformed,

		`"type":"merge","secret":"0123456789abcdefghijkl","secrets":["short"]`: Malformed,

		invite + `"rules":"nine-fly-50","name":"` + strings.Repeat("é", MaxName) + `"`:   Done,
		invite + `"rules":"nine-fly-50","name":"` + strings.Repeat("é", MaxName+1) + `"`: Malformed,
	} {
		if r, got := Parse([]byte(`{"v":1,"id":"x",` + fields + `}`)); got != want || r.ID != "x" || got != Done && !cmp.Equal(r, &Request{ID: "x"}) {
			t.Errorf("%s: got %+v and %q, want %q", fields, r, got, want)
		}
	}
	for _, message := range []string{"", "null", "[]", "{", `{"v":1,"type":"ping"}`, `{"v":1,"id":"<b>","type":"ping"}`,
		`{"v":1,"id":"x","type":"ping"}` + strings.Repeat(" ", MaxRequest)} {
		if r, got := Parse([]byte(message)); got != Malformed || !cmp.Equal(r, &Request{}) {
			t.Errorf("%.40q: got %+v and %q", message, r, got)
		}
	}
}

func TestANameIsOneLineOfWhatCanBeSeen(t *testing.T) {
	for typed, want := range map[string]string{
		"  Anna \n Maria\u00a0": "Anna Maria",
		"<b>Bo</b>":             "<b>Bo</b>",
		"\u202eoB\x00\x1b":      "oB",
		"👩\u200d👧":              "👩\u200d👧",
	} {
		if got := sanitizeName(typed); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestANameThatCannotBeSeenIsRefused(t *testing.T) {
	for name, want := range map[string]Reason{
		"": Done, " ": Done, "x\u200d": Done, "👩": Done, "…": Done, "한": Done,
		"\u200d": BadName, "\u200b": BadName, "\u3164 \u115f\uffa0": BadName, "\u2800": BadName, "\ufe0f\u034f": BadName, "\u0301": BadName,
	} {
		request, _ := json.Marshal(Request{V: Version, ID: "x", Type: Join, Secret: "0123456789abcdefghijkl", Name: name})
		if _, got := Parse(request); got != want {
			t.Errorf("%+q: got %q, want %q", name, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, line := range released(f) {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		r, reason := Parse(message)
		if reason != Done {
			if !cmp.Equal(r, &Request{ID: r.ID}) {
				t.Fatalf("the refused request keeps %+v", r)
			}
			return
		}
		// These become part of a subject in NATS.
		if subject := map[RequestType]string{Open: r.Game, Peek: r.Game, Act: r.Game, Cancel: r.Game, Claim: r.Game, Find: r.Code, Enter: r.Room, InRoom: r.Room, GetHistory: r.Room, Export: r.Room}[r.Type]; strings.ContainsAny(subject, ".*> \t\r\n") {
			t.Fatalf("%q is let through", subject)
		}
		if strings.ContainsFunc(r.Name, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }) {
			t.Fatalf("the name %q is let through", r.Name)
		}
		if clean, _ := json.Marshal(r); len(clean) <= MaxRequest {
			if again, reason := Parse(clean); !cmp.Equal(again, r) {
				t.Fatalf("%+v is read again as %+v (%s)", r, again, reason)
			}
		}
	})
}

func TestTheDocsSpecifyEveryValue(t *testing.T) {
	docs := read(t, "../../../docs/live-protocol.md")
	for _, value := range words(
		Ping.Values(), Answer.Values(), Done.Values(), Over.Values(), White.Values(), Greeting("").Values(), Seek.Values(), Hue("").Values(),
		Animal("").Values(), Start.Values(), Swiss.Values(), Tried.Values(), CSV.Values(), Ruled.Values(), Between.Values(), tournament.Draw.Values(),
	) {
		if !strings.Contains(docs, "`"+value+"`") {
			t.Errorf("docs/live-protocol.md does not have `%s`", value)
		}
	}
}

func TestPageDeclaresTheSameMessages(t *testing.T) {
	const path = "../../../web/src/live/protocol.ts"
	declarations, err := wire.TypeScript(map[string]wire.Calls{"Socket": {"send": wire.Func(func(Request) (Reply, error) { return Reply{}, nil })}})
	if err != nil {
		t.Fatal(err)
	}
	constants := map[string]any{
		"version": Version, "maxName": MaxName, "codeDigits": CodeDigits, "maxSecrets": MaxSecrets, "leisureDays": LeisureDays,
		"poolClock": PoolClock, "maxRoomName": MaxRoomName, "maxRounds": MaxRounds, "maxRoundRobin": MaxRoundRobin, "maxTasks": MaxTasks, "roomDays": RoomDays,
	}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(constants)) {
		lines = append(lines, fmt.Sprintf("export const %s = %#v;\n", name, constants[name]))
	}
	want := "// Code generated by \"go test ./internal/live/protocol -update\". DO NOT EDIT.\n\n" + strings.Join(lines, "") + "\n" + declarations
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(want, read(t, path)); diff != "" {
		t.Errorf("%s is stale: run go test ./internal/live/protocol -update\n%s", path, diff)
	}
}
