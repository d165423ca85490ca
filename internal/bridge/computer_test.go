package bridge_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/bridge"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/session"
	"example.com/morris/internal/tablebase/local"
)

type object = map[string]any

func do(t *testing.T, calls wire.Calls, name string, input any) any {
	t.Helper()
	output, err := calls.Do(name, input)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return output
}

// seat returns the save of a game in which the computer has White.
func seat(t *testing.T, opponent, position string) string {
	t.Helper()
	start, err := morris.DefaultRules().ParsePosition(position)
	if err != nil {
		t.Fatal(err)
	}
	var shelf session.Shelf
	shelf.Practise("first", morris.NewGame(start), session.Facing(morris.Black, session.Seat{Kind: session.Computer, Computer: opponent}))
	return shelf.Save()
}

func failWith(err error) bridge.Fetch {
	return func(string, int64, int) ([]byte, error) { return nil, err }
}

func TestPerfectSearchesOnlyWhenItsTablesFail(t *testing.T) {
	fetches, offline := 0, true
	calls := bridge.Calls(func(name string, _ int64, _ int) ([]byte, error) {
		if fetches++; offline {
			return nil, errors.New("offline")
		}
		return fs.ReadFile(local.Packs, name)
	})
	const win = "WW./.../...W/.B./BB. w 0 0 0"
	input := object{"save": seat(t, "perfect", win), "seed": 1.0, "hurried": false}
	for _, offline = range []bool{true, false, false} {
		choice := do(t, calls, "computer.move", input).(object)
		if choice["move"].(object)["to"] != "e5" || (choice["shortfall"] == "searched") != offline {
			t.Errorf("offline %t: got %v", offline, choice)
		}
	}
	if fetches != 2 {
		t.Errorf("the pack was asked for %d times, want once more after the failure", fetches)
	}
}

func TestCheckSaysWhyPerfectCannotPlay(t *testing.T) {
	for want, fetch := range map[string]bridge.Fetch{
		"missing":    failWith(fs.ErrNotExist),
		"noRanges":   failWith(bridge.ErrNoRanges),
		"unreadable": func(string, int64, int) ([]byte, error) { return []byte("<!doctype html>"), nil },
	} {
		if got := do(t, bridge.Calls(fetch), "tables.check", "nine-fly-50"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for rules, want := range map[string]string{"six-nofly-50": "ready", "six-fly-30": "missing"} {
		if got := do(t, bridge.Calls(failWith(fs.ErrNotExist)), "tables.check", rules); got != want {
			t.Errorf("%s: got %s, want %s", rules, got, want)
		}
	}
}

func TestAWeakerMoveThanTheLevelsIsOwnedUpTo(t *testing.T) {
	calls := bridge.Calls(failWith(fs.ErrNotExist))
	for _, c := range []struct {
		opponent string
		hurried  bool
		want     string
	}{{"hard", false, ""}, {"hard", true, ""}, {"master", false, "untaught"}, {"master", true, "hurried"}} {
		input := object{"save": seat(t, c.opponent, "WW./.../...W/.B./BB. w 0 0 0"), "seed": 1.0, "hurried": c.hurried}
		if got := do(t, calls, "computer.move", input).(object)["shortfall"]; got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestBadCallsAreRefusedByName(t *testing.T) {
	calls := bridge.Calls(failWith(fs.ErrNotExist))
	fresh := seat(t, "easy", morris.DefaultRules().Start().String())
	finished := seat(t, "easy", "WW./.../..../.B./BB. w 0 0 0")
	for _, c := range []struct {
		name  string
		input any
		want  string
	}{
		{"shelf.restore", "", "bad save"},
		{"shelf.restore", seat(t, "mean", morris.DefaultRules().Start().String()), "unknown opponent"},
		{"session.act", object{"save": fresh, "who": "white", "verb": "play", "from": "", "to": "d4", "take": ""}, "not a point"},
		{"shelf.start", object{"save": "", "id": "a", "rules": "ten", "opponent": "easy", "side": "white"}, "bad rules"},
		{"shelf.start", object{"save": "", "id": "a", "rules": "six-fly-50", "opponent": "mean", "side": "white"}, "opponent: want one of"},
		{"shelf.start", object{"save": "", "id": "a", "rules": "six-fly-50", "opponent": "easy", "side": "red"}, "side: want one of"},
		{"computer.move", object{"save": finished, "seed": 1.0, "hurried": false}, "the game is over"},
	} {
		if _, err := calls.Do(c.name, c.input); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}
