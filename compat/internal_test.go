package compat

import (
	"fmt"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/network"
	"example.com/morris/internal/record/importer"
	"example.com/morris/internal/session"
	"example.com/morris/internal/study"
	"example.com/morris/internal/tablebase"
)

// No command reads the formats below from a file. These functions open them as the
// page does and put the content into words, which must stay as they are.

// describeSave also tells what a save holds out of sight: the undone moves, the
// shelved game and the colour of the next one.
func describeSave(t *testing.T, save string) string {
	t.Helper()
	redo := func(shelf *session.RecentGames) {
		you, _ := shelf.Current().Seats().You()
		for range 9 { // more than any fixture has undone
			shelf.Current().Apply(you, session.Action{Verb: session.Redo})
		}
	}
	var text strings.Builder
	for _, step := range []struct {
		name string
		do   func(*session.RecentGames)
	}{
		{"loaded", func(*session.RecentGames) {}},
		{"redone", redo},
		{"restored", (*session.RecentGames).Restore},
		{"restored and redone", func(shelf *session.RecentGames) { shelf.Restore(); redo(shelf) }},
		{"restarted", func(shelf *session.RecentGames) {
			k := shelf.Current()
			shelf.Start("again", k.Game().Rules(), k.Seats().Opponent(), k.Side)
		}},
	} {
		shelf, err := session.Load(save)
		must(t, err)
		shelf, err = session.Load(shelf.Save()) // Nothing may be lost in today's version either.
		must(t, err)
		step.do(shelf)
		s := shelf.Current()
		game, players := s.Game(), fmt.Sprintf("person, side %s", s.Side)
		if you, ok := s.Seats().You(); ok {
			players = fmt.Sprintf("%s, side %s, you %v", s.Seats().Opponent().Computer, s.Side, you)
		}
		fmt.Fprintf(&text, "%s: %v, flying %t, against %s; %s %v %s", step.name,
			game.Rules().Variant, game.Rules().Flying, players, game.PositionAt(0), game.Moves(), s.Result())
		if move, ok := s.Pending(); ok {
			fmt.Fprintf(&text, "; a capture is due after %v", move)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// describeMarks tells the rest of each game in a save: what the first release did not have.
func describeMarks(t *testing.T, save string) string {
	t.Helper()
	shelf, err := session.Load(save)
	must(t, err)
	shelf, err = session.Load(shelf.Save())
	must(t, err)
	var text strings.Builder
	for _, k := range shelf.Games() {
		fmt.Fprintf(&text, "%s: %s, serious %t, helped %t, practice %t", k.ID, k.Game().Rules().Name(), k.Serious, k.Helped, k.Practice)
		if c := k.Clock(); c != nil {
			fmt.Fprintf(&text, "; clock %s with %d and %d left", c.Control, c.White, c.Black)
		}
		if offers := k.State().Offers; offers != (session.Offers{}) {
			fmt.Fprintf(&text, "; White offers %q and Black %q", offers.White, offers.Black)
		}
		if end := session.EndOf(k.Game(), k.Result(), k.OutOfTime()); end != nil {
			fmt.Fprintf(&text, "; ended by %s", end.Reason)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// describeStudy tells a study's tags and result, and each move with all that is said of it.
func describeStudy(t *testing.T, linkOrRecord string) string {
	t.Helper()
	records, err := importer.Parse([]byte(linkOrRecord), morris.DefaultRules())
	must(t, err)
	r := records[0]
	s := study.Of(r)
	var text strings.Builder
	fmt.Fprintf(&text, "%q: %s from %s, result %s\n", s.Title(), r.Game.Rules().Name(), s.Root.Position, r.Result())
	for _, tag := range r.Tags {
		fmt.Fprintf(&text, "tag %s %q\n", tag.Name, tag.Value)
	}
	for _, n := range s.Nodes() {
		fmt.Fprintf(&text, "%v %q %q\n", n.Game().Moves(), n.Marks, n.Note())
	}
	return text.String()
}

// writtenAgain reads each game of a text as the page reads a stored one, and writes it again.
func writtenAgain(t *testing.T, text string) string {
	t.Helper()
	records, err := importer.Parse([]byte(text), morris.DefaultRules())
	must(t, err)
	var games []string
	for _, r := range records {
		games = append(games, r.String())
	}
	return strings.Join(games, "\n")
}

// linkAgain returns the link that today's program makes of a study.
func linkAgain(t *testing.T, link string) string {
	t.Helper()
	r, err := importer.ParseLink(link)
	must(t, err)
	link, err = r.StudyLink()
	must(t, err)
	return link
}

// describePuzzles gives a line to each puzzle, which begins with its ID.
func describePuzzles(t *testing.T, file string) string {
	t.Helper()
	puzzles, err := puzzle.Parse(file)
	must(t, err)
	var text strings.Builder
	for _, p := range puzzles {
		fmt.Fprintf(&text, "%s %s; %s; %s, grade %d, by %v\n", p.ID(), p.Position.Rules().Name(), p.Position, p.Goal, p.Grade, p.Line)
	}
	return text.String()
}

func verdict(t *testing.T, tables *tablebase.Tables, p morris.Position) string {
	t.Helper()
	v, err := tables.Probe(p)
	must(t, err)
	return fmt.Sprint(v)
}

func openPack(t *testing.T, file string) (describe func(morris.Position) string) {
	t.Helper()
	source, err := tablebase.ReadPack([]byte(file))
	must(t, err)
	tables := tablebase.New(source)
	return func(p morris.Position) string { return verdict(t, tables, p) }
}

func openMaster(t *testing.T, file string) (describe func(morris.Position) string) {
	t.Helper()
	knowledge, err := engine.ParseKnowledge([]byte(file))
	must(t, err)
	master := engine.New(1)
	master.Learn(knowledge.For)
	judge, err := network.Usual.Read(strings.NewReader(inflate(t, file)))
	must(t, err)
	return func(p morris.Position) string {
		var units network.Units
		stages := network.NumberingOf(p.Rules())
		stage := stages.Of(p)
		advantage := judge.Advantage(stage, p.Stones(p.Turn()), p.Stones(p.Turn().Opponent()), &units)
		return fmt.Sprintf("%s, advantage %d, distance %d", verdict(t, master.Tables(morris.Nine), p), advantage, judge.Distance(stage, &units))
	}
}
