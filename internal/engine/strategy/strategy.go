// Package strategy is a way to play from the empty board that never loses, in a
// small part of the room that the tables take.
//
// A small network estimates the position after each move, and a [Filter] bans those
// that the network would walk into although they are lost. A [Policy] then says
// which of the other moves are options. Any option is safe, so a search may choose
// among them. All of it is in integers, and ignores colours and the quiet count.
//
// lab/builder makes a strategy, and lab/proof checks it.
// docs/strategy.md has the format.
package strategy

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"example.com/morris"
)

// ErrOutside is the error for a position or game that a strategy does not cover.
var ErrOutside = errors.New("the strategy does not cover it")

// A Strategy reads its parts as it needs them. It is safe for concurrent use.
type Strategy struct {
	Index

	fetch  func(Part) ([]byte, error)
	mu     sync.Mutex
	judges map[Part]map[Stage]*Judge
}

// Open returns the strategy of an index. It calls fetch for a part's bytes, and again
// the next time if that failed.
func Open(index Index, fetch func(Part) ([]byte, error)) *Strategy {
	return &Strategy{Index: index, fetch: fetch, judges: map[Part]map[Stage]*Judge{}}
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
		if _, err := s.judgesOf(i); err != nil {
			return err
		}
	}
	return nil
}

// Judge returns the judge of a stage.
func (s *Strategy) Judge(stage Stage) (*Judge, error) {
	if i := slices.IndexFunc(s.Parts, func(p Part) bool { return stage.Time(s.Rules.Variant) <= p.Until }); i >= 0 {
		if judges, err := s.judgesOf(i); err != nil || judges[stage] != nil {
			return judges[stage], err
		}
	}
	return nil, fmt.Errorf("stage %v: %w", stage, ErrOutside)
}

// judgesOf returns the judges of the part at a place in the index.
func (s *Strategy) judgesOf(i int) (map[Stage]*Judge, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	part := s.Parts[i]
	if s.judges[part] == nil {
		data, err := s.fetch(part)
		if err == nil {
			s.judges[part], err = part.judges(s.Rules, data)
		}
		if err != nil {
			return nil, fmt.Errorf("part %d of the strategy: %w", i+1, err)
		}
	}
	return s.judges[part], nil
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
		judge, err := s.Judge(stageOf(after))
		if err != nil {
			return nil, err
		}
		grades = judge.AppendGrades(grades, Board{after.Stones(p.Turn()), after.Stones(after.Turn())})
	}
	quiet, err := s.Judge(stageOf(p.After(morris.Move{From: moves[0].From, To: moves[0].To})))
	if err != nil {
		return nil, err
	}
	return AppendOptions(nil, moves, grades, quiet.Bar(grades)), nil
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
