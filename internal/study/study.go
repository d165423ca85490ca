// Package study keeps a record as a tree of moves, to be added to and annotated. A tree
// that is not changed gives back a record that says the same.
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
	Move     morris.Move // that led here
	Position morris.Position
	Parent   *Node

	Next *Node   // the line's own next move, if it goes on
	Side []*Node // the others

	Lead, Notes []string // the comments before a variation's first move, and after any move
	Marks       []string
}

// Of returns the study of a record.
func Of(r record.Record) *Study {
	s := &Study{Root: &Node{Position: r.Game.PositionAt(0)}, tags: slices.Clone(r.Tags), stated: r.Stated}
	if nodes := s.Root.grow(r.Game.Moves(), r.Annotations); len(nodes) > 0 {
		s.Root.Next = nodes[0]
	}
	s.Root.Notes = said(r.Comments, 0)
	return s
}

// grow returns the nodes of a line from n, which does not yet lead to the first.
func (n *Node) grow(moves []morris.Move, a record.Annotations) (nodes []*Node) {
	last := n
	for _, m := range moves {
		next := last.after(m)
		if last != n {
			last.Next = next
		}
		nodes, last = append(nodes, next), next
	}
	all := append([]*Node{n}, nodes...)
	for _, c := range a.Comments {
		if c.After > 0 {
			all[c.After].Notes = append(all[c.After].Notes, c.Text)
		}
	}
	for _, m := range a.Marks {
		all[m.After].Marks = append(all[m.After].Marks, m.Text)
	}
	for _, v := range a.Variations {
		from, place := all[v.After], len(all[v.After].Side)
		first := from.grow(v.Moves, v.Annotations)[0]
		first.Lead, from.Side = said(v.Comments, 0), slices.Insert(from.Side, place, first)
	}
	return nodes
}

func (n *Node) after(m morris.Move) *Node {
	return &Node{Move: m, Position: n.Position.After(m), Parent: n}
}

func said(comments []record.Comment, after int) (texts []string) {
	for _, c := range comments {
		if c.After == after {
			texts = append(texts, c.Text)
		}
	}
	return texts
}

// Record returns the study as a record. It refuses variations too deep to be read again.
func (s *Study) Record() (record.Record, error) {
	main, depth := s.Root.variation(s.Root.Next, s.Root.Notes, s.Root.Side)
	if depth > record.MaxNesting {
		return record.Record{}, record.ErrDeep
	}
	return record.Record{Game: gameOf(s.Root.Position, main.Moves), Stated: s.stated, Tags: s.tags, Annotations: main.Annotations}, nil
}

// variation returns the line that starts with first, and how deep its own are nested.
func (n *Node) variation(first *Node, lead []string, sides []*Node) (v record.Variation, depth int) {
	annotate := func(at *Node, comments []string, sides []*Node) {
		for _, text := range comments {
			v.Comments = append(v.Comments, record.Comment{After: len(v.Moves), Text: text})
		}
		for _, side := range sides {
			inner, below := at.variation(side, side.Lead, nil)
			inner.After = len(v.Moves)
			v.Variations, depth = append(v.Variations, inner), max(depth, below+1)
		}
	}
	annotate(n, lead, sides)
	for at := first; at != nil; at = at.Next {
		v.Moves = append(v.Moves, at.Move)
		for _, mark := range at.Marks {
			v.Marks = append(v.Marks, record.Mark{After: len(v.Moves), Text: mark})
		}
		annotate(at, at.Notes, at.Side)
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
			all, starts = append(all, n), append(starts, n.Side...)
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
