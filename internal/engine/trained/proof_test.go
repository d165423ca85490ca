package trained

import (
	"crypto/sha256"
	"embed"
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
)

var prove = flag.Bool("prove", false, "run morris prove, and record that it passed")

// proofs has what morris prove printed for each strategy, and the hashes of the code that it ran with.
//
//go:embed testdata/*.proof.txt
var proofs embed.FS

func proofPath(s Strategy) string { return "testdata/" + s.Rules.Name() + ".proof.txt" }

func proofOf(s Strategy) string {
	text, _ := proofs.ReadFile(proofPath(s)) // If there is none, nothing is proved.
	return string(text)
}

func eachStrategy(t *testing.T, test func(*testing.T, Strategy)) {
	t.Helper()
	for _, s := range Strategies() {
		t.Run(s.Rules.Name(), func(t *testing.T) { test(t, s) })
	}
}

func wantProved(t *testing.T, s Strategy, line string) {
	t.Helper()
	if !strings.Contains(proofOf(s), line) {
		t.Errorf("no proof has passed with\n%s\nRun: go test ./internal/engine/trained -run TestProve/%s -prove -timeout 0 -v", line, s.Rules.Name())
	}
}

func TestProve(t *testing.T) {
	if !*prove {
		t.Skip("needs -prove, and takes long")
	}
	eachStrategy(t, func(t *testing.T, s Strategy) {
		t.Helper()
		hashes, file := fmt.Sprintf("%s\n%s\n%s\n", codeLine(t), proverLine(t), choicesLine(t, s)), filepath.Join(t.TempDir(), "strategy")
		if err := os.WriteFile(file, s.File, 0o644); err != nil {
			t.Fatal(err)
		}
		command := exec.CommandContext(t.Context(), "go", "run", "example.com/morris/cmd/morris", "prove", file)
		command.Stderr = os.Stderr
		out, err := command.Output()
		if err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		if err := os.WriteFile(proofPath(s), append(out, hashes...), 0o644); err != nil {
			t.Fatal(err)
		}
	})
}

func TestTheFileTheCodeAndTheProverAreThoseOfTheProof(t *testing.T) {
	eachStrategy(t, func(t *testing.T, s Strategy) {
		t.Helper()
		wantProved(t, s, fmt.Sprintf("File: %d bytes, SHA-256 %x", len(s.File), sha256.Sum256(s.File)))
		wantProved(t, s, codeLine(t))
		wantProved(t, s, proverLine(t))
	})
}

// This also runs as WebAssembly, from tools/site.
func TestTheChoicesAreThoseThatWereProved(t *testing.T) {
	eachStrategy(t, func(t *testing.T, s Strategy) {
		t.Helper()
		wantProved(t, s, choicesLine(t, s))
	})
}

func TestTheManualReportsTheProofs(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/solved.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range Strategies() {
		for line := range strings.Lines(proofOf(s)) {
			name, _, _ := strings.Cut(line, ":")
			if !strings.Contains(string(manual), strings.TrimSpace(line)) && !slices.Contains([]string{"Code", "Prover", "Choices"}, name) {
				t.Errorf("docs/solved.md lacks %s", line)
			}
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
func choicesLine(t *testing.T, s Strategy) string {
	t.Helper()
	hash, random := sha256.New(), rand.New(rand.NewPCG(1, 1))
	for range 300 {
		for p := usualRules(s).Start(); !p.Over(); {
			options, err := s.Options(p)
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
