// Package licence gathers the notices that must travel with a build.
package licence

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// Notices returns the licence of each library under its name, in order. folders
// holds the folder of each library by name. One without a licence is an error.
func Notices(folders map[string]string) ([]byte, error) {
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		terms, err := read(folders[name])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		text = fmt.Appendf(text, "\n\n======== %s ========\n\n%s\n", name, bytes.TrimSpace(terms))
	}
	return text, nil
}

func read(folder string) ([]byte, error) {
	names := []string{"LICENSE", "LICENSE.md", "LICENSE.txt", "LICENCE", "COPYING"}
	if filepath.Base(folder) == "libexec" { // Homebrew keeps Go's one folder up.
		names = append(names, "../LICENSE")
	}
	for _, name := range names {
		if terms, err := os.ReadFile(filepath.Join(folder, name)); err == nil {
			// The Apache licence asks that this file be passed on, where there is one.
			notice, _ := os.ReadFile(filepath.Join(folder, "NOTICE"))
			return slices.Concat(terms, []byte("\n"), notice), nil
		}
	}
	return nil, fmt.Errorf("no licence file in %s", folder)
}
