package compat

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// A leafCheck says whether a string, number, boolean or null may stand for the release's.
type leafCheck func(released, current any) bool

func sameType(released, current any) bool { return reflect.TypeOf(released) == reflect.TypeOf(current) }

func sameValue(released, current any) bool { return released == current }

// differences lists where current lacks something of released. Further keys pass.
func differences(path string, released, current any, same leafCheck) (found []string) {
	switch released := released.(type) {
	case map[string]any:
		object, _ := current.(map[string]any)
		for key, want := range released {
			if got, ok := object[key]; ok {
				found = append(found, differences(path+"."+key, want, got, same)...)
			} else {
				found = append(found, path+"."+key+" is missing")
			}
		}
		return found
	case []any:
		if list, ok := current.([]any); ok && len(list) == len(released) {
			for i, want := range released {
				found = append(found, differences(fmt.Sprintf("%s[%d]", path, i), want, list[i], same)...)
			}
			return found
		}
	default:
		if same(released, current) {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s is %#v, was %#v", path, current, released)}
}

func jsonLines(t *testing.T, text string) (values []any) {
	t.Helper()
	for _, line := range lines(text) {
		var value any
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%v in %q", err, line)
		}
		values = append(values, value)
	}
	return values
}

func wantJSON(t *testing.T, got, want string, same leafCheck) {
	t.Helper()
	for _, difference := range differences("line", jsonLines(t, want), jsonLines(t, got), same) {
		t.Error(difference)
	}
}

// Each archive has a command line, its input and the release's output. The rules
// decide the values of replay and probe. Those of review may get better.
func TestJSONKeepsItsKeysAndTypes(t *testing.T) {
	t.Parallel()
	for _, path := range fixtures(t, "json/*.txtar") {
		t.Run(path, func(t *testing.T) {
			c := sections(t, path)
			args, same := strings.Fields(c["args"]), sameValue
			if args[0] == "review" {
				same = sameType
			}
			wantJSON(t, run(t, t.TempDir(), c["stdin"], args...).stdout, c["stdout"], same)
		})
	}
}

func TestJSONCheckTellsBreaksFromAdditions(t *testing.T) {
	t.Parallel()
	released := jsonLines(t, `{"moves":[{"plies":1}],"best":null,"notes":[]}`)
	for current, want := range map[string]int{
		`{"moves":[{"plies":2,"new":0}],"best":null,"notes":[],"new":0}`: 0,
		`{"moves":[{"plies":"1"}],"best":null,"notes":[]}`:               1,
		`{"moves":[{}],"best":null,"notes":[]}`:                          1,
		`{"moves":[{"plies":1}],"notes":[]}`:                             1,
		`{"moves":[{"plies":1}],"best":null,"notes":null}`:               1,
	} {
		if got := differences("line", released, jsonLines(t, current), sameType); len(got) != want {
			t.Errorf("%s: found %q, want %d", current, got, want)
		}
	}
}
