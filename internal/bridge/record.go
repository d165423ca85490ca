package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
	"example.com/morris/internal/session"
)

// maxSheets is the most games that the page lists from one file.
const maxSheets = 20_000

type (
	// A sheet is a record, ready to show, share or save.
	sheet struct {
		Text     string // in the project's form
		Link     string
		Tags     []record.Tag
		Comments []record.Comment
		Notes    []cause
		Variant  morris.Variant
		Moves    int
		Outcome  outcome
	}

	// An outcome is a result: the winner's colour, "draw" or "unfinished".
	outcome string

	sheetInput struct {
		Link string
		Tags []record.Tag
	}
	extendInput struct{ Text, Move string }
)

// Values lists the outcomes, in the order of [morris.Result].
func (outcome) Values() []outcome { return []outcome{"unfinished", "white", "black", "draw"} }

func recordCalls() wire.Calls {
	return wire.Calls{
		"record.read":     wire.Func(readSheets),
		"record.ofTable":  wire.Func(sheetOfTable),
		"record.ofLink":   wire.Func(sheetOfLink),
		"record.extend":   wire.Func(extend),
		"record.position": wire.Func(positionLink),
	}
}

func sheetOf(r record.Record) sheet {
	s := sheet{
		Text: r.String(), Link: r.Link(), Tags: r.Tags, Comments: r.Comments,
		Variant: r.Game.Position().Rules().Variant, Moves: r.Game.Len(),
		Outcome: outcome("").Values()[r.Result()],
	}
	for _, note := range r.Notes {
		s.Notes = append(s.Notes, causeOf(note))
	}
	return s
}

func readSheets(data []byte) ([]sheet, error) {
	records, err := record.Parse(data, morris.DefaultRules())
	if err != nil {
		return nil, err
	}
	if len(records) > maxSheets {
		return nil, fault.New("manyGames", "it holds %d games, and the page lists at most %d", len(records), maxSheets)
	}
	sheets := make([]sheet, len(records))
	for i, r := range records {
		sheets[i] = sheetOf(r)
	}
	return sheets, nil
}

func sheetOfTable(save string) (sheet, error) {
	t, err := session.Load(save)
	if err != nil {
		return sheet{}, err
	}
	r := record.Record{Game: t.Game()}
	if end := t.View().End; end != nil {
		r.Stated = morris.Draw
		if end.Winner != nil {
			r.Stated = morris.WinFor(*end.Winner)
		}
	}
	return sheetOf(r), nil
}

func sheetOfLink(in sheetInput) (sheet, error) {
	r, err := record.ParseLink(in.Link)
	if err != nil {
		return sheet{}, err
	}
	r.Tags = in.Tags
	return sheetOf(r), nil
}

// extend adds a move to an unfinished record, under the record's own rules.
func extend(in extendInput) (sheet, error) {
	records, err := record.Parse([]byte(in.Text), morris.DefaultRules())
	if err != nil {
		return sheet{}, err
	}
	r := records[0]
	if r.Result() != morris.Unfinished {
		return sheet{}, morris.ErrGameOver
	}
	m, err := r.Game.Position().ParseMove(in.Move)
	if err == nil {
		err = r.Game.Play(m)
	}
	if err != nil {
		return sheet{}, err
	}
	return sheetOf(r), nil
}

// positionLink links the position after some of a game's moves, without them.
func positionLink(in branchInput) (string, error) {
	game, err := in.game()
	if err != nil {
		return "", err
	}
	return record.Record{Game: morris.NewGame(game.Position())}.Link(), nil
}
