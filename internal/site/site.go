// Package site serves and exports the page.
package site

import (
	"embed"
	"io/fs"
)

//go:generate go run ./generate

//go:embed all:dist
var dist embed.FS

// Dist returns the generated files.
func Dist() fs.FS {
	files, _ := fs.Sub(dist, "dist")
	return files
}
