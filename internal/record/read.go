package record

import (
	"errors"
	"io"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

// Read is [Parse] for a stream. It stops reading once the input is too large.
func Read(r io.Reader, rules morris.Rules) ([]Record, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(data, rules)
}

// Parse reads whatever a player may paste: one or more games in any form, a
// link, or a position. It returns at least one record, or an error and none.
//
// What a game's tags leave open is as in rules, except that a game which names
// no variant and is legal only in six men's morris is read as that.
func Parse(data []byte, rules morris.Rules) ([]Record, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	text := decode(data)
	switch whole := strings.TrimSpace(text); {
	case isLink(whole):
		r, err := ParseLink(whole)
		if err != nil {
			return nil, err
		}
		return []Record{r}, nil
	case isPosition(whole):
		p, err := rules.ParsePosition(whole)
		if err != nil {
			return nil, err
		}
		return []Record{{Game: morris.NewGame(p)}}, nil
	}
	return parseGames(text, rules)
}

func isPosition(text string) bool {
	board := text[:span(text, "WB./")]
	return strings.Count(board, "/") >= 2 && strings.ContainsAny(board, "WB.") && !strings.Contains(text, "\n")
}

func parseGames(text string, rules morris.Rules) ([]Record, error) {
	var records []Record
	for s := newScanner(text); ; {
		d, err := s.next()
		if err != nil {
			return nil, &Error{Game: len(records) + 1, Line: s.line, Err: err}
		}
		if d == nil {
			break
		}
		r, refusal := d.record(rules)
		if refusal != nil {
			refusal.Game = len(records) + 1
			return nil, refusal
		}
		records = append(records, r)
	}
	if len(records) == 0 {
		return nil, ErrNoGame
	}
	return records, nil
}

// record applies the rules to d.
func (d *draft) record(rules morris.Rules) (Record, *Error) {
	h, refusal := readHeader(d, rules)
	if refusal != nil {
		return Record{}, refusal
	}
	starts, refusal := h.starts()
	if refusal != nil {
		return Record{}, refusal
	}
	if d.firstNumber > 1 && len(d.moves) > 0 && h.position.Name == "" {
		err := fault.New("lateStart", "the moves start at number %d, and no Position tag says from where", d.firstNumber)
		return Record{}, &Error{Line: int(d.moves[0].line), Err: err}
	}

	// Of several failures, the one that got furthest knows the board.
	furthest := -1
	for _, start := range starts {
		r := Record{Tags: h.others, Comments: d.comments, Notes: d.notes}
		illegal := d.replay(&r, start)
		if illegal == nil {
			if d.variations > 0 {
				r.Notes = append(r.Notes, fault.New("variations", "variations are left out: only the main line is read"))
			}
			return r, d.settle(&r, h.result)
		}
		if r.Game.Len() > furthest {
			furthest, refusal = r.Game.Len(), illegal
		}
	}
	return Record{}, refusal
}

// replay plays the moves into r.Game. If they go on past the draw limit, it
// starts again without one.
func (d *draft) replay(r *Record, start morris.Position) *Error {
	rules := start.Rules()
	points := slices.Concat(rules.Variant.Ranks()...)
	r.Game = morris.NewGame(start)
	for i, written := range d.moves {
		if r.Game.Outcome().Ending == morris.QuietDraw {
			r.Notes = append(r.Notes, d.pastLimit(r.Game))
			rules.DrawLimit = 0
			unlimited, err := rules.Position(start.Setup())
			if err != nil {
				return &Error{Line: d.line, Err: err}
			}
			return d.replay(r, unlimited)
		}
		m, err := written.on(rules.Variant, points)
		if err == nil {
			err = errors.Unwrap(r.Game.Play(m))
		}
		if err != nil {
			return &Error{Line: int(written.line), Move: d.label(r.Game, i), Err: err}
		}
	}
	return nil
}

// label names move i as the record does, so that the player can find it there.
func (d *draft) label(g *morris.Game, i int) string {
	number := int(d.moves[i].number)
	if number == 0 {
		number = moveNumber(g, i)
	}
	return label(number, g.PositionAt(i).Turn(), d.moves[i].String())
}

func (d *draft) pastLimit(g *morris.Game) error {
	const (
		drawn = "the limit of %d moves without a mill would have drawn this game "
		whole = "; it is read whole, with no limit"
	)
	limit := g.Rules().DrawLimit
	if g.Len() == 0 {
		return fault.New("startsPastLimit", drawn+"at its start"+whole, limit)
	}
	return fault.New("pastLimit", drawn+"after %s"+whole, limit, d.label(g, g.Len()-1))
}

// settle weighs the result in the tags, the one after the moves and the board's.
func (d *draft) settle(r *Record, tagged morris.Result) *Error {
	board := r.Game.Outcome().Result
	for _, stated := range []morris.Result{tagged, d.result} {
		switch {
		case stated == morris.Unfinished, stated == r.Result():
		case board != morris.Unfinished:
			r.Notes = append(r.Notes, fault.New("wrongResult", "the record says %s, but the game ends %s on the board", stated, board))
			return nil
		case r.Stated != morris.Unfinished:
			return &Error{Line: d.resultLine, Err: fault.New("twoResults", "the result is %s in the tags and %s after the moves", tagged, stated)}
		default:
			r.Stated = stated
		}
	}
	return nil
}
