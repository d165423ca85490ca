package compat

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"example.com/morris/internal/site/cache"
)

// program is the path of the morris built from this checkout.
var program string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "morris-compat")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if program = filepath.Join(dir, "morris"); runtime.GOOS == "windows" {
		program += ".exe"
	}
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "../cmd/morris").CombinedOutput(); err != nil {
		return fmt.Errorf("building morris: %w\n%s", err, out)
	}
	m.Run()
	return nil
}

// watchSources lists the program's folders, so that go test does not reuse a
// result after they change. It notices only what is opened while tests run.
var watchSources = sync.OnceValue(func() error {
	visit := func(_ string, _ fs.DirEntry, err error) error { return err }
	return errors.Join(filepath.WalkDir("../cmd", visit), filepath.WalkDir("../internal", visit))
})

// command prepares morris to run in dir, which is also its user's home, so that
// it sees no tables or live games but the test's. It shares the cache of .gz files,
// which take seconds to make.
func command(t *testing.T, dir string, args ...string) *exec.Cmd {
	t.Helper()
	must(t, watchSources())
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "HOME="+dir, "XDG_CACHE_HOME="+dir, "LocalAppData="+dir,
		"XDG_CONFIG_HOME="+dir, "AppData="+dir, "MORRIS_SITE_CACHE="+string(cache.UserDir()),
		"PATH="+filepath.Dir(program)+string(os.PathListSeparator)+os.Getenv("PATH"))
	return cmd
}

type result struct {
	stdout, stderr string
	status         int
}

func try(t *testing.T, dir, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := command(t, dir, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// run is try for a command that must succeed.
func run(t *testing.T, dir, stdin string, args ...string) result {
	t.Helper()
	r := try(t, dir, stdin, args...)
	if r.status != 0 {
		t.Fatalf("morris %s: status %d\n%s", strings.Join(args, " "), r.status, r.stderr)
	}
	return r
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fixtures returns the paths that match a pattern in any release's folder.
func fixtures(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "v*", pattern))
	if len(paths) == 0 {
		t.Fatalf("no fixture matches %s (%v)", pattern, err)
	}
	return paths
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o644))
}

// sections returns the files of a txtar archive by name.
func sections(t *testing.T, path string) map[string]string {
	t.Helper()
	all := map[string]string{}
	for _, file := range txtar.Parse([]byte(read(t, path))).Files {
		all[file.Name] = string(file.Data)
	}
	if len(all) == 0 {
		t.Fatalf("%s has no sections", path)
	}
	return all
}

// copyOf returns a scratch copy of a folder of fixtures.
func copyOf(t *testing.T, folder string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(folder)))
	return dir
}

func lines(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

// torn cuts the last line in half, as killing its writer can.
func torn(text string) string {
	all := lines(text)
	return text[:len(text)-1-len(all[len(all)-1])/2]
}

func wantSame(t *testing.T, got, want string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-released +current)\n%s", diff)
	}
}

// wantLines checks that got has every line of want. It may have more.
func wantLines(t *testing.T, got, want string) {
	t.Helper()
	for _, line := range lines(want) {
		if !strings.Contains("\n"+got, "\n"+line+"\n") {
			t.Errorf("the line %q is missing from:\n%s", line, got)
		}
	}
}
