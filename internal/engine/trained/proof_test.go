package trained

import (
	"crypto/sha256"
	_ "embed"
	"flag"
	"fmt"
	"go/scanner"
	"go/token"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/morris"
)

var prove = flag.Bool("prove", false, "run morris prove, and record that it passed")

// proved is what morris prove printed, and the hashes of the code that it ran with.
//
//go:embed testdata/proof.txt
var proved string

const proveAgain = "go test ./internal/engine/trained -run Prove -prove -timeout 0 -v"

func wantProved(t *testing.T, line string) {
	t.Helper()
	if !strings.Contains(proved, line) {
		t.Errorf("no proof has passed with\n%s\nRun: %s", line, proveAgain)
	}
}

func TestProve(t *testing.T) {
	if !*prove {
		t.Skip("needs -prove, and takes long")
	}
	hashes := fmt.Sprintf("%s\n%s\n%s\n", codeLine(t), proverLine(t), choicesLine(t))
	command := exec.CommandContext(t.Context(), "go", "run", "example.com/morris/cmd/morris", "prove")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	proved = string(out) + hashes
	if err := os.WriteFile("testdata/proof.txt", []byte(proved), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestTheFileIsTheOneThatWasProved(t *testing.T) {
	wantProved(t, fmt.Sprintf("File: %d bytes, SHA-256 %x", len(StrategyBytes()), sha256.Sum256(StrategyBytes())))
}

func TestTheCodeIsTheOneThatWasProved(t *testing.T) { wantProved(t, codeLine(t)) }

func TestTheProverIsTheOneThatPassed(t *testing.T) { wantProved(t, proverLine(t)) }

// This also runs as WebAssembly, from tools/site.
func TestTheChoicesAreThoseThatWereProved(t *testing.T) { wantProved(t, choicesLine(t)) }

func TestTheManualReportsTheProof(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/solved.md")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(proved) {
		name, _, _ := strings.Cut(line, ":")
		if !strings.Contains(string(manual), strings.TrimSpace(line)) && !slices.Contains([]string{"Code", "Prover", "Choices"}, name) {
			t.Errorf("docs/solved.md lacks %s", line)
		}
	}
}

// codeLine hashes the source that turns the file into options.
func codeLine(t *testing.T) string {
	t.Helper()
	paths := slices.DeleteFunc(sources(t, "../strategy/*", "../network/pattern.go"), func(path string) bool {
		return slices.Contains([]string{"write.go", "filter_build.go"}, filepath.Base(path)) // They only make a file.
	})
	return "Code: " + hashOf(t, paths)
}

// proverLine hashes the source that follows the options and declares the result.
func proverLine(t *testing.T) string {
	t.Helper()
	return "Prover: " + hashOf(t, sources(t, "../../lab/proof/*", "../../lab/huge/*", "../../../cmd/morris/prove.go"))
}

// sources returns the files of Go and assembly that match some patterns, but for tests.
func sources(t *testing.T, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := filepath.Glob(pattern)
		found = slices.DeleteFunc(found, func(path string) bool {
			return !slices.Contains([]string{".go", ".s"}, filepath.Ext(path)) || strings.HasSuffix(path, "_test.go")
		})
		if len(found) == 0 {
			t.Fatal("found no source in", pattern, err)
		}
		paths = append(paths, found...)
	}
	return paths
}

// hashOf hashes source but for its layout and comments. A directive to the compiler counts.
func hashOf(t *testing.T, paths []string) string {
	t.Helper()
	hash := sha256.New()
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, scanner.ScanComments)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			if kind != token.COMMENT || strings.HasPrefix(text, "//go:") {
				fmt.Fprintln(hash, kind, text)
			}
		}
	}
	return fmt.Sprintf("SHA-256 %x", hash.Sum(nil))
}

// choicesLine hashes the options in the positions of random games. That notices a change
// in what the source builds on, and a machine that computes otherwise.
func choicesLine(t *testing.T) string {
	t.Helper()
	hash, random := sha256.New(), rand.New(rand.NewPCG(1, 1))
	for range 300 {
		for p := morris.DefaultRules().Start(); !p.Over(); {
			options, err := Strategy().Options(p)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintln(hash, options)
			moves := p.Moves()
			p = p.After(moves[random.IntN(len(moves))])
		}
	}
	return fmt.Sprintf("Choices: SHA-256 %x", hash.Sum(nil))
}
