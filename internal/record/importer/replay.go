package importer

import (
	"errors"
	"slices"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// toRecord replays the game, and returns it with all that was written about it.
func (raw *rawGame) toRecord(rules morris.Rules) (record.Record, *record.Error) {
	h, refusal := raw.readHeader(rules)
	if refusal != nil {
		return record.Record{}, refusal
	}
	starts, refusal := h.starts()
	if refusal != nil {
		return record.Record{}, refusal
	}
	if raw.firstNumber > 1 && len(raw.moves) > 0 && h.Position.Name == "" {
		err := fault.New("lateStart", "the moves start at number %d, and no Position tag says from where", raw.firstNumber)
		return record.Record{}, &record.Error{Line: int(raw.moves[0].line), Err: err}
	}

	a := raw.furthest(h, starts)
	if a = raw.chooseNotation(h, a); !a.readable() {
		return record.Record{}, a.refusal
	}
	r, refusal := a.finish(h.Result)
	h.Unescape(r.Annotations)
	return r, refusal
}

// furthest returns the first attempt in which every move is legal, or else the first of those
// that got furthest.
func (raw *rawGame) furthest(h *header, starts []morris.Position) attempt {
	first := raw.try(h, starts[0], h.notation == ringsNotation)
	best := first
	for _, start := range starts[1:] {
		if best.refusal == nil {
			break
		}
		if a := raw.try(h, start, false); a.refusal == nil || a.Game.Len() > best.Game.Len() {
			best = a
		}
	}
	// A mistyped move of nine men's is often legal in another variant, which then fails a little
	// later. So the error also says where the first variant stopped.
	if best.refusal != nil && best.refusal != first.refusal && first.refusal.Move != "" {
		best.refusal.Aside = fault.New("furthestVariant", "read as %s, which gets furthest; as %s it stops at %s",
			best.Game.Rules().Variant.Title(), first.Game.Rules().Variant.Title(), first.refusal.Move)
	}
	return best
}

// An attempt is a raw game replayed from one of its possible starts, in one notation.
type attempt struct {
	*rawGame
	record.Record
	refusal *record.Error
}

func (raw *rawGame) try(h *header, start morris.Position, rings bool) attempt {
	spelled := *raw
	spelled.rings = rings
	a := attempt{rawGame: spelled.withPairsSplit(start), Record: record.Record{Tags: h.Tags, Notes: slices.Concat(raw.notes, h.Notes)}}
	if v := start.Rules().Variant; h.guessed(v) {
		a.Notes = append(a.Notes, fault.New("guessedVariant", "no rules are named, and it is legal only as %s, so it is read as that", v.Title()))
	}
	if rings {
		a.Notes = append(a.Notes, raw.ringNotes...)
	}
	a.refusal = a.replay(start)
	return a
}

// readable reports whether every move is legal, but for a last one that lacks its capture.
func (a *attempt) readable() bool {
	return a.refusal == nil || a.Game.Len() == len(a.moves)-1 && errors.Is(a.refusal, morris.ErrMustTake)
}

// withPairsSplit returns the game with each "d6 - f4" as two moves, for as long as there
// are stones in hand. After that it is a slide, as it is in Lasker morris where the mover
// has a stone on d6.
func (raw *rawGame) withPairsSplit(start morris.Position) *rawGame {
	split, p := *raw, start
	for i := 0; i < len(split.moves) && p.Hand(morris.White) > 0 && p.Hand(morris.Black) > 0; i++ {
		m, _ := split.moves[i].on(p.Rules().Variant, raw.rings)
		if split.moves[i].spacedDash && (!p.Slides(p.Turn()) || !p.Stones(p.Turn()).Has(m.From)) {
			split.splitPair(i)
			m, _ = split.moves[i].on(p.Rules().Variant, raw.rings)
		}
		var err error
		if p, err = p.Play(m); err != nil {
			break
		}
	}
	return &split
}

func (raw *rawGame) splitPair(i int) {
	// The full slice expression makes append copy, as another start needs the moves as they are.
	raw.moves = append(raw.moves[:i+1:i+1], raw.moves[i:]...)
	first, second := &raw.moves[i], &raw.moves[i+1]
	first.from, first.to, first.take = rawPoint{}, first.from, rawPoint{}
	second.from, second.spacedDash, second.black = rawPoint{}, false, false
	raw.comments = shifted(raw.comments, i)
	raw.marks = shifted(raw.marks, i)
	raw.variations = shifted(raw.variations, i)
}

// shifted returns a copy in which what came after move i comes one move later.
func shifted(all []record.Comment, i int) []record.Comment {
	all = slices.Clone(all)
	for j := range all {
		if all[j].After > i {
			all[j].After++
		}
	}
	return all
}

// replay plays the moves into a.Game. If they go on past the draw limit, it
// starts again without one.
func (a *attempt) replay(start morris.Position) *record.Error {
	rules := start.Rules()
	a.Game = morris.NewGame(start)
	for i, written := range a.moves {
		if a.Game.Outcome().Ending == morris.QuietDraw && a.Game.Position().DrawLimit() == rules.DrawLimit {
			a.Notes = append(a.Notes, a.pastLimit(a.Game))
			rules.DrawLimit = 0
			unlimited, _ := rules.Position(start.Setup()) // The limit makes no position invalid.
			return a.replay(unlimited)
		}
		if record.TooQuiet(a.Game) {
			return &record.Error{Line: int(written.line), Err: record.ErrLongQuiet}
		}
		m, err := written.on(rules.Variant, a.rings)
		if err == nil {
			err = errors.Unwrap(a.Game.Play(m))
		}
		if err != nil {
			return &record.Error{Line: int(written.line), Move: a.label(a.Game, i), Err: err}
		}
	}
	return nil
}

// finish adds the annotations and the result to the moves. tagged is the result in the tags.
func (a *attempt) finish(tagged morris.Result) (record.Record, *record.Error) {
	if a.refusal != nil {
		a.Notes = append(a.Notes, fault.New("captureDue", "the last move, %s, closes a mill but takes no stone, so it is left out", a.refusal.Move))
	}
	a.Comments = a.comments
	for i := range a.Comments {
		a.Comments[i].After = min(a.Comments[i].After, a.Game.Len())
	}
	a.Marks = slices.DeleteFunc(a.marks, func(m record.Mark) bool { return m.After > a.Game.Len() })
	if note := a.checkPairs(a.Game); note != nil {
		a.Notes = append(a.Notes, note)
	}
	a.readVariations(&a.Record)
	refusal := a.reconcileResults(&a.Record, tagged)
	return a.Record, refusal
}

// label names move i as the record does, so that the player can find it there.
func (raw *rawGame) label(g *morris.Game, i int) string {
	ply := int(g.PositionAt(0).Turn()) + i
	if number := int(raw.moves[i].number); number != 0 {
		ply = 2*(number-1) + ply%2
	}
	move := raw.moves[i].String()
	if raw.rings {
		move = strings.ReplaceAll(strings.ToUpper(move), "X", "x")
	}
	return record.PlyLabel(ply, move)
}

func (raw *rawGame) pastLimit(g *morris.Game) error {
	const (
		drawn = "the limit of %d moves without a mill would have drawn this game "
		whole = "; it is read whole, with no limit"
	)
	limit := g.Rules().DrawLimit
	if g.Len() == 0 {
		return fault.New("startsPastLimit", drawn+"at its start"+whole, limit)
	}
	return fault.New("pastLimit", drawn+"after %s"+whole, limit, raw.label(g, g.Len()-1))
}

// reconcileResults compares the results in the tags, after the moves and on the board. A
// finished board overrules the others, with a note. Otherwise those two must agree.
func (raw *rawGame) reconcileResults(r *record.Record, tagged morris.Result) *record.Error {
	board := r.Game.Outcome().Result
	after := raw.result
	if raw.resigned && after == morris.Unfinished && tagged == morris.Unfinished {
		winner := r.Game.Position().Turn() // if its last move was left out
		if r.Game.Len() == len(raw.moves) {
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
			return &record.Error{Line: raw.resultLine, Err: fault.New("twoResults", "the result is %s in the tags and %s after the moves", tagged, stated)}
		default:
			r.Stated = stated
		}
	}
	return nil
}
