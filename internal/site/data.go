package site

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/tablebase/sector"
)

// ChapterPuzzles returns the page's file of puzzles for a chapter of the middle game's course.
func ChapterPuzzles(file string) ([]byte, error) { return dist.ReadFile("dist/" + file) }

// embedData adds the tables that are small enough to be part of the binary.
func (s *Site) embedData() error {
	files, err := trained.StrategyFiles()
	if err != nil {
		return damagedProgram("Unbeatable's data", err)
	}
	for name, data := range files {
		s.add(tablesPrefix+name, func() ([]byte, error) { return data, nil })
	}
	return errors.Join(s.embed(trained.Files, ".", tablesPrefix), s.embed(local.Packs, ".", tablesPrefix), s.embed(local.Extracts, ".", tablesPrefix))
}

func damagedProgram(name string, err error) error {
	return fmt.Errorf("this program's own copy of %s is damaged, so install it again: %w", name, err)
}

// checkData tests every checksum of an embedded file under tables/. Other files have none.
func checkData(name string, content []byte) error {
	name, isData := strings.CutPrefix(name, tablesPrefix)
	if !isData {
		return nil
	}
	if path.Ext(name) != ".mtp" {
		return trained.Check(name, content)
	}
	pack, err := tablebase.ReadPack(content)
	if err != nil {
		return err
	}
	for _, extract := range tablebase.Extracts() {
		if extract.Name == name {
			return extract.Check(pack)
		}
	}
	rules, err := morris.ParseRules(strings.TrimSuffix(name, ".mtp"))
	if err != nil {
		return err
	}
	return tablebase.Check(pack, rules, sector.All(rules.Variant)...)
}
