package main

import (
	"fmt"

	"example.com/morris/internal/site"
)

type urlFlag struct {
	URL string `name:"url" placeholder:"URL" help:"The site's public address, for canonical links, a sitemap and the pictures in links' previews."`
}

// site returns the game's files, for where they will be found.
func (f urlFlag) site(tables string) (*site.Site, error) {
	game, err := site.New(tables)
	if err != nil || f.URL == "" {
		return game, err
	}
	if err := game.UseAddress(f.URL); err != nil {
		return nil, fmt.Errorf("--url: %w", err)
	}
	return game, nil
}
