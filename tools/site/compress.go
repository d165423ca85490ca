package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"os/exec"
)

// compressModule is compress with a memory, since a module takes 15 seconds. That spares
// a build that changes no Go code the wait.
func (b *build) compressModule(name string, module []byte) ([]byte, error) {
	lastPacked := "web/node_modules/." + name + ".wasm.gz"
	if packed, err := os.ReadFile(lastPacked); err == nil && inflatesTo(packed, module) {
		return packed, nil
	}
	packed, err := b.compress(module)
	if err != nil || quick() {
		return packed, err
	}
	return packed, os.WriteFile(lastPacked, packed, 0o644)
}

func quick() bool { return os.Getenv("MORRIS_QUICK") != "" }

// compress gzips with Zopfli, which gives up to 6% less than the standard library.
// Set MORRIS_QUICK=1 to do without.
func (b *build) compress(content []byte) ([]byte, error) {
	const script = "web/zopfli.js"
	b.inputs[script] = true
	var packed bytes.Buffer
	if quick() {
		w := gzip.NewWriter(&packed)
		_, err := w.Write(content)
		err = errors.Join(err, w.Close())
		return packed.Bytes(), err
	}
	zopfli := exec.Command("node", script)
	zopfli.Stdin, zopfli.Stdout, zopfli.Stderr = bytes.NewReader(content), &packed, os.Stderr
	if zopfli.Run() != nil || !inflatesTo(packed.Bytes(), content) {
		return nil, errors.New(script + " failed: run npm ci in web/")
	}
	return packed.Bytes(), nil
}

func inflatesTo(packed, want []byte) bool {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return false
	}
	got, err := io.ReadAll(r)
	return err == nil && bytes.Equal(got, want)
}
