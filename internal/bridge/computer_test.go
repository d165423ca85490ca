package bridge_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/bridge"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/engine/strategy"
	"example.com/morris/internal/engine/trained"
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
	return seatAt(opponent, start)
}

func seatAt(opponent string, start morris.Position) string {
	var recent session.RecentGames
	recent.Practise("first", morris.NewGame(start), session.Facing(morris.Black, session.Seat{Kind: session.Computer, Computer: opponent}))
	return recent.Save()
}

func failWith(err error) bridge.Fetch {
	return func(string, int64, int) ([]byte, error) { return nil, err }
}

func TestPerfectSearchesOnlyWhenItsTablesFail(t *testing.T) {
	fetches, offline := 0, true
	calls := bridge.Game(func(name string, _ int64, _ int) ([]byte, error) {
		if fetches++; offline {
			return nil, errors.New("offline")
		}
		return fs.ReadFile(local.Packs, name)
	})
	const win = "WW./.../...W/.B./BB. w 0 0 0"
	input := object{"save": seat(t, "perfect", win), "seed": 1.0, "hurried": false, "doWithout": false}
	for _, offline = range []bool{true, false, false} {
		choice := do(t, calls, "computer.move", input).(object)
		if choice["move"].(object)["to"] != "e5" || (choice["fallback"] == "searched") != offline {
			t.Errorf("offline %t: got %v", offline, choice)
		}
	}
	if fetches != 2 {
		t.Errorf("the pack was asked for %d times, want once more after the failure", fetches)
	}
}

func TestTheTopOfTheLadder(t *testing.T) {
	missing, page := failWith(fs.ErrNotExist), func(string, int64, int) ([]byte, error) { return []byte("<!doctype html>"), nil }
	for _, c := range []struct {
		rules             string
		fetch             bridge.Fetch
		opponents, tables string
	}{
		{"nine-fly-50", missing, "[unbeatable]", "missing"},
		{"nine-fly-30", missing, "[unbeatable]", "missing"},
		{"nine-fly-50", failWith(bridge.ErrNoRanges), "[unbeatable]", "noRanges"},
		{"nine-fly-50", page, "[unbeatable]", "unreadable"},
		{"nine-fly-50-repetition", missing, "[unbeatable]", "missing"},
		{"nine-fly-50-takefrommills", missing, "[]", "missing"},
		{"nine-nofly-50", missing, "[unbeatable]", "missing"},
		{"six-nofly-50", missing, "[perfect]", "ready"},
		{"six-fly-30", missing, "[]", "missing"},
	} {
		if got := do(t, bridge.Game(c.fetch), "computer.top", c.rules).(object); fmt.Sprint(got["opponents"]) != c.opponents || got["tables"] != c.tables {
			t.Errorf("%s: got %v, want %s and %s", c.rules, got, c.opponents, c.tables)
		}
	}
}

func TestPerfectIsOfferedBesideUnbeatableOnlyWhileItsTablesAnswer(t *testing.T) {
	table, err := os.ReadFile("../../web/testing/testdata/0-0-9-9.mtb") // the one that shows the game to be solved
	if err != nil {
		t.Fatal(err)
	}
	var offline error
	calls := bridge.Game(func(_ string, offset int64, length int) ([]byte, error) {
		return table[offset:min(int(offset)+length, len(table))], offline
	})
	for _, want := range []string{"[unbeatable perfect]", "[unbeatable]"} {
		if got := do(t, calls, "computer.top", "nine-fly-50").(object); fmt.Sprint(got["opponents"]) != want {
			t.Errorf("got %v, want %s", got, want)
		}
		offline = errors.New("offline")
	}
}

