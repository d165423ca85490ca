package record

import (
	"errors"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/fault"
)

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

	// Of several failures, the one that got furthest knows the game. But a slip in nine
	// men's is often legal for a move or two in its relatives.
	const clearLead = 4
	var best attempt
	for i, start := range starts {
		a := attempt{draft: d.withPairsSplit(start), Record: Record{Tags: h.others, Notes: slices.Concat(d.notes, h.notes)}}
		lead := 1
		if v := start.Rules().Variant; h.guessed(v) {
			lead, a.Notes = clearLead, append(a.Notes, fault.New("guessedVariant", "no rules are named, and it is legal only as %s, so it is read as that", v.Title()))
		}
		if a.refusal = a.replay(start); a.refusal == nil {
			return a.finish(h.result)
		}
		if i == 0 || a.Game.Len() >= best.Game.Len()+lead {
			best = a
		}
	}
	if best.Game.Len() == len(best.moves)-1 && errors.Is(best.refusal, morris.ErrMustTake) {
		best.Notes = append(best.Notes, fault.New("captureDue", "the last move, %s, closes a mill but takes no stone, so it is left out", best.refusal.Move))
		return best.finish(h.result)
	}
	return Record{}, best.refusal
}

// An attempt is a draft played from one of the starts that it may have.
type attempt struct {
	*draft
	Record
	refusal *Error
}

// withPairsSplit returns d with each "d6 - f4" as two moves, for as long as there
// are stones in hand. After that it is a slide, as it is in Lasker morris where the mover
// has a stone on d6.
func (d *draft) withPairsSplit(start morris.Position) *draft {
	split, p := *d, start
	for i := 0; i < len(split.moves) && p.Hand(morris.White) > 0 && p.Hand(morris.Black) > 0; i++ {
		m, _ := split.moves[i].on(p.Rules().Variant)
		if split.moves[i].apart && (!p.Slides(p.Turn()) || !p.Stones(p.Turn()).Has(m.From)) {
			split.splitPair(i)
			m, _ = split.moves[i].on(p.Rules().Variant)
		}
		var err error
		if p, err = p.Play(m); err != nil {
			break
		}
	}
	return &split
}

func (d *draft) splitPair(i int) {
	// The full slice expression makes append copy, as another start needs the moves as they are.
	d.moves = append(d.moves[:i+1:i+1], d.moves[i:]...)
	first, second := &d.moves[i], &d.moves[i+1]
	first.from, first.to, first.take = spot{}, first.from, spot{}
	second.from, second.apart, second.black = spot{}, false, false
	d.comments = shifted(d.comments, i, func(c *Comment) *int { return &c.After })
	d.marks = shifted(d.marks, i, func(m *Mark) *int { return &m.After })
	d.variations = shifted(d.variations, i, func(v *draftVariation) *int { return &v.after })
}

// shifted returns a copy in which what came after move i comes one move later.
func shifted[T any](all []T, i int, after func(*T) *int) []T {
	all = slices.Clone(all)
	for j := range all {
		if place := after(&all[j]); *place > i {
			*place++
		}
	}
	return all
}

// replay plays the moves into a.Game. If they go on past the draw limit, it
// starts again without one.
func (a *attempt) replay(start morris.Position) *Error {
	rules := start.Rules()
	a.Game = morris.NewGame(start)
	for i, written := range a.moves {
		if a.Game.Outcome().Ending == morris.QuietDraw && a.Game.Position().DrawLimit() == rules.DrawLimit {
			a.Notes = append(a.Notes, a.pastLimit(a.Game))
			rules.DrawLimit = 0
			unlimited, err := rules.Position(start.Setup())
			if err != nil {
				return &Error{Line: a.line, Err: err}
			}
			return a.replay(unlimited)
		}
		m, err := written.on(rules.Variant)
		if err == nil {
			err = errors.Unwrap(a.Game.Play(m))
		}
		if err != nil {
			return &Error{Line: int(written.line), Move: a.label(a.Game, i), Err: err}
		}
	}
	return nil
}

// finish adds to the moves what else was written, given the result in the tags.
func (a *attempt) finish(tagged morris.Result) (Record, *Error) {
	a.Comments = a.comments
	for i := range a.Comments {
		a.Comments[i].After = min(a.Comments[i].After, a.Game.Len())
	}
	a.Marks = slices.DeleteFunc(a.marks, func(m Mark) bool { return m.After > a.Game.Len() })
	if note := a.checkPairs(a.Game); note != nil {
		a.Notes = append(a.Notes, note)
	}
	a.readVariations(&a.Record)
	refusal := a.settle(&a.Record, tagged)
	return a.Record, refusal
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
	after := d.result
	if d.resigned && after == morris.Unfinished && tagged == morris.Unfinished {
		winner := r.Game.Position().Turn() // if its last move was left out
		if r.Game.Len() == len(d.moves) {
			winner = winner.Opponent()
		}
		after = morris.WinFor(winner)
	}
	for _, stated := range []morris.Result{tagged, after} {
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
