package importer

import (
	"io"
	"iter"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record"
)

// MaxGames is the most games that [Parse] holds at once. [Read] has no such limit.
const MaxGames = 100_000

// The errors that concern the input as a whole.
var (
	ErrTooMany = fault.New("tooManyGames", "the record holds more than %d games", MaxGames)
	ErrNoGame  = fault.New("noGame", "no game found: want moves like 1. d6 f4 2. d2 b4")
)

// Parse reads whatever a player may paste: one or more games in any form, links, or a
// position. It returns at least one record, or an error and none. The rules are the
// defaults for what a game's tags leave open.
func Parse(data []byte, rules morris.Rules) ([]record.Record, error) {
	var records []record.Record
	for r, err := range recordsIn(data, rules) {
		if err != nil {
			return nil, err
		}
		if len(records) == MaxGames {
			return nil, ErrTooMany
		}
		records = append(records, r)
	}
	return records, nil
}

// Read is [Parse] for a caller that needs one game at a time. It checks and counts all the
// games but keeps only their text, which the sequence reads again.
func Read(in io.Reader, rules morris.Rules) (games iter.Seq[record.Record], count int, err error) {
	data, err := io.ReadAll(io.LimitReader(in, record.MaxSize+1))
	if err != nil {
		return nil, 0, err
	}
	records := recordsIn(data, rules)
	for _, err := range records {
		if err != nil {
			return nil, 0, err
		}
		count++
	}
	return func(yield func(record.Record) bool) {
		records(func(r record.Record, _ error) bool { return yield(r) })
	}, count, nil
}

// recordsIn yields at least one record or an error, and nothing after an error.
// It can be run more than once.
func recordsIn(data []byte, rules morris.Rules) iter.Seq2[record.Record, error] {
	if len(data) > record.MaxSize {
		return only(record.Record{}, record.ErrTooLarge)
	}
	if err := rules.Validate(); err != nil {
		return only(record.Record{}, err)
	}
	text, err := decode(data)
	if err == nil {
		text, err = normalizeLayout(text)
	}
	switch whole := strings.TrimSpace(text); {
	case err != nil:
		return only(record.Record{}, err)
	case isMessage(text):
		return linksIn(text)
	case isPosition(whole):
		return only(barePosition(whole, rules))
	}
	return gamesIn(text, rules)
}

func only(r record.Record, err error) iter.Seq2[record.Record, error] {
	return func(yield func(record.Record, error) bool) { yield(r, err) }
}

func gamesIn(text string, rules morris.Rules) iter.Seq2[record.Record, error] {
	return func(yield func(record.Record, error) bool) {
		game := 0
		for raw, refusal := range rawGames(text) {
			var r record.Record
			if game++; refusal == nil {
				r, refusal = raw.toRecord(rules)
			}
			if refusal != nil {
				refusal.Game = game
				yield(record.Record{}, refusal)
				return
			}
			if !yield(r, nil) {
				return
			}
		}
		if game == 0 {
			yield(record.Record{}, ErrNoGame)
		}
	}
}
