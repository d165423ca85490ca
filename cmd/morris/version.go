package main

import "runtime/debug"

// version is set in a release, by the linker.
var version string

// versionName falls back on what the go command stamped: a tag, or the date and
// the hash of the commit.
func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
