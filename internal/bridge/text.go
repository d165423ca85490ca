package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record/importer"
	"example.com/morris/internal/session"
)

// maxSheets is the most games that the page lists from one file.
const maxSheets = 20_000

type extendInput struct {
	Text string               // as Morris wrote it
	Save *session.RecentGames // whose game has played on from its end
}

func readRecords(data []byte) ([]gameRecord, error) {
	records, err := importer.Parse(data, morris.DefaultRules())
	if err != nil {
		return nil, err
	}
	if len(records) > maxSheets {
		return nil, fault.New("manyGames", "it holds %d games, and the page lists at most %d", len(records), maxSheets)
	}
	shown := make([]gameRecord, len(records))
	for i, r := range records {
		shown[i] = recordOf(r)
	}
	return shown, nil
}

// extend gives an unfinished record the moves that a session has added to it.
func extend(in extendInput) (gameRecord, error) {
	records, err := importer.Parse([]byte(in.Text), morris.DefaultRules())
	if err != nil {
		return gameRecord{}, err
	}
	r := records[0]
	if r.Result() != morris.Unfinished {
		return gameRecord{}, morris.ErrGameOver
	}
	r.Game = in.Save.Current().Game()
	return recordOf(r), nil
}
