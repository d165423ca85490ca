package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/morris"
	"example.com/morris/tools/internal/headstart"
)

// headStartPrefix begins the name of each book's asset.
const headStartPrefix = "assets/start-"

// headStarts adds a book for each game that the start screen offers with nothing unfolded.
func (b *build) headStarts() error {
	writer, err := os.ReadFile("tools/internal/headstart/headstart.go")
	if err != nil {
		return err
	}
	input := slices.Concat(writer, b.inflated[fmt.Sprint("assets/", b.defines["GAME_FILE"])])
	type book struct {
		name   string
		packed []byte
	}
	var books []*book
	var group errgroup.Group
	group.SetLimit(4)
	for _, variant := range []morris.Variant{morris.Nine, morris.Six} {
		for _, flying := range []bool{true, false} {
			for _, opponent := range []string{"hard", "medium", "easy", "person"} {
				it := &book{name: fmt.Sprintf("%s-%t-%s", variant, flying, opponent)}
				books = append(books, it)
				group.Go(func() (err error) {
					rules := morris.Rules{Variant: variant, Flying: flying, DrawLimit: morris.DefaultDrawLimit}
					it.packed, err = remembered(it.name, input, func() ([]byte, error) { return packedBook(rules, opponent) })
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
	b.defines["HEAD_START_HASH"] = hash
	for _, it := range books {
		b.files[headStartPrefix+it.name+"-"+hash+".json.gz"] = it.packed
	}
	return nil
}

func packedBook(rules morris.Rules, opponent string) ([]byte, error) {
	book, err := headstart.Write(rules, opponent)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(book)
	if err != nil {
		return nil, err
	}
	return gzipped(text)
}
