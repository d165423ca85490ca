package session

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/morris"
)

// MaxSave is the size of the largest save that [Load] reads, in bytes. Two of
// the longest games possible take under 12 KB.
const MaxSave = 256 << 10

const (
	saveMagic   = "morris-save"
	saveVersion = "1"
)

// ErrNewerSave is the reason for refusing a save of a version unknown here.
var ErrNewerSave = errors.New("it was written by another version of Morris")

// Save writes the table as lines of a name and a value, in a fixed order.
// testdata/save-1.txt is an example.
func (t *Table) Save() string {
	var text strings.Builder
	line := func(name string, values ...string) {
		text.WriteString(strings.Join(append([]string{name}, values...), " ") + "\n")
	}
	line(saveMagic, saveVersion)
	line("next", t.nextColor.String())
	t.write("game", line)
	if t.shelved != nil {
		t.shelved.write("shelved", line)
	}
	line("end")
	return text.String()
}

func (s *sitting) write(heading string, line func(name string, values ...string)) {
	var pending []morris.Move
	if step, ok := s.Pending(); ok {
		pending = append(pending, step)
	}
	line(heading)
	line("opponent", string(s.settings.Opponent))
	line("flying", strconv.FormatBool(s.settings.Flying))
	line("side", string(s.settings.Side))
	line("you", s.you.String())
	line("start", s.game.PositionAt(0).String())
	line("moves", texts(s.game.Moves())...)
	line("undone", texts(s.undone)...)
	line("pending", texts(pending)...)
	line("conceded", s.conceded.String())
}

// Load reads a save and checks every move in it.
func Load(save string) (*Table, error) {
	if len(save) > MaxSave {
		return nil, fmt.Errorf("bad save: it is longer than %d bytes", MaxSave)
	}
	r := saveReader{rest: save}
	if version := r.value(saveMagic); r.err == nil && version != saveVersion {
		r.fail(ErrNewerSave)
	}
	t := &Table{nextColor: oneOf(&r, "next", morris.White, morris.Black)}
	t.sitting = r.sitting("game")
	if strings.HasPrefix(r.rest, "shelved") {
		t.shelved = r.sitting("shelved")
	}
	if r.value("end") != "" || strings.TrimSpace(r.rest) != "" {
		r.fail(errors.New("text follows the end"))
	}
	if r.err != nil {
		return nil, fmt.Errorf("bad save: %w", r.err)
	}
	return t, nil
}

// A saveReader hands out a save's lines, and keeps the first fault it is told.
type saveReader struct {
	rest string
	line int
	err  error
}

func (r *saveReader) fail(err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("line %d: %w", r.line, err)
	}
}

// value returns the value on the next line, which must have the given name.
func (r *saveReader) value(name string) string {
	var line string
	line, r.rest, _ = strings.Cut(r.rest, "\n")
	r.line++
	got, value, _ := strings.Cut(strings.TrimSpace(line), " ")
	if got != name {
		r.fail(fmt.Errorf("want %q, not %.24q", name, got))
	}
	return value
}

// oneOf reads the next line's value as the choice that prints the same.
func oneOf[T any](r *saveReader, name string, choices ...T) T {
	value := r.value(name)
	for _, choice := range choices {
		if fmt.Sprint(choice) == value {
			return choice
		}
	}
	r.fail(fmt.Errorf("%s is %.24q: want one of %v", name, value, choices))
	return choices[0]
}

func (r *saveReader) sitting(heading string) *sitting {
	r.value(heading)
	s := &sitting{}
	s.settings.Opponent = oneOf(r, "opponent", Perfect.Values()...)
	s.settings.Flying = oneOf(r, "flying", true, false)
	s.settings.Side = oneOf(r, "side", Alternate.Values()...)
	s.you = oneOf(r, "you", morris.White, morris.Black)
	start, err := s.settings.rules().ParsePosition(r.value("start"))
	if r.fail(err); r.err != nil {
		return nil
	}
	s.settings.Variant = start.Rules().Variant
	s.game = morris.NewGame(start)
	r.moves("moves", s.game)
	s.undone = r.moves("undone", morris.NewGame(s.Position()))
	if step := r.value("pending"); step != "" {
		r.fail(s.readPending(step))
	}
	if result := oneOf(r, "conceded", morris.Unfinished, morris.WhiteWins, morris.BlackWins, morris.Draw); result != morris.Unfinished {
		s.concede(result)
	}
	return s
}

// moves plays the next line's moves in game, and returns them.
func (r *saveReader) moves(name string, game *morris.Game) []morris.Move {
	for text := range strings.FieldsSeq(r.value(name)) {
		m, err := game.Position().Rules().Variant.ParseMove(text)
		if err == nil {
			err = game.Play(m)
		}
		if r.fail(err); r.err != nil {
			break
		}
	}
	return game.Moves()
}

func (s *sitting) readPending(text string) error {
	step, err := s.settings.Variant.ParseMove(text)
	if err != nil {
		return err
	}
	if _, err := s.Position().Play(step); !errors.Is(err, morris.ErrMustTake) || s.waiting() {
		return fmt.Errorf("no player's capture is due after %s", step)
	}
	s.pending, s.undone = step, nil
	return nil
}
