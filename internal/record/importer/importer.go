package record

import (
	"io"
	"iter"
	"strings"

	"example.com/morris"
)

// Parse reads whatever a player may paste: one or more games in any form, links,
// or a position. It returns from one to [MaxGames] records, or an error and none.
//
// What a game's tags leave open is as in rules, except that a game which names
// no variant and is legal only in six men's morris is read as that.
func Parse(data []byte, rules morris.Rules) ([]Record, error) {
	var records []Record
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

// A File is a text whose games have all been found sound. It holds only the text,
// so its memory does not grow with their number.
type File struct {
	records iter.Seq2[Record, error]
	count   int
}

// Open is [Parse] for a caller that needs one game at a time.
func Open(data []byte, rules morris.Rules) (*File, error) {
	f := &File{records: recordsIn(data, rules)}
	for _, err := range f.records {
		if err != nil {
			return nil, err
		}
		f.count++
	}
	return f, nil
}

// Read is [Open] for a stream. It stops reading once the input is too large.
func Read(r io.Reader, rules morris.Rules) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Open(data, rules)
}

// Len returns the number of games, which is at least one.
func (f *File) Len() int { return f.count }

// All reads the games again, and yields each with its index.
func (f *File) All() iter.Seq2[int, Record] {
	return func(yield func(int, Record) bool) {
		i := 0
		for r, err := range f.records {
			if err != nil || !yield(i, r) { // Open has seen that there is no error.
				return
			}
			i++
		}
	}
}

// recordsIn yields at least one record or an error, and nothing after an error.
// It can be run more than once.
func recordsIn(data []byte, rules morris.Rules) iter.Seq2[Record, error] {
	if len(data) > MaxSize {
		return only(Record{}, ErrTooLarge)
	}
	if err := rules.Validate(); err != nil {
		return only(Record{}, err)
	}
	text, err := tidy(decode(data))
	if err != nil {
		return only(Record{}, err)
	}
	switch whole := strings.TrimSpace(text); {
	case isMessage(text):
		return linksIn(text)
	case isPosition(whole):
		p, err := rules.ParsePosition(whole)
		return only(Record{Game: morris.NewGame(p)}, err)
	}
	return gamesIn(text, rules)
}

func only(r Record, err error) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) { yield(r, err) }
}

func gamesIn(text string, rules morris.Rules) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		game := 0
		for d, refusal := range drafts(text) {
			var r Record
			if game++; refusal == nil {
				r, refusal = d.record(rules)
			}
			if refusal != nil {
				refusal.Game = game
				yield(Record{}, refusal)
				return
			}
			if !yield(r, nil) {
				return
			}
		}
		if game == 0 {
			yield(Record{}, ErrNoGame)
		}
	}
}
