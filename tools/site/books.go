package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/morris"
	"example.com/morris/tools/internal/book"
)

// bookPrefix begins the name of each book's asset.
const bookPrefix = "assets/start-"

// books adds a book of first moves for each game on the start screen. Those under More games
// and Options have none.
func (b *build) books() error {
	input := slices.Clone(b.inflated[fmt.Sprint("assets/", b.defines["GAME_FILE"])])
	for _, name := range []string{"book.go", "calls.go", "change.go"} {
		source, err := os.ReadFile("tools/internal/book/" + name)
		if err != nil {
			return err
		}
		input = append(input, source...)
	}
	type file struct {
		name   string
		packed []byte
	}
	var books []*file
	var group errgroup.Group
	group.SetLimit(4)
	for _, variant := range []morris.Variant{morris.Nine, morris.Six} {
		for _, flying := range []bool{true, false} {
			for _, opponent := range []string{"hard", "medium", "easy", "person"} {
				it := &file{name: fmt.Sprintf("%s-%t-%s", variant, flying, opponent)}
				books = append(books, it)
				group.Go(func() (err error) {
					rules := morris.Rules{Variant: variant, Flying: flying, DrawLimit: morris.DefaultDrawLimit}
					it.packed, err = buildCache.Get(it.name, input, func() ([]byte, error) { return packedBook(rules, opponent) })
					return err
				})
			}
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	var all []byte
	for _, it := range books {
		all = append(all, it.packed...)
	}
	hash := hashOf(all)
	b.defines["BOOKS_HASH"] = hash
	for _, it := range books {
		b.files[bookPrefix+it.name+"-"+hash+".json.gz"] = it.packed
	}
	return nil
}

func packedBook(rules morris.Rules, opponent string) ([]byte, error) {
	written, err := book.Write(rules, opponent)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(written)
	if err != nil {
		return nil, err
	}
	return gzipped(text)
}
