package trained

import (
	"crypto/sha256"
	_ "embed"
	"flag"
	"fmt"
	"go/scanner"
	"go/token"
	"io"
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
	hashes := fmt.Sprintf("%s\n%s\n", codeLine(t), choicesLine(t))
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

// This also runs as WebAssembly, from tools/site.
func TestTheChoicesAreThoseThatWereProved(t *testing.T) { wantProved(t, choicesLine(t)) }

func TestTheManualReportsTheProof(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/strategy.md")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(proved) {
		if !strings.Contains(string(manual), strings.TrimSpace(line)) && !strings.HasPrefix(line, "Code") && !strings.HasPrefix(line, "Choices") {
			t.Errorf("docs/strategy.md lacks %s", line)
		}
	}
}

// codeLine hashes the source that turns the file into options, but for its comments and layout.
func codeLine(t *testing.T) string {
	t.Helper()
	paths, err := filepath.Glob("../strategy/*.*")
	if err != nil || len(paths) == 0 {
		t.Fatal("found no source", err)
	}
	hash := sha256.New()
	for _, path := range append(paths, "../network/pattern.go") {
		name := filepath.Base(path)
		if slices.Contains([]string{".go", ".s"}, filepath.Ext(name)) && !strings.HasSuffix(name, "_test.go") && name != "write.go" && name != "solve.go" {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			writeTokens(hash, source)
		}
	}
	return fmt.Sprintf("Code: SHA-256 %x", hash.Sum(nil))
}

func writeTokens(w io.Writer, source []byte) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		fmt.Fprintln(w, kind, text)
	}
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
