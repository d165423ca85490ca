package strategy

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"example.com/morris"
)

// ErrNotCovered is the error for a position or game that a strategy does not cover.
var ErrNotCovered = errors.New("the strategy does not cover it")

// A Strategy reads its parts as it needs them. It is safe for concurrent use.
type Strategy struct {
	Index

	fetch   func(Part) ([]byte, error)
	mu      sync.Mutex
	graders []map[Stage]*Grader // by part; nil until it has been read
}

// Open returns the strategy of an index. It calls fetch for a part's bytes, and again
// the next time if that failed.
func Open(index Index, fetch func(Part) ([]byte, error)) *Strategy {
	return &Strategy{Index: index, fetch: fetch, graders: make([]map[Stage]*Grader, len(index.Parts))}
}

// Parse returns the strategy in a whole file, which it keeps. Damage in a part shows
// only when that is read: see [Strategy.Check].
func Parse(file []byte) (*Strategy, error) {
	index, parts, err := Split(file)
	if err != nil {
		return nil, err
	}
	return Open(index, func(p Part) ([]byte, error) { return parts[slices.Index(index.Parts, p)], nil }), nil
}

// Check reads every part now, and returns the error of the first that cannot be used.
func (s *Strategy) Check() error {
	for i := range s.Parts {
		if _, err := s.gradersOf(i); err != nil {
			return err
		}
	}
	return nil
}

// Grader returns the grader of a stage.
func (s *Strategy) Grader(stage Stage) (*Grader, error) {
	if i := slices.IndexFunc(s.Parts, func(p Part) bool { return stage.Progress(s.Rules.Variant) <= p.Until }); i >= 0 {
		if graders, err := s.gradersOf(i); err != nil || graders[stage] != nil {
			return graders[stage], err
		}
	}
	return nil, fmt.Errorf("stage %v: %w", stage, ErrNotCovered)
}

// gradersOf returns the graders of the part at a place in the index.
func (s *Strategy) gradersOf(i int) (map[Stage]*Grader, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	part := s.Parts[i]
	if s.graders[i] == nil {
		data, err := s.fetch(part)
		if err == nil {
			s.graders[i], err = part.parse(s.Rules, data)
		}
		if err != nil {
			return nil, fmt.Errorf("part %d of the strategy: %w", i+1, err)
		}
	}
	return s.graders[i], nil
}

// Options returns the moves that the strategy may choose. They are safe only in a
// game that it has [Strategy.Followed].
func (s *Strategy) Options(p morris.Position) ([]morris.Move, error) {
	moves := p.Moves()
	if len(moves) == 0 {
		return nil, nil
	}
	var grades []Grade
	for _, m := range moves {
		after := p.After(m)
		if stageOf(after).Won() {
			grades = append(grades, Won)
			continue
		}
		grader, err := s.Grader(stageOf(after))
		if err != nil {
			return nil, err
		}
		grades = grader.AppendGrades(grades, Stones{after.Stones(p.Turn()), after.Stones(after.Turn())})
	}
	quiet, err := s.Grader(stageOf(p.After(morris.Move{From: moves[0].From, To: moves[0].To})))
	if err != nil {
		return nil, err
	}
	return AppendOptions(nil, moves, grades, quiet.Threshold(grades)), nil
}

// Followed reports whether a game began on the empty board under the strategy's
// rules, and each of side's moves in it was an option.
func (s *Strategy) Followed(game *morris.Game, side morris.Color) (bool, error) {
	if !s.Plays(game.Rules()) || game.PositionAt(0) != game.Rules().Start() {
		return false, nil
	}
	for i, m := range game.Moves() {
		if p := game.PositionAt(i); p.Turn() == side {
			if options, err := s.Options(p); err != nil || !slices.Contains(options, m) {
				return false, err
			}
		}
	}
	return true, nil
}
