package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/record"
	"example.com/morris/internal/session"
)

type (
	// A gameRecord is a record, ready to show, share or save.
	gameRecord struct {
		Text      string // as Morris writes it
		Link      string
		Tags      []record.Tag
		Comments  []record.Comment
		Annotated bool // it has marks or variations, which only a study shows
		Study     bool // it is opened and imported as one
		Notes     []problem
		Variant   morris.Variant
		Terms     rulesChoice
		Moves     int
		Outcome   outcome
		End       *session.End
		Turn      morris.Color // after the last move
	}

	// An outcome is a result: the winner's colour, "draw" or "unfinished".
	outcome string

	linkInput struct {
		Link record.Record
		Tags []record.Tag
	}

	// A gameAt is a game, as a link, at one of its moves.
	gameAt struct {
		Link  string
		Moves int // how many have been played
	}

	// A replayed is a gameAt whose link has been read.
	replayed struct {
		whole  *morris.Game
		played int // at most all of its moves
	}
)

// Values lists the outcomes, in the order of [morris.Result].
func (outcome) Values() []outcome { return []outcome{"unfinished", "white", "black", "draw"} }

func outcomeOf(r record.Record) outcome { return outcome("").Values()[r.Result()] }

func recordOf(r record.Record) gameRecord {
	marked := slices.Contains(r.Tags, studyTag())
	r.Tags = withoutStudyTag(r.Tags)
	text := r.String()
	return gameRecord{
		Text: text, Link: r.Link(), Tags: r.Tags, Comments: r.Comments, Notes: problemsOf(r.Notes),
		Annotated: len(r.Marks)+len(r.Variations) > 0, Study: (marked || readsAsStudy(r)) && len(text) <= record.MaxStudy,
		Variant: r.Game.Rules().Variant, Terms: rulesChoice(r.Game.Rules()), Moves: r.Game.Len(),
		Outcome: outcomeOf(r), End: session.EndOf(r.Game, r.Stated, r.LostOnTime()), Turn: r.Game.Position().Turn(),
	}
}

// studyTag marks the record of a shared study. Without it, a study with no variations, or one
// of a game that was played, could not be told from a game.
func studyTag() record.Tag { return record.Tag{Name: "MorrisKind", Value: "study"} }

func withoutStudyTag(tags []record.Tag) []record.Tag {
	return slices.DeleteFunc(slices.Clone(tags), func(tag record.Tag) bool { return tag == studyTag() })
}

// readsAsStudy reports whether a record without that tag is a study all the same: nobody
// played it, and it has variations, marks, or a title and notes.
func readsAsStudy(r record.Record) bool {
	played := r.Tag("White")+r.Tag("Black") != "" || r.Result() != morris.Unfinished
	return !played && (len(r.Marks)+len(r.Variations) > 0 || r.Tag("Title") != "" && len(r.Comments) > 0)
}

func recordOfSession(recent *session.RecentGames) (gameRecord, error) {
	return recordOf(record.Record{Game: recent.Current().Game(), Stated: recent.Current().Result()}), nil
}

// lineOf returns a session's moves, those to be redone included.
func lineOf(recent *session.RecentGames) (gameAt, error) {
	return gameAt{endOf(recent.Current().Line()).Link, recent.Current().Game().Len()}, nil
}

func recordOfLink(in linkInput) (gameRecord, error) {
	in.Link.Tags = in.Tags
	return recordOf(in.Link), nil
}

// until cuts off the moves that have not been played.
func until(game replayed) (gameAt, error) { return endOf(game.soFar()), nil }

// positionLink returns a link to the position after some of a game's moves, without the moves.
func positionLink(game replayed) (string, error) {
	return endOf(morris.NewGame(game.whole.PositionAt(game.played))).Link, nil
}

func endOf(game *morris.Game) gameAt { return gameAt{record.Record{Game: game}.Link(), game.Len()} }

func (in gameAt) read() (replayed, error) {
	r, err := record.ParseGameLink(in.Link)
	if err != nil {
		return replayed{}, err
	}
	return replayed{r.Game, min(max(in.Moves, 0), r.Game.Len())}, nil
}

func (r replayed) soFar() *morris.Game { return r.whole.Until(r.played) }
