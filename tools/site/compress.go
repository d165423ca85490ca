package main

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"

	"example.com/morris/internal/parallel"
	"example.com/morris/internal/site/cache"
)

// buildCache spares a build the work on whatever has not changed since the last one.
const buildCache cache.Dir = "web/node_modules/.cache/morris"

// compress replaces each script, style sheet and .gz file by its .br file. A .gz file is one that
// the page inflates itself, so that it is small even from a host that compresses nothing. The
// build holds its content as it is, and package site does the gzipping.
func (b *build) compress() error {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(b.files)), func(name string) bool {
		return !strings.HasPrefix(name, "assets/") || !slices.Contains([]string{".js", ".css", ".gz"}, path.Ext(name))
	})
	results := make([][]byte, len(names))
	err := parallel.For(context.Background(), len(names), func(_ context.Context, i int) (err error) {
		results[i], err = compressAsset(names[i], b.files[names[i]])
		return err
	})
	for i, name := range names {
		delete(b.files, name)
		b.files[name+".br"] = results[i]
	}
	return err
}

// compressAsset takes ten seconds for a program, unless MORRIS_QUICK asks for a larger result.
func compressAsset(name string, content []byte) ([]byte, error) {
	const quickQuality, largestWindow = 1, 24
	quality, suffix := brotli.BestCompression, ".br"
	if os.Getenv("MORRIS_QUICK") != "" {
		quality, suffix = quickQuality, ".quick.br"
	}
	return buildCache.Get(name+suffix, content, func() ([]byte, error) {
		var out bytes.Buffer
		w := brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: quality, LGWin: largestWindow})
		_, err := w.Write(content)
		err = errors.Join(err, w.Close())
		return out.Bytes(), err
	})
}
