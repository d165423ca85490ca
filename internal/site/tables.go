package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
)

const tablesPrefix = "tables/"

var volumeName = regexp.MustCompile(`^\d\d?(?:-\d\d?){3}(?:\.\d{1,4})?\.mtb$`)

// isLargeTable reports whether a path is that of a table that the page reads by
// range. Nothing else in the folder is public.
func isLargeTable(name string) bool {
	return slices.ContainsFunc(tablebase.Large(), func(rules morris.Rules) bool {
		volume, ok := strings.CutPrefix(name, tablesPrefix+rules.Name()+"/")
		return ok && volumeName.MatchString(volume)
	})
}

// A tableFolder is the path of the folder that morris solve writes.
type tableFolder string

// stat finds a large table by its path in the site.
func (dir tableFolder) stat(name string) (onDisk string, info fs.FileInfo, err error) {
	if !isLargeTable(name) {
		return "", nil, fs.ErrNotExist
	}
	return dir.find(name)
}

// find is stat for a path that is known to be a table's. A symbolic link counts only
// if it leads to a file of the same name: the table, kept somewhere else.
func (dir tableFolder) find(name string) (onDisk string, info fs.FileInfo, err error) {
	onDisk = filepath.Join(string(dir), strings.TrimPrefix(name, tablesPrefix))
	if info, err = os.Lstat(onDisk); err == nil && info.Mode().Type() == fs.ModeSymlink {
		if onDisk, err = filepath.EvalSymlinks(onDisk); err != nil || filepath.Base(onDisk) != path.Base(name) {
			return "", nil, fs.ErrNotExist
		}
		info, err = os.Lstat(onDisk)
	}
	if err == nil && !info.Mode().IsRegular() {
		err = fs.ErrNotExist
	}
	return onDisk, info, err
}

// list returns the paths in the site of the large tables.
func (dir tableFolder) list() ([]string, error) {
	var names []string
	for _, rules := range tablebase.Large() {
		entries, err := os.ReadDir(filepath.Join(string(dir), rules.Name()))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, entry := range entries {
			name := path.Join(tablesPrefix, rules.Name(), entry.Name())
			if _, _, err := dir.stat(name); !errors.Is(err, fs.ErrNotExist) {
				names = append(names, name)
			}
		}
	}
	return names, nil
}

// compact returns the paths in the site of a rule set's tables, except the spare ones.
// A rule set that has a pack needs none.
func (dir tableFolder) compact(rules morris.Rules) (names []string, err error) {
	if slices.Contains(tablebase.Packed(), rules) {
		return nil, nil
	}
	for _, sec := range sector.All(rules.Variant) {
		if tablebase.Spare(rules.Variant, sec) {
			continue
		}
		header, err := tablebase.ReadHeader(local.Dir(dir), rules, sec)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s does not have the whole tables of %v: morris solve builds them", dir, rules)
		} else if err != nil {
			return nil, err
		}
		for volume := range int((header.Size-1)/tablebase.VolumeSize) + 1 {
			names = append(names, tablesPrefix+tablebase.FileName(rules, sec, volume))
		}
	}
	return names, nil
}

// checkTable tests every checksum of the table that a path in the site is part of.
func (dir tableFolder) checkTable(name string) error {
	first, _, _ := strings.Cut(strings.TrimPrefix(name, tablesPrefix), ".")
	rules, err := morris.ParseRules(path.Dir(first))
	if err != nil {
		return err
	}
	for _, sec := range sector.All(rules.Variant) {
		if tablebase.FileName(rules, sec, 0) == first+".mtb" {
			return tablebase.Check(local.Dir(dir), rules, sec)
		}
	}
	return fmt.Errorf("%s: %w", name, tablebase.ErrForeign)
}
