package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/fault"
	"example.com/morris/internal/record/importer"
)

// maxSheets is the most games that the page lists from one file.
const maxSheets = 20_000

type extendInput struct {
	Text string // as Morris wrote it
	Save string // of a session that has played on from its end
}

func readSheets(data []byte) ([]sheet, error) {
	records, err := importer.Parse(data, morris.DefaultRules())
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

// extend gives an unfinished record the moves that a session has added to it.
func extend(in extendInput) (sheet, error) {
	records, err := importer.Parse([]byte(in.Text), morris.DefaultRules())
	if err != nil {
		return sheet{}, err
	}
	r := records[0]
	if r.Result() != morris.Unfinished {
		return sheet{}, morris.ErrGameOver
	}
	recent, err := load(in.Save)
	if err != nil {
		return sheet{}, err
	}
	r.Game = recent.Current().Game()
	return sheetOf(r), nil
}
