package compat

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var (
	usageLine    = regexp.MustCompile(`(?m)^Usage: .*`)
	argumentName = regexp.MustCompile(`<[^>]*>`)
	flagStart    = regexp.MustCompile(`(?m)^ {2,6}(?:(-\w), )?(--[\w-]+)(=\S+)?`)
	defaultValue = regexp.MustCompile(`\(default: ([^ )]+)\)`)
)

// helpFacts reduces a command's help to the facts that a caller relies on. Wording,
// order and the names of arguments are not among them, nor a default told in words.
func helpFacts(help string) (facts []string) {
	usage := argumentName.ReplaceAllString(strings.TrimSuffix(usageLine.FindString(help), " [flags]"), "<>")
	required, optional, _ := strings.Cut(usage, " [")
	facts = append(facts, required)
	if optional != "" {
		facts = append(facts, "an optional argument")
	}
	for _, at := range flagStart.FindAllStringSubmatchIndex(help, -1) {
		match := flagStart.FindStringSubmatch(help[at[0]:])
		short, name, value := match[1], match[2], match[3]
		if value == "" {
			facts = append(facts, name+" takes no value")
		} else {
			facts = append(facts, name+" takes a value")
		}
		if strings.HasSuffix(value, ",...") {
			facts = append(facts, name+" takes a list")
		}
		if short != "" {
			facts = append(facts, name+" is also "+short)
		}
		text := help[at[1]:]
		if next := flagStart.FindStringIndex(text); next != nil {
			text = text[:next[0]]
		}
		if found := defaultValue.FindStringSubmatch(strings.Join(strings.Fields(text), " ")); found != nil {
			facts = append(facts, name+" defaults to "+found[1])
		}
	}
	return facts
}

func missing(released, current []string) []string {
	return slices.DeleteFunc(slices.Clone(released), func(fact string) bool { return slices.Contains(current, fact) })
}

// help.txtar is the release's help for each command, with a name such as $TABLES for
// each default folder, whose place the scripts hold.
func TestCommandsKeepTheirArgumentsAndFlags(t *testing.T) {
	t.Parallel()
	current := map[string][]string{} // by command line, since releases share most
	for _, path := range fixtures(t, "help.txtar") {
		for line, help := range sections(t, path) {
			released := slices.DeleteFunc(helpFacts(help), func(fact string) bool { return strings.Contains(fact, " defaults to $") })
			if current[line] == nil {
				current[line] = helpFacts(run(t, t.TempDir(), "", strings.Fields(line)[1:]...).stdout)
			}
			for _, fact := range missing(released, current[line]) {
				t.Errorf("%s no longer says: %s", line, fact)
			}
		}
	}
}

func TestHelpCheckTellsBreaksFromAdditions(t *testing.T) {
	t.Parallel()
	help := sections(t, "testdata/v1/help.txtar")["morris match --help"]
	for _, c := range []struct{ from, to, want string }{
		{"--games=N", "--rounds=N", "--games takes a value; --games defaults to 100"},
		{"100).", "200).", "--games defaults to 100"},
		{"-h, --help", "    --help", "--help is also -h"},
		{"--no-flying ", "--no-flying=B ", "--no-flying takes no value"},
		{"--depth=N,...", "--depth=N", "--depth takes a list"},
		{"<second> [flags]", "<second> <third> [flags]", "Usage: morris match <> <>"},
		{"<second> [flags]", "<other> [<third>] [flags]", ""},
		{"      --games=N", "      --quiet  Say less.\n  -g, --games=N", ""},
	} {
		if !strings.Contains(help, c.from) {
			t.Fatalf("the help has no %q", c.from)
		}
		if got := strings.Join(missing(helpFacts(help), helpFacts(strings.Replace(help, c.from, c.to, 1))), "; "); got != c.want {
			t.Errorf("%q for %q: lost %q, want %q", c.to, c.from, got, c.want)
		}
	}
}

// The scripts use the program as a caller would, and the release passes them all.
func TestScripts(t *testing.T) {
	t.Parallel()
	must(t, watchSources())
	testscript.Run(t, testscript.Params{
		Files: fixtures(t, "scripts/*.txtar"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("HOME", env.WorkDir)
			env.Setenv("LocalAppData", env.WorkDir)
			return nil
		},
	})
}

func TestExitStatuses(t *testing.T) {
	t.Parallel()
	for status, commands := range map[int][]string{
		1: {
			"replay missing", "review missing", "grade easy missing", "probe nonsense", "stats", "verify",
			"perft 1 --variant dooz", "perft 1 --draw-limit 10001", "engine --variant dooz",
			"match easy easy --games 0", "positions openings", "solve --max-stones 5", "train master.bin",
			"puzzles mine --count 7", "puzzles check -", "serve --addr nonsense",
		},
		2: {
			"no-such-command", "perft 1 --no-such-flag", "perft", "perft deep", "export", "match easy", "grade easy",
			"positions nonsense", "train", "replay", "review", "puzzles", "puzzles check", "solve --threads many",
		},
	} {
		for _, line := range commands {
			got := try(t, t.TempDir(), "", strings.Fields(line)...)
			if got.status != status || got.stdout != "" || !strings.HasPrefix(got.stderr, "morris: ") || len(lines(got.stderr)) != 1 {
				t.Errorf("morris %s: %+v, want status %d and one line of error", line, got, status)
			}
		}
	}
}

func TestInterruptedWorkExitsWith130(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send a process Ctrl-C")
	}
	cmd := command(t, t.TempDir(), "match", "perfect", "easy", "--games", "100000")
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	// The warning that Perfect has no tables shows that the command has begun.
	_, err = bufio.NewReader(stderr).ReadString('\n')
	must(t, err)
	must(t, cmd.Process.Signal(os.Interrupt))
	_, err = io.Copy(io.Discard, stderr)
	must(t, err)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("got %v, want exit status 130", err)
	}
}
