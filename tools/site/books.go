package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.com/morris"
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

	var names []string
	var contents [2 * 2 * 4][]byte
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, variant := range []morris.Variant{morris.Nine, morris.Six} {
		for _, flying := range []bool{true, false} {
			for _, opponent := range []string{"hard", "medium", "easy", "person"} {
				i, name := len(names), fmt.Sprintf("%s-%t-%s", variant, flying, opponent)
				names = append(names, name)
				rules := morris.Rules{Variant: variant, Flying: flying, DrawLimit: morris.DefaultDrawLimit}
				group.Go(func() (err error) {
					contents[i], err = buildCache.Get(name, input, func() ([]byte, error) { return writeBook(rules, opponent) })
					return err
				})
			}
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	hash := hashOf(bytes.Join(contents[:], nil))
	b.defines["BOOKS_HASH"] = hash
	for i, name := range names {
		b.files[bookPrefix+name+"-"+hash+".json.gz"] = contents[i]
	}
	return nil
}

func writeBook(rules morris.Rules, opponent string) ([]byte, error) {
	written, err := book.Write(rules, opponent)
	if err != nil {
		return nil, err
	}
	return json.Marshal(written)
}
