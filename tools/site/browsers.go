package main

import (
	"slices"
	"strings"
)

const (
	browsersFile = "web/src/app/browsers.json"

	// outdatedScript shows outdatedMessage in any browser older than those in browsersFile.
	outdatedScript  = "web/src/app/outdated.ts"
	outdatedMessage = "browser.outdated"
)

// browsers are the oldest versions that the page works in, by esbuild's names.
type browsers map[string]string

func (b *build) readBrowsers() error { return b.readJSON(browsersFile, &b.browsers) }

// target is the list for which esbuild lowers syntax and adds prefixes.
func (oldest browsers) target() string {
	var list []string
	for name, version := range oldest {
		list = append(list, name+version)
	}
	slices.Sort(list)
	return strings.Join(list, ",")
}

// insertVersions puts the versions into a message, where it has {firefox} and the like.
func (oldest browsers) insertVersions(message string) string {
	for name, version := range oldest {
		message = strings.ReplaceAll(message, "{"+name+"}", version)
	}
	return message
}
