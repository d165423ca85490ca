package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

const compressScript = "web/compress.js"

// quick reports whether MORRIS_QUICK asks for a site that is sooner built, and larger.
func quick() bool { return os.Getenv("MORRIS_QUICK") != "" }

// remembered returns what produce gave for the same input in the last build, or else calls it.
// That spares a build that changes no Go code a minute.
func remembered(name string, input []byte, produce func() ([]byte, error)) ([]byte, error) {
	file, key := "web/node_modules/.morris-"+name, fmt.Appendf(nil, "%x %t\n", sha256.Sum256(input), quick())
	last, _ := os.ReadFile(file)
	if output, ok := bytes.CutPrefix(last, key); ok {
		return output, nil
	}
	output, err := produce()
	if err != nil {
		return nil, err
	}
	return output, errors.Join(os.WriteFile(file+".new", append(key, output...), 0o644), os.Rename(file+".new", file))
}

// addGzipped adds an asset that the page inflates itself, so that it is small even from a
// host that compresses nothing. Zopfli gives up to 6% less than the standard library.
func (b *build) addGzipped(name string, content []byte) (string, error) {
	var packed []byte
	var err error
	if quick() {
		packed, err = gzipped(content)
	} else {
		packed, err = remembered(name+".gz", content, func() ([]byte, error) { return runCompressor("gz", content) })
	}
	asset := b.addAsset(name+".gz", packed)
	b.inflated[asset] = content
	return asset, err
}

func gzipped(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // The level is a valid one.
	_, err := w.Write(content)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}

func runCompressor(format string, content []byte) ([]byte, error) {
	script := exec.Command("node", compressScript, format)
	script.Stdin, script.Stderr = bytes.NewReader(content), os.Stderr
	packed, err := script.Output()
	if err != nil {
		return nil, errors.New(compressScript + " failed: run npm ci in web/")
	}
	return packed, nil
}

// brotli puts a file beside each script, style sheet and packed asset, for hosts to send in
// its place. That of a packed one holds what it inflates to.
func (b *build) brotli() error {
	b.inputs[compressScript] = true
	contents := maps.Clone(b.inflated)
	for name, content := range b.files {
		if strings.HasPrefix(name, "assets/") && slices.Contains([]string{".js", ".css"}, path.Ext(name)) {
			contents[name] = content
		}
	}
	var group errgroup.Group
	var adding sync.Mutex
	group.SetLimit(4)
	for name, content := range contents {
		group.Go(func() error {
			stem := path.Base(name)[:strings.LastIndex(path.Base(name), "-")]
			produce := func() ([]byte, error) { return runCompressor("br", content) }
			var packed []byte
			var err error
			if path.Ext(name) == ".gz" {
				packed, err = remembered(stem+".br", content, produce)
			} else {
				packed, err = produce()
			}
			adding.Lock()
			defer adding.Unlock()
			b.files[name+".br"] = packed
			return err
		})
	}
	return group.Wait()
}
