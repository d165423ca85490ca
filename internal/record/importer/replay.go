package record

import (
	"errors"
	"slices"
	"strings"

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

	a := d.furthest(&h, starts)
	if a = d.weighRings(&h, a); !a.readable() {
		return Record{}, a.refusal
	}
	r, refusal := a.finish(h.result)
	if h.format == escapedFormat {
		r.unescape()
	}
	return r, refusal
}

// furthest returns the first attempt in which every move is legal, or else the first of those
// that got furthest.
func (d *draft) furthest(h *header, starts []morris.Position) attempt {
	first := d.try(h, starts[0], h.notation == ringsNotation)
	best := first
	for _, start := range starts[1:] {
		if best.refusal == nil {
			break
		}
		if a := d.try(h, start, false); a.refusal == nil || a.Game.Len() > best.Game.Len() {
			best = a
		}
	}
	// A slip in nine men's is often legal for a move or two in its relatives, so it is named too.
	if best.refusal != nil && best.refusal != first.refusal && first.refusal.Move != "" {
		best.refusal.Aside = fault.New("furthestVariant", "read as %s, which gets furthest; as %s it stops at %s",
			best.Game.Rules().Variant.Title(), first.Game.Rules().Variant.Title(), first.refusal.Move)
	}
	return best
}

// An attempt is a draft played from one of the starts that it may have, in one notation.
type attempt struct {
	*draft
	Record
	refusal *Error
}

func (d *draft) try(h *header, start morris.Position, rings bool) attempt {
	spelt := *d
	spelt.rings = rings
	a := attempt{draft: spelt.withPairsSplit(start), Record: Record{Tags: h.others, Notes: slices.Concat(d.notes, h.notes)}}
	if v := start.Rules().Variant; h.guessed(v) {
		a.Notes = append(a.Notes, fault.New("guessedVariant", "no rules are named, and it is legal only as %s, so it is read as that", v.Title()))
	}
	if rings {
		a.Notes = append(a.Notes, d.ringNotes...)
	}
	a.refusal = a.replay(start)
	return a
}

// readable reports whether every move is legal, but for a last one that lacks its capture.
func (a *attempt) readable() bool {
	return a.refusal == nil || a.Game.Len() == len(a.moves)-1 && errors.Is(a.refusal, morris.ErrMustTake)
}

// withPairsSplit returns d with each "d6 - f4" as two moves, for as long as there
// are stones in hand. After that it is a slide, as it is in Lasker morris where the mover
// has a stone on d6.
func (d *draft) withPairsSplit(start morris.Position) *draft {
	split, p := *d, start
	for i := 0; i < len(split.moves) && p.Hand(morris.White) > 0 && p.Hand(morris.Black) > 0; i++ {
		m, _ := split.moves[i].on(p.Rules().Variant, d.rings)
		if split.moves[i].apart && (!p.Slides(p.Turn()) || !p.Stones(p.Turn()).Has(m.From)) {
			split.splitPair(i)
			m, _ = split.moves[i].on(p.Rules().Variant, d.rings)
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
		if tooQuiet(a.Game) {
			return &Error{Line: int(written.line), Err: ErrLongQuiet}
		}
		m, err := written.on(rules.Variant, a.rings)
		if err == nil {
			err = errors.Unwrap(a.Game.Play(m))
		}
		if err != nil {
			return &Error{Line: int(written.line), Move: a.label(a.Game, i), Err: err}
		}
	}
	return nil
}

// tooQuiet reports whether a game has reached [MaxQuiet].
func tooQuiet(g *morris.Game) bool {
	return g.Rules().Repetition && min(g.Len(), g.Position().Quiet()) >= MaxQuiet
}

// finish adds to the moves what else was written, given the result in the tags.
func (a *attempt) finish(tagged morris.Result) (Record, *Error) {
	if a.refusal != nil {
		a.Notes = append(a.Notes, fault.New("captureDue", "the last move, %s, closes a mill but takes no stone, so it is left out", a.refusal.Move))
	}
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
	move := d.moves[i].String()
	if d.rings {
		move = strings.ReplaceAll(strings.ToUpper(move), "X", "x")
	}
	return label(number, g.PositionAt(i).Turn(), move)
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
