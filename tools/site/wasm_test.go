package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/tools/internal/wasmtune"
)

// asWebAssembly builds package trained's tests as the page's programs are built. It returns a
// function that runs some of them under Node.js, and gives their output.
func asWebAssembly(tb testing.TB) func(tests ...string) string {
	tb.Helper()
	if _, err := exec.LookPath("node"); err != nil {
		tb.Skip("Node.js is needed to run WebAssembly")
	}
	tb.Chdir("../..") // The compiler's flags name packages from the root.
	file := filepath.Join(tb.TempDir(), "bench.wasm")
	if _, err := output(goForWasm("test", append(compilerFlags(), "-c", "-vet=off", "-o", file, "./internal/engine/trained")...)); err != nil {
		tb.Fatal(err)
	}
	module, err := os.ReadFile(file)
	if err == nil {
		module, err = wasmtune.Tune(module)
	}
	if err == nil {
		err = os.WriteFile(file, module, 0o644)
	}
	if err != nil {
		tb.Fatal(err)
	}
	env, err := readGoSettings()
	if err != nil {
		tb.Fatal(err)
	}
	runner := filepath.Join(env.GOROOT, "lib", "wasm", "wasm_exec_node.js")
	return func(tests ...string) string {
		out, err := exec.Command("node", "--stack-size=8192", runner, file, "-test.v", "-test.run=^("+strings.Join(tests, "|")+")$").CombinedOutput()
		for _, test := range tests {
			if err != nil || !strings.Contains(string(out), "--- PASS: "+test) {
				tb.Fatalf("%s did not pass (%v):\n%s", test, err, out)
			}
		}
		return string(out)
	}
}

func TestWebAssemblyPlaysAsTheNativeBuildDoes(t *testing.T) {
	asWebAssembly(t)("TestBench", "TestTheChoicesAreThoseThatWereProved")
}

// The two builds take turns, so that other load on the machine slows both alike.
func BenchmarkWebAssemblyBesideNative(b *testing.B) {
	run := asWebAssembly(b)
	var native, wasm float64
	for b.Loop() {
		nodes, took := engine.Bench(trained.Knowledge(morris.Nine))
		native += float64(nodes) / took.Seconds()
		var speed float64
		_, report, _ := strings.Cut(run("TestBench"), ": ")
		if _, err := fmt.Sscanf(report, "%f nodes a second on wasm", &speed); err != nil {
			b.Fatal(err)
		}
		wasm += speed
	}
	b.ReportMetric(native/float64(b.N), "native-nodes/s")
	b.ReportMetric(wasm/float64(b.N), "wasm-nodes/s")
	b.ReportMetric(100*wasm/native, "%")
}
