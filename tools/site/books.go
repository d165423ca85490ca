package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path"

	"example.com/morris"
	"example.com/morris/internal/parallel"
	"example.com/morris/tools/internal/book"
)

// bookPrefix begins the name of each book's asset.
const bookPrefix = "assets/start-"

// books adds a book of first moves for each game on the start screen. Those under More games
// and Options have none. All share one hash, so that the page can work out their names.
func (b *build) books() error {
	sources, err := listGoSources()
	if err != nil {
		return err
	}
	// A book changes only with the game's program or with the code that writes it.
	writer := maps.Clone(sources.hashes)
	maps.DeleteFunc(writer, func(name, _ string) bool { return path.Dir(name) != "tools/internal/book" })
	input := fmt.Append(nil, b.defines["GAME_FILE"], writer)

	var starts []start
	for _, variant := range []morris.Variant{morris.Nine, morris.Six} {
		for _, flying := range []bool{true, false} {
			for _, opponent := range []string{"hard", "medium", "easy", "person"} {
				rules := morris.Rules{Variant: variant, Flying: flying, DrawLimit: morris.DefaultDrawLimit}
				starts = append(starts, start{rules, opponent})
			}
		}
	}
	contents := make([][]byte, len(starts))
	err = parallel.For(context.Background(), len(starts), func(_ context.Context, i int) (err error) {
		contents[i], err = buildCache.Get(starts[i].name(), input, starts[i].writeBook)
		return err
	})
	if err != nil {
		return err
	}
	hash := hashOf(bytes.Join(contents, nil))
	b.defines["BOOKS_HASH"] = hash
	for i, s := range starts {
		b.files[bookPrefix+s.name()+"-"+hash+".json.gz"] = contents[i]
	}
	return nil
}

// A start is a game that can be chosen on the start screen.
type start struct {
	rules    morris.Rules
	opponent string
}

func (s start) name() string {
	return fmt.Sprintf("%s-%t-%s", s.rules.Variant, s.rules.Flying, s.opponent)
}

func (s start) writeBook() ([]byte, error) {
	written, err := book.Write(s.rules, s.opponent)
	if err != nil {
		return nil, err
	}
	return json.Marshal(written)
}
