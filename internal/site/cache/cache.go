// Package cache keeps on disk what is slow to make, such as a compressed program.
package cache

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// A Dir is a folder that holds the latest result under each name. The empty Dir holds nothing.
type Dir string

// UserDir returns the folder in which morris keeps the site's .gz files: $MORRIS_SITE_CACHE,
// or one in the user's cache folder. It is empty if there is neither.
func UserDir() Dir {
	dir, err := os.UserCacheDir()
	if err == nil {
		dir = filepath.Join(dir, "morris", "site")
	}
	return Dir(cmp.Or(os.Getenv("MORRIS_SITE_CACHE"), dir))
}

// assetHash is left out of a file's name, so that an asset's new version replaces the old one.
var assetHash = regexp.MustCompile(`-[0-9A-Z]{8}\b`)

// Get returns the result that is stored under name, if it was made from the same input and is
// undamaged. Otherwise it calls produce, and stores the result if it can.
func (dir Dir) Get(name string, input []byte, produce func() ([]byte, error)) ([]byte, error) {
	if dir == "" {
		return produce()
	}
	// A file is the checksum and then the result, so one that is half written is not used.
	file := filepath.Join(string(dir), assetHash.ReplaceAllString(name, ""))
	stored, _ := os.ReadFile(file)
	if n := sha256.Size; len(stored) >= n && bytes.Equal(stored[:n], checksum(input, stored[n:])) {
		return stored[n:], nil
	}
	result, err := produce()
	if err == nil && os.MkdirAll(filepath.Dir(file), 0o755) == nil {
		_ = os.WriteFile(file, slices.Concat(checksum(input, result), result), 0o644)
	}
	return result, err
}

func checksum(input, result []byte) []byte {
	ofInput, ofResult := sha256.Sum256(input), sha256.Sum256(result)
	both := sha256.Sum256(append(ofInput[:], ofResult[:]...))
	return both[:]
}
