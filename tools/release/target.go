package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const mainPackage = "./cmd/morris"

// A target is a system and a processor, by Go's names for them.
type target struct{ os, arch string }

func targets() (all []target) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		all = append(all, target{system, "amd64"}, target{system, "arm64"})
	}
	return all
}

// String names the target as those who download it would.
func (t target) String() string { return strings.Replace(t.os, "darwin", "macos", 1) + "-" + t.arch }

func (t target) program() string {
	if t.os == "windows" {
		return "morris.exe"
	}
	return "morris"
}

// goCommand runs the go command for the target, and returns what it printed. It
// overrides those of the builder's settings that would change the result.
func (t target) goCommand(ctx context.Context, root string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir, cmd.Stderr = root, os.Stderr
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOFIPS140=off", "GOEXPERIMENT=", "GOFLAGS=-mod=readonly", "GOWORK=off")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], cmp.Or(ctx.Err(), err))
	}
	return string(bytes.TrimSpace(out)), nil
}

// compile returns the target's program. One that this machine can run is asked
// for its version, since the linker says nothing if it cannot set it.
func compile(ctx context.Context, t target, root, version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "morris-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program := filepath.Join(scratch, t.program())
	_, err = t.goCommand(ctx, root, "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X main.version="+version, "-o", program, mainPackage)
	if err != nil {
		return nil, err
	}
	if t == (target{runtime.GOOS, runtime.GOARCH}) {
		printed, err := exec.CommandContext(ctx, program, "--version").Output()
		if err != nil {
			return nil, fmt.Errorf("the program does not run: %w", err)
		}
		if string(printed) != "morris "+version+"\n" {
			return nil, fmt.Errorf("the program gives its version as %q", printed)
		}
	}
	return os.ReadFile(program)
}

// libraries returns, by name, the folder of Go and of each module that the
// target's program links.
func (t target) libraries(ctx context.Context, root string) (map[string]string, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}{{"\t"}}{{.Dir}}{{end}}{{end}}`
	modules, err := t.goCommand(ctx, root, "list", "-deps", "-f", format, mainPackage)
	if err != nil {
		return nil, err
	}
	goRoot, err := t.goCommand(ctx, root, "env", "GOROOT")
	folders := map[string]string{"Go (runtime and standard library)": goRoot}
	for line := range strings.Lines(modules) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		folders[name] = folder
	}
	return folders, err
}
