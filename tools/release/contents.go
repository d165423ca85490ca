package main

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"

	"example.com/morris/tools/internal/licence"
)

//go:embed readme.txt
var readmeTemplate string

// systemdUnit has the same path in an archive as in the source, so that the hosting guide's lines suit both.
const systemdUnit = "deploy/morris@.service"

// A file is an entry in an archive.
type file struct {
	name    string
	mode    fs.FileMode
	content []byte
}

// contents returns the files of a target's archive.
func (r release) contents(ctx context.Context, t target) ([]file, error) {
	program, err := r.compile(ctx, t, r.root, r.version)
	if err != nil {
		return nil, err
	}
	var readme bytes.Buffer
	err = template.Must(template.New("").Parse(readmeTemplate)).Execute(&readme, map[string]string{"Version": r.version, "OS": t.os})
	if err != nil {
		return nil, err
	}
	ours, err := os.ReadFile(filepath.Join(r.root, "LICENSE"))
	if err != nil {
		return nil, err
	}
	theirs, err := r.notices(ctx, t)
	if err != nil {
		return nil, err
	}
	files := []file{
		{t.program(), 0o755, program},
		{"README.txt", 0o644, readme.Bytes()},
		{"LICENSE.txt", 0o644, ours},
		{"NOTICES.txt", 0o644, theirs},
	}
	if t.os != "linux" {
		return files, nil
	}
	unit, err := os.ReadFile(filepath.Join(r.root, systemdUnit))
	return append(files, file{systemdUnit, 0o644, unit}), err
}

// notices returns the licences of the program's libraries, and of the page inside it.
func (r release) notices(ctx context.Context, t target) ([]byte, error) {
	folders, err := t.libraries(ctx, r.root)
	if err != nil {
		return nil, err
	}
	linked, err := licence.Notices(folders)
	if err != nil {
		return nil, err
	}
	page, err := os.ReadFile(filepath.Join(r.root, "internal/site/dist/licenses.txt"))
	const layout = "The program includes the libraries below, each under its own licence.\n%s\n\n======== The page that it serves ========\n\n%s"
	return fmt.Appendf(nil, layout, linked, page), err
}
