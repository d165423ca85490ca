package fault_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/morris"
)

func TestWebAssemblyHasTheEnglishUnlessItIsThePage(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("Node.js is needed to run WebAssembly")
	}
	goTool := func(args ...string) string {
		command := exec.CommandContext(t.Context(), "go", args...)
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("go %v: %v\n%s", args, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	runner := filepath.Join(goTool("env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	for tags, want := range map[string]string{
		"":            fmt.Sprint("\"g7\" is not a point of six men's morris\n", morris.ErrOccupied),
		"morris_page": "noSuchPoint\noccupied",
	} {
		if got := goTool("run", "-tags", tags, "-exec", fmt.Sprintf("node '%s'", runner), "testdata/program.go"); got != want {
			t.Errorf("with the tags %q the errors are\n%s\nwant\n%s", tags, got, want)
		}
	}
}
