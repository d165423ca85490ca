// Package study keeps a record as a tree of moves, to be added to and annotated. A tree
// that is not edited gives back the record that it was made from.
package study

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/record"
)

// A Study is a tree of moves, with its record's tags and result.
type Study struct {
	Root   *Node
	tags   []record.Tag
	stated morris.Result
}

// A Node is a position in a study.
type Node struct {
	Move     morris.Move // the move that led here
	Position morris.Position
	Parent   *Node

	Next       *Node   // the next move of its own line, if that goes on
	Variations []*Node // the first moves of the variations that start here

	Intro []string // the comments before the move, if it is a variation's first
	Notes []string // the comments after it
	Marks []string
}

// Of returns the study of a record.
func Of(r record.Record) *Study {
	s := &Study{Root: &Node{Position: r.Game.PositionAt(0)}, tags: slices.Clone(r.Tags), stated: r.Stated}
	s.Root.addLine(r.Game.Moves(), r.Annotations, true)
	return s
}

// addLine adds moves and their annotations after n, as the main line or as a variation.
func (n *Node) addLine(moves []morris.Move, a record.Annotations, main bool) {
	nodes := []*Node{n}
	for i, m := range moves {
		next := nodes[i].after(m)
		if i > 0 || main {
			nodes[i].Next = next
		} else {
			n.Variations = append(n.Variations, next)
		}
		nodes = append(nodes, next)
	}
	for _, c := range a.Comments {
		if c.After > 0 || main {
			nodes[c.After].Notes = append(nodes[c.After].Notes, c.Text)
		} else {
			nodes[1].Intro = append(nodes[1].Intro, c.Text)
		}
	}
	for _, m := range a.Marks {
		nodes[m.After].Marks = append(nodes[m.After].Marks, m.Text)
	}
	for _, v := range a.Variations {
		nodes[v.After].addLine(v.Moves, v.Annotations, false)
	}
}

func (n *Node) after(m morris.Move) *Node {
	return &Node{Move: m, Position: n.Position.After(m), Parent: n}
}

// Record returns the study as a record. It refuses variations too deep to be read again.
func (s *Study) Record() (record.Record, error) {
	main, depth := s.Root.variation(s.Root.Next, s.Root.Notes, s.Root.Variations)
	if depth > record.MaxNesting {
		return record.Record{}, record.ErrDeep
	}
	return record.Record{Game: gameOf(s.Root.Position, main.Moves), Stated: s.stated, Tags: s.tags, Annotations: main.Annotations}, nil
}

// variation returns the line from n that starts with first, and how deep the variations inside
// it are nested. intro and variations are the comments and variations at its start.
func (n *Node) variation(first *Node, intro []string, variations []*Node) (v record.Variation, depth int) {
	annotate := func(at *Node, comments []string, variations []*Node) {
		for _, text := range comments {
			v.Comments = append(v.Comments, record.Comment{After: len(v.Moves), Text: text})
		}
		for _, start := range variations {
			inner, below := at.variation(start, start.Intro, nil)
			inner.After = len(v.Moves)
			v.Variations, depth = append(v.Variations, inner), max(depth, below+1)
		}
	}
	annotate(n, intro, variations)
	for at := first; at != nil; at = at.Next {
		v.Moves = append(v.Moves, at.Move)
		for _, mark := range at.Marks {
			v.Marks = append(v.Marks, record.Mark{After: len(v.Moves), Text: mark})
		}
		annotate(at, at.Notes, at.Variations)
	}
	return v, depth
}

func gameOf(start morris.Position, moves []morris.Move) *morris.Game {
	g := morris.NewGame(start)
	for _, m := range moves {
		_ = g.Play(m) // A study holds only legal moves.
	}
	return g
}

// Nodes lists the main line from the root, and then each variation. So on the main line a
// node's index is its number of moves.
func (s *Study) Nodes() (all []*Node) {
	for starts := []*Node{s.Root}; len(starts) > 0; starts = starts[1:] {
		for n := starts[0]; n != nil; n = n.Next {
			all, starts = append(all, n), append(starts, n.Variations...)
		}
	}
	return all
}

// End returns the last node of n's line.
func (n *Node) End() *Node {
	for n.Next != nil {
		n = n.Next
	}
	return n
}

// Game returns the moves that lead to n.
func (n *Node) Game() *morris.Game {
	var moves []morris.Move
	for ; n.Parent != nil; n = n.Parent {
		moves = append(moves, n.Move)
	}
	slices.Reverse(moves)
	return gameOf(n.Position, moves)
}