func TestUnbeatableAsksForItsFilesAndNeverGuesses(t *testing.T) {
	files, err := trained.StrategyFiles()
	if err != nil {
		t.Fatal(err)
	}
	calls := bridge.Game(failWith(fs.ErrNotExist))
	input := object{"seed": 1.0, "hurried": true, "doWithout": false}
	for _, s := range trained.Strategies() {
		input["save"] = seatAt("unbeatable", s.Rules.Start())
		for _, name := range []string{s.Folder() + strategy.IndexName, s.Folder() + s.Parts[0].Name()} {
			choice := do(t, calls, "computer.move", input).(object)
			if choice["needs"] != name || choice["move"].(object)["to"] != "" {
				t.Fatalf("got %v, want it to need %s", choice, name)
			}
			data := files[name]
			if _, err := calls.Do("strategy.check", object{"name": name, "data": data[:len(data)-1]}); err == nil {
				t.Errorf("%s passes without its last byte", name)
			}
			do(t, calls, "strategy.check", object{"name": name, "data": data})
			do(t, calls, "strategy.add", object{"name": name, "data": data})
		}
		if choice := do(t, calls, "computer.move", input).(object); choice["move"].(object)["to"] == "" || choice["fallback"] != "" {
			t.Errorf("with the first part for %v: got %v", s.Rules, choice)
		}
	}
	if _, err := calls.Do("strategy.check", object{"name": "unbeatable-nofly/index.bin", "data": files["unbeatable/index.bin"]}); err == nil {
		t.Error("one strategy's index passes for the other's")
	}
	input["save"] = seat(t, "unbeatable", "WW./.../.../....../.../.../BB. w 7 7 0")
	if choice := do(t, calls, "computer.move", input).(object); choice["fallback"] != "unproved" {
		t.Errorf("from a set-up position: got %v", choice)
	}
}

func TestAWeakerMoveThanTheLevelsIsOwnedUpTo(t *testing.T) {
	calls := bridge.Game(failWith(fs.ErrNotExist))
	for _, c := range []struct {
		opponent string
		hurried  bool
		want     string
	}{{"hard", false, ""}, {"hard", true, ""}, {"master", false, "noData"}, {"master", true, "hurried"}} {
		input := object{"save": seat(t, c.opponent, "WW./.../...W/.B./BB. w 0 0 0"), "seed": 1.0, "hurried": c.hurried, "doWithout": false}
		if got := do(t, calls, "computer.move", input).(object)["fallback"]; got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestWhiteIsSaidToWinOnlyWhereThatIsSolved(t *testing.T) {
	for rules, want := range map[string]bool{
		"twelve-fly-50": true, "twelve-fly-100": true, "twelve-fly-0": true, "morabaraba-fly-50": true,
		"twelve-fly-20": false, "twelve-nofly-50": false, "twelve-fly-50-repetition": false, "morabaraba-nofly-50": false, "nine-fly-50": false,
	} {
		if got := do(t, bridge.Game(failWith(fs.ErrNotExist)), "computer.top", rules).(object); got["whiteWins"] != want {
			t.Errorf("%s: %v", rules, got)
		}
	}
}

func TestBadCallsAreRefusedByName(t *testing.T) {
	calls := bridge.Game(failWith(fs.ErrNotExist))
	fresh := seat(t, "easy", morris.DefaultRules().Start().String())
	finished := seat(t, "easy", "WW./.../..../.B./BB. w 0 0 0")
	for _, c := range []struct {
		name  string
		input any
		want  string
	}{
		{"recent.restore", "", "bad save"},
		{"recent.restore", seat(t, "mean", morris.DefaultRules().Start().String()), "unknown opponent"},
		{"session.act", object{"save": fresh, "who": "white", "verb": "play", "from": "", "to": "d4", "take": "", "name": ""}, "not a point"},
		{"recent.start", object{"save": "", "id": "a", "rules": "ten", "opponent": "easy", "side": "white"}, "bad rules"},
		{"recent.start", object{"save": "", "id": "a", "rules": "six-fly-50", "opponent": "mean", "side": "white", "clock": "", "serious": false}, "opponent: want one of"},
		{"recent.start", object{"save": "", "id": "a", "rules": "six-fly-50", "opponent": "easy", "side": "red", "clock": "", "serious": false}, "side: want one of"},
		{"computer.move", object{"save": finished, "seed": 1.0, "hurried": false, "doWithout": false}, "the game is over"},
	} {
		if _, err := calls.Do(c.name, c.input); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}
