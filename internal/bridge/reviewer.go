package bridge

import (
	"slices"

	"example.com/morris/internal/coach"
	"example.com/morris/internal/record"
	"example.com/morris/internal/tablebase"
)

// A reviewer keeps one review between calls, and starts again when asked about another game.
type reviewer struct {
	computer *computer

	// packedOnly keeps it to the tables of the offline copy. Reading any other would be a download.
	packedOnly bool

	link   string
	record record.Record
	review *coach.Review // nil once it has been handed over
}

// needs names the extracts that would sharpen the review of a game. With the large tables there are none.
func (r *reviewer) needs(game record.Record) ([]string, error) {
	needs := coach.ExtractsFor(game.Game)
	if len(needs) > 0 && r.computer.availability(game.Game.Rules()) == tablesReady {
		return nil, nil
	}
	return needs, nil
}

// open makes sure that the review in hand is of the game at link, and reports whether it is new.
func (r *reviewer) open(link string) (isNew bool, err error) {
	if r.review != nil && r.link == link {
		return false, nil
	}
	r.link, r.review = link, nil
	if r.record, err = record.ParseGameLink(link); err != nil {
		return false, err
	}
	adviser := r.computer.coach(nil)
	if r.packedOnly && !slices.Contains(tablebase.Packed(), r.record.Game.Rules()) {
		adviser.Tables = nil
	}
	r.review, err = adviser.Review(r.record.Game)
	return err == nil, err
}
