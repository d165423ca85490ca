package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/morris"
)

// MaxSave is the size of the largest save that [Load] reads, in bytes. Two of
// the longest games under the usual draw limit take under 12 KB.
const MaxSave = 256 << 10

// ErrNewerSave is the reason for refusing a save of a version unknown here.
var ErrNewerSave = errors.New("it was written by another version of Morris")

// Load reads a save of any version so far, and checks every move in it.
func Load(save string) (*RecentGames, error) {
	if len(save) > MaxSave {
		return nil, fmt.Errorf("bad save: it is longer than %d bytes", MaxSave)
	}
	r := saveReader{rest: save}
	if r.version = r.value(saveMagic); !slices.Contains([]string{"1", "2", "3", saveVersion}, r.version) {
		r.fail(ErrNewerSave)
	}
	recent := &RecentGames{nextColor: oneOf(&r, "next", morris.White, morris.Black)}
	recent.current = r.game("game")
	if strings.HasPrefix(r.rest, "shelved") {
		recent.replaced = r.game("shelved")
	}
	if r.value("end") != "" || strings.TrimSpace(r.rest) != "" {
		r.fail(errors.New("text follows the end"))
	}
	if r.err != nil {
		return nil, fmt.Errorf("bad save: %w", r.err)
	}
	return recent, nil
}

// A saveReader hands out a save's lines, and keeps the first error.
type saveReader struct {
	version string
	rest    string
	line    int
	err     error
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

func (r *saveReader) game(heading string) *SavedGame {
	id := r.value(heading)
	players := r.players
	if r.version == "1" {
		players = r.playersOfVersion1
	}
	start, seats, side := players()
	if r.err != nil {
		return nil
	}
	s := New(morris.NewGame(start), seats)
	r.moves("moves", s.game)
	s.undone = r.moves("undone", s.Line())
	r.fail(s.readPending(r.value("pending")))
	if result := oneOf(r, "conceded", results[:]...); result != morris.Unfinished && !s.Over() {
		s.concede(result)
	}
	if r.version == "1" {
		return &SavedGame{Session: s, Side: side}
	}
	switch oneOf(r, "offer", noOffer, "white", "black") {
	case "white":
		s.offers[morris.White] = DrawOffer
	case "black":
		s.offers[morris.Black] = DrawOffer
	}
	saved := &SavedGame{Session: s, ID: id, Side: side, Helped: oneOf(r, "helped", false, true), Practice: oneOf(r, "practice", false, true)}
	if r.version != "2" {
		r.fail(s.SetClock(r.clock()))
	}
	saved.Serious = r.version == saveVersion && oneOf(r, "serious", false, true)
	return saved
}

func (r *saveReader) clock() *Clock {
	fields := strings.Fields(r.value("clock"))
	if len(fields) == 0 {
		return nil
	}
	if len(fields) != 3 {
		r.fail(errors.New("want a time control and two times"))
		return nil
	}
	white, whiteErr := strconv.Atoi(fields[1])
	black, blackErr := strconv.Atoi(fields[2])
	r.fail(errors.Join(whiteErr, blackErr))
	return &Clock{Control: fields[0], White: white, Black: black}
}

// players reads a game's lines up to its start.
func (r *saveReader) players() (start morris.Position, seats Seats, side Side) {
	rules, err := morris.ParseRules(r.value("rules"))
	r.fail(err)
	for c := range seats {
		kind, name, _ := strings.Cut(r.value(morris.Color(c).String()), " ")
		seats[c] = r.seat(SeatKind(kind), name)
	}
	side = oneOf(r, "side", Alternate.Values()...)
	if start = r.start(rules); start.Rules() != rules {
		r.fail(fmt.Errorf("the start is not a position of %v", rules))
	}
	return start, seats, side
}

// playersOfVersion1 is players for a save from before seats, which always had the
// usual draw limit and left the variant to its start.
func (r *saveReader) playersOfVersion1() (start morris.Position, seats Seats, side Side) {
	opponent := Seat{Kind: Here}
	if name := r.value("opponent"); name != "person" {
		opponent = r.seat(Computer, name)
	}
	rules := morris.DefaultRules()
	rules.Flying = oneOf(r, "flying", true, false)
	side = oneOf(r, "side", Alternate.Values()...)
	seats = Facing(oneOf(r, "you", morris.White, morris.Black), opponent)
	return r.start(rules), seats, side
}

func (r *saveReader) seat(kind SeatKind, name string) Seat {
	if !slices.Contains(kind.Values(), kind) || (kind == Computer) != (name != "") {
		r.fail(fmt.Errorf("%.24q is no seat", string(kind)+" "+name))
	}
	return Seat{kind, name}
}

func (r *saveReader) start(rules morris.Rules) morris.Position {
	start, err := rules.ParsePosition(r.value("start"))
	r.fail(err)
	return start
}

// moves plays the next line's moves in game, and returns them.
func (r *saveReader) moves(name string, game *morris.Game) []morris.Move {
	before := game.Len()
	r.fail(playText(game, r.value(name)))
	return game.Moves()[before:]
}
