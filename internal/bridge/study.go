package bridge

import (
	"strings"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/record/importer"
	"example.com/morris/internal/study"
)

// A study travels as its link, and a node as its index in [study.Study.Nodes].
type (
	editInput struct {
		Link record.Record
		Node int // past the last, it is the end of the main line
		Edit edit
		Text string // the move, note, mark or title
	}
	edit string

	shownStudy struct {
		Link           string
		Node           int
		View           view // of the moves that lead to the node
		Previous, Next *int
		AtEnd          bool // of the main line
		InVariation    bool
		Annotated      bool // it is more than a line of moves
		Title          string
		Note, Mark     string // the node's
		Intro          string // the root's note
		Runs           []studyRun
	}

	// A studyRun is the moves of a line, up to where a variation interrupts it.
	studyRun struct {
		Depth int
		Moves []studyMove
	}
	studyMove struct {
		Node              int
		Label, Mark, Note string
	}
)

func (edit) Values() []edit { return []edit{"none", "play", "note", "mark", "title", "promote", "cut"} }

// studyLink returns the link of a record that Morris wrote, with its tags and annotations.
func studyLink(text string) (string, error) {
	records, err := importer.Parse([]byte(text), morris.DefaultRules())
	if err != nil {
		return "", err
	}
	return records[0].StudyLink()
}

func studyRecord(r record.Record) (gameRecord, error) { return recordOf(r), nil }

// studyText returns the text to share, tagged so that it is opened as a study again.
func studyText(r record.Record) (string, error) {
	r.Tags = append(withoutStudyTag(r.Tags), studyTag())
	return r.String(), nil
}

func editStudy(in editInput) (_ shownStudy, err error) {
	s := study.Of(in.Link)
	at := s.Root.End()
	if nodes := s.Nodes(); in.Node < len(nodes) {
		at = nodes[max(in.Node, 0)]
	}
	switch in.Edit {
	case "play":
		var m morris.Move
		if m, err = at.Position.ParseMove(in.Text); err == nil {
			at, err = s.Play(at, m)
		}
	case "note":
		at.SetNote(in.Text)
	case "mark":
		at.SetMoveMark(in.Text)
	case "title":
		s.SetTitle(in.Text)
	case "promote":
		s.Promote(at)
	case "cut":
		at = s.Cut(at)
	}
	if err != nil {
		return shownStudy{}, err
	}
	return showStudy(s, at)
}

func showStudy(s *study.Study, at *study.Node) (shown shownStudy, err error) {
	r, err := s.Record()
	if err != nil {
		return shown, err
	}
	if shown.Link, err = r.StudyLink(); err != nil {
		return shown, err
	}
	game := at.Game()
	if shown.View, err = loadable(scratchView(game, game.Len()), game); err != nil {
		return shown, err
	}
	l := &runLister{numbers: map[*study.Node]int{}}
	for i, n := range s.Nodes() {
		l.numbers[n] = i
	}
	l.list(s.Root, int(s.Root.Position.Turn())-1, 0)
	shown.Node, shown.Runs = l.numbers[at], l.runs
	if at.Parent != nil {
		shown.Previous = new(l.numbers[at.Parent])
	}
	if at.Next != nil {
		shown.Next = new(l.numbers[at.Next])
	} else if len(at.Variations) > 0 {
		shown.Next = new(l.numbers[at.Variations[0]])
	}
	shown.AtEnd, shown.InVariation, shown.Annotated = at == s.Root.End(), at.Branch() != nil, shown.Link != r.Link()
	shown.Title, shown.Intro, shown.Note = s.Title(), s.Root.Note(), at.Note()
	shown.Mark, _ = at.MoveMark()
	return shown, nil
}

// A runLister sets a study out as a record does: each variation after the move that it replaces.
type runLister struct {
	numbers map[*study.Node]int
	runs    []studyRun
}

// list adds the line from first on, whose move is at that ply of the game.
func (l *runLister) list(first *study.Node, ply, depth int) {
	open := false
	variations := func(of *study.Node, ply int) {
		for _, start := range of.Variations {
			l.list(start, ply, depth+1)
			open = false
		}
	}
	for n := first; n != nil; n, ply = n.Next, ply+1 {
		if n.Parent != nil {
			if !open {
				l.runs, open = append(l.runs, studyRun{Depth: depth}), true
			}
			moveMark, others := n.MoveMark()
			run := &l.runs[len(l.runs)-1]
			mark := strings.Join(append([]string{moveMark}, others...), " ")
			run.Moves = append(run.Moves, studyMove{l.numbers[n], record.PlyLabel(ply, n.Move.String()), mark, n.Note()})
		}
		if n != first {
			variations(n.Parent, ply)
		}
		if n.Next == nil {
			variations(n, ply+1)
		}
	}
}
