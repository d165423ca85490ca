package bridge

import (
	"fmt"
	"slices"

	"example.com/morris/internal/engine/strategy"
)

// A strategyFile is the index of Unbeatable's strategy, or one of its parts. The
// page fetches and keeps them, and hands each over when a move needs it.
type strategyFile struct {
	Name string
	Data []byte
}

// A needError names the file that must be handed over before a computer can move.
type needError string

func (e needError) Error() string { return string(e) + " has not arrived" }

// strategyFiles holds the files that have been handed over.
type strategyFiles struct {
	strategy *strategy.Strategy // nil until the index is here
	parts    map[strategy.Part][]byte
}

// check refuses a file that is damaged, and returns the names of all the parts. It
// keeps only an index, which must come first.
func (s *strategyFiles) check(file strategyFile) (names []string, err error) {
	if file.Name == strategy.IndexName {
		index, _, err := strategy.ParseIndex(file.Data)
		if err != nil {
			return nil, err
		}
		s.strategy, s.parts = strategy.Open(index, s.take), map[strategy.Part][]byte{}
	} else if part, err := s.named(file.Name); err != nil {
		return nil, err
	} else if err := part.Check(file.Data); err != nil {
		return nil, err
	}
	for _, part := range s.strategy.Parts {
		names = append(names, part.Name())
	}
	return names, nil
}

// add keeps a file. It drops a part that comes before the index, which happens when the
// worker has been restarted. The part is then asked for again.
func (s *strategyFiles) add(file strategyFile) (struct{}, error) {
	if file.Name == strategy.IndexName {
		_, err := s.check(file)
		return struct{}{}, err
	}
	if part, err := s.named(file.Name); err == nil {
		s.parts[part] = file.Data
	}
	return struct{}{}, nil
}

func (s *strategyFiles) named(name string) (strategy.Part, error) {
	if s.strategy == nil {
		return strategy.Part{}, needError(strategy.IndexName)
	}
	i := slices.IndexFunc(s.strategy.Parts, func(p strategy.Part) bool { return p.Name() == name })
	if i < 0 {
		return strategy.Part{}, fmt.Errorf("the strategy has no part %.24q", name)
	}
	return s.strategy.Parts[i], nil
}

// take gives the strategy a part's bytes, which it reads only once.
func (s *strategyFiles) take(part strategy.Part) ([]byte, error) {
	data, ok := s.parts[part]
	if !ok {
		return nil, needError(part.Name())
	}
	delete(s.parts, part)
	return data, nil
}
