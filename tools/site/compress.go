package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"os/exec"
)

// lastPacked spares a build that changes no Go code the wait for Zopfli.
const lastPacked = "web/node_modules/.morris.wasm.gz"

// compress gzips the module with Zopfli, which takes about 15 seconds and gives
// 6% less than the standard library. Set MORRIS_QUICK=1 to do without.
func (b *build) compress(module []byte) ([]byte, error) {
	const script = "web/zopfli.js"
	b.inputs[script] = true
	if packed, err := os.ReadFile(lastPacked); err == nil && inflatesTo(packed, module) {
		return packed, nil
	}
	var packed bytes.Buffer
	if os.Getenv("MORRIS_QUICK") != "" {
		w := gzip.NewWriter(&packed)
		_, err := w.Write(module)
		err = errors.Join(err, w.Close())
		return packed.Bytes(), err
	}
	zopfli := exec.Command("node", script)
	zopfli.Stdin, zopfli.Stdout, zopfli.Stderr = bytes.NewReader(module), &packed, os.Stderr
	if zopfli.Run() != nil || !inflatesTo(packed.Bytes(), module) {
		return nil, errors.New(script + " failed: run npm ci in web/")
	}
	return packed.Bytes(), os.WriteFile(lastPacked, packed.Bytes(), 0o644)
}

func inflatesTo(packed, want []byte) bool {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return false
	}
	got, err := io.ReadAll(r)
	return err == nil && bytes.Equal(got, want)
}
