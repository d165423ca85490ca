package bridge

import (
	"fmt"
	"path"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/engine/strategy"
)

// A strategyFile is the index of one of Unbeatable's strategies, or one of its parts. The
// page fetches and keeps them, and hands each over when a move needs it.
type strategyFile struct {
	Name string // its path under tables/
	Data []byte
}

// A needError names the file that must be handed over before a computer can move.
type needError string

func (e needError) Error() string { return string(e) + " has not arrived" }

// strategyIndex names the index of the strategy for a rule set, if there is one.
func strategyIndex(rules morris.Rules) string {
	if folder := player.StrategyFolder(rules); folder != "" {
		return folder + strategy.IndexName
	}
	return ""
}

// strategyFiles holds the files that have been handed over.
type strategyFiles struct {
	strategies []*strategy.Strategy // those whose index is here
	part       strategyFile         // the one that was asked for last, until it is read
}

// check refuses a file that is damaged. It keeps only an index, which must come before its parts,
// and returns their names.
func (s *strategyFiles) check(file strategyFile) (parts []string, err error) {
	folder, name := path.Split(file.Name)
	if name != strategy.IndexName {
		return nil, s.checkPart(name, file.Data)
	}
	index, _, err := strategy.ParseIndex(file.Data)
	if err != nil {
		return nil, err
	}
	if file.Name != strategyIndex(index.Rules) {
		return nil, fmt.Errorf("%s is for %v", file.Name, index.Rules)
	}
	take := func(part strategy.Part) ([]byte, error) { return s.take(folder + part.Name()) }
	s.strategies = append(s.strategies, strategy.Open(index, take))
	for _, part := range index.Parts {
		parts = append(parts, folder+part.Name())
	}
	return parts, nil
}

func (s *strategyFiles) checkPart(name string, data []byte) error {
	for _, it := range s.strategies {
		for _, part := range it.Parts {
			if part.Name() == name {
				return part.Check(data)
			}
		}
	}
	return fmt.Errorf("no strategy has a part %.24q", name)
}

// add keeps a file.
func (s *strategyFiles) add(file strategyFile) (_ struct{}, err error) {
	if path.Base(file.Name) == strategy.IndexName {
		_, err = s.check(file)
	} else {
		s.part = file
	}
	return struct{}{}, err
}

// take gives a strategy the bytes of a part, which it reads only once.
func (s *strategyFiles) take(name string) ([]byte, error) {
	part := s.part
	if part.Name != name {
		return nil, needError(name)
	}
	s.part = strategyFile{}
	return part.Data, nil
}
