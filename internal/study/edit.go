package study

import (
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/record"
)

// Play returns the node that a move leads to from n, and adds it if it is new. It goes on
// with n's line if that ends here, unless it is a game that ended here with a result.
func (s *Study) Play(n *Node, m morris.Move) (*Node, error) {
	for _, known := range append([]*Node{n.Next}, n.Side...) {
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
		n.Side = append(n.Side, next)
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

// Promote has n's variation change places with the line that it branches from.
func (s *Study) Promote(n *Node) {
	first := n.Branch()
	if first == nil {
		return
	}
	s.keepingResult(func() {
		fork := first.Parent
		i := slices.Index(fork.Side, first)
		if fork.Side[i] = fork.Next; fork.Next == nil {
			fork.Side = slices.Delete(fork.Side, i, i+1)
		}
		fork.Next, first.Notes, first.Lead = first, slices.Concat(first.Lead, first.Notes), nil
	})
}

// Cut removes n's move and all after it, and returns the node before. If that has
// variations, the first takes its place.
func (s *Study) Cut(n *Node) *Node {
	fork := n.Parent
	if fork == nil {
		return n
	}
	s.keepingResult(func() {
		if fork.Side = slices.DeleteFunc(fork.Side, func(side *Node) bool { return side == n }); fork.Next != n {
			return
		}
		if fork.Next = nil; len(fork.Side) > 0 {
			s.Promote(fork.Side[0])
		}
	})
	return fork
}

// keepingResult keeps the stated result only if the main line ends where it did.
func (s *Study) keepingResult(change func()) {
	end := s.Root.End()
	if change(); s.Root.End() != end {
		s.stated = morris.Unfinished
	}
}

// Note returns all that was said about n's move.
func (n *Node) Note() string { return strings.Join(slices.Concat(n.Lead, n.Notes), " ") }

// SetNote replaces that with text exactly as it is, or with nothing if it is blank.
func (n *Node) SetNote(text string) {
	if n.Lead, n.Notes = nil, nil; strings.TrimSpace(text) != "" {
		n.Notes = []string{text}
	}
}

// Verdicts lists the marks for a move's quality, in the order of their numbers $1 to $6.
func Verdicts() []string { return []string{"!", "?", "!!", "??", "!?", "?!"} }

// verdictOf returns the one of [Verdicts] that a mark means, or "".
func verdictOf(mark string) string {
	for i, other := range []string{"", "", "‼", "⁇", "⁉", "⁈"} {
		if verdict := Verdicts()[i]; mark == verdict || mark == other || mark == "$"+string(rune('1'+i)) {
			return verdict
		}
	}
	return ""
}

// Verdict returns the mark for the quality of n's move, if it has one, and its other marks.
func (n *Node) Verdict() (verdict string, others []string) {
	for _, mark := range n.Marks {
		if v := verdictOf(mark); v == "" {
			others = append(others, mark)
		} else if verdict == "" {
			verdict = v
		}
	}
	return verdict, others
}

// SetVerdict replaces that mark by one of [Verdicts]. Any other text takes it away.
func (n *Node) SetVerdict(verdict string) {
	if _, n.Marks = n.Verdict(); n.Parent != nil && slices.Contains(Verdicts(), verdict) {
		n.Marks = slices.Insert(n.Marks, 0, verdict)
	}
}

const titleTag = "Title"

// Title returns the study's name, if it has one.
func (s *Study) Title() string { return record.Record{Tags: s.tags}.Tag(titleTag) }

// SetTitle names it. A blank title is none.
func (s *Study) SetTitle(title string) {
	s.tags = slices.DeleteFunc(s.tags, func(t record.Tag) bool { return strings.EqualFold(t.Name, titleTag) })
	if strings.TrimSpace(title) != "" {
		s.tags = slices.Insert(s.tags, 0, record.Tag{Name: titleTag, Value: title})
	}
}
