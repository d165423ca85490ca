package study

import (
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/record"
)

// Play returns the node that a move leads to from n, and adds it if it is new. A new move at
// the end of a line extends that line, unless it is a game with a result. Any other starts a
// variation.
func (s *Study) Play(n *Node, m morris.Move) (*Node, error) {
	for _, known := range append([]*Node{n.Next}, n.Variations...) {
		if known != nil && known.Move == m {
			return known, nil
		}
	}
	if _, err := n.Position.Play(m); err != nil {
		return nil, err
	}
	next := n.after(m)
	if n.Next == nil && (s.stated == morris.Unfinished || n != s.Root.End()) {
		n.Next = next
	} else {
		n.Variations = append(n.Variations, next)
	}
	return next, nil
}

// Branch returns the first move of the variation that n is in, or nil on the main line.
func (n *Node) Branch() *Node {
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Next != n {
			return n
		}
	}
	return nil
}

// Promote swaps n's variation with the line that it branches from.
func (s *Study) Promote(n *Node) {
	first := n.Branch()
	if first == nil {
		return
	}
	s.reshape(func() {
		fork := first.Parent
		i := slices.Index(fork.Variations, first)
		if fork.Variations[i] = fork.Next; fork.Next == nil {
			fork.Variations = slices.Delete(fork.Variations, i, i+1)
		}
		fork.Next, first.Notes, first.Intro = first, slices.Concat(first.Intro, first.Notes), nil
	})
}

// Cut removes n's move and all after it, and returns the node before. If that has
// variations, the first takes its place.
func (s *Study) Cut(n *Node) *Node {
	fork := n.Parent
	if fork == nil {
		return n
	}
	s.reshape(func() {
		if fork.Variations = slices.DeleteFunc(fork.Variations, func(start *Node) bool { return start == n }); fork.Next != n {
			return
		}
		if fork.Next = nil; len(fork.Variations) > 0 {
			s.Promote(fork.Variations[0])
		}
	})
	return fork
}

// reshape makes a change, and drops the stated result if the main line then ends elsewhere.
func (s *Study) reshape(change func()) {
	end := s.Root.End()
	if change(); s.Root.End() != end {
		s.stated = morris.Unfinished
	}
}

// Note returns all the comments on n's move.
func (n *Node) Note() string { return strings.Join(slices.Concat(n.Intro, n.Notes), " ") }

// SetNote replaces the note with text exactly as it is, or removes it if text is blank.
func (n *Node) SetNote(text string) {
	if n.Intro, n.Notes = nil, nil; strings.TrimSpace(text) != "" {
		n.Notes = []string{text}
	}
}

// MoveMarks lists the marks for a move's quality, in the order of their numbers $1 to $6.
func MoveMarks() []string { return []string{"!", "?", "!!", "??", "!?", "?!"} }

// moveMarkOf returns the one of [MoveMarks] that a mark means, or "".
func moveMarkOf(mark string) string {
	for i, other := range []string{"", "", "‼", "⁇", "⁉", "⁈"} {
		if moveMark := MoveMarks()[i]; mark == moveMark || mark == other || mark == "$"+string(rune('1'+i)) {
			return moveMark
		}
	}
	return ""
}

// MoveMark returns the mark for the quality of n's move, if it has one, and its other marks.
func (n *Node) MoveMark() (moveMark string, others []string) {
	for _, mark := range n.Marks {
		if v := moveMarkOf(mark); v == "" {
			others = append(others, mark)
		} else if moveMark == "" {
			moveMark = v
		}
	}
	return moveMark, others
}

// SetMoveMark sets that mark to one of [MoveMarks]. Any other text removes it.
func (n *Node) SetMoveMark(moveMark string) {
	if _, n.Marks = n.MoveMark(); n.Parent != nil && slices.Contains(MoveMarks(), moveMark) {
		n.Marks = append([]string{moveMark}, n.Marks...)
	}
}

const titleTag = "Title"

// Title returns the study's name, if it has one.
func (s *Study) Title() string { return record.Record{Tags: s.tags}.Tag(titleTag) }

// SetTitle names the study. A blank title is none.
func (s *Study) SetTitle(title string) {
	s.tags = slices.DeleteFunc(s.tags, func(t record.Tag) bool { return strings.EqualFold(t.Name, titleTag) })
	if strings.TrimSpace(title) != "" {
		s.tags = append([]record.Tag{{Name: titleTag, Value: title}}, s.tags...)
	}
}
