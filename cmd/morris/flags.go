package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"example.com/morris"
	"example.com/morris/internal/live/store"
	"example.com/morris/internal/site"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

// This file has the flags that several commands share. A command takes them by embedding their struct.

// boardFlags choose a rule set but for its draw limit.
type boardFlags struct {
	Variant  string `default:"nine" placeholder:"NAME" help:"The game: nine, six, twelve, morabaraba or lasker (default: ${default})."`
	NoFlying bool   `help:"A side with three stones still slides."`
}

// ruleFlags choose a rule set.
type ruleFlags struct {
	boardFlags
	DrawLimit     int  `default:"50" placeholder:"N" help:"Moves without a mill that draw the game; 0 for no limit (default: ${default})."`
	TakeFromMills bool `help:"A mill may take any stone, even one in a mill."`
	Repetition    bool `help:"The third occurrence of a position draws the game."`
}

// ProvideRules returns the chosen rule set. Kong calls it for a command whose Run takes one.
func (f ruleFlags) ProvideRules() (morris.Rules, error) {
	variant, err := morris.ParseVariant(f.Variant)
	if err != nil {
		return morris.Rules{}, err
	}
	rules := morris.Rules{Variant: variant, Flying: !f.NoFlying, DrawLimit: f.DrawLimit, TakeFromMills: f.TakeFromMills, Repetition: f.Repetition}
	return rules, rules.Validate()
}

// tablesFlag names the folder of the large tables.
type tablesFlag struct {
	Tables string `default:"${tables}" placeholder:"DIR" help:"The folder of solved tables (default: ${default})."`
}

// solvedFlags name one rule set's tables.
type solvedFlags struct {
	ruleFlags
	tablesFlag
}

func (f solvedFlags) folder(rules morris.Rules) string {
	return filepath.Join(f.Tables, rules.Name())
}

// headers returns those of the rule set's tables. Having none is an error.
func (f solvedFlags) headers(rules morris.Rules) ([]tablebase.Header, error) {
	headers, err := tablebase.List(local.Dir(f.Tables), rules)
	if err == nil && len(headers) == 0 {
		err = fmt.Errorf("no tables for %s in %s: morris solve builds them", rules, f.Tables)
	}
	return headers, err
}

// urlFlag gives the address at which the site will be found.
type urlFlag struct {
	URL string `name:"url" placeholder:"URL" help:"The site's public address, for canonical links, a sitemap and the pictures in links' previews."`
}

// site returns the game's files, made for that address.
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

// storeFlags say where the live games are.
type storeFlags struct {
	Data string `placeholder:"DIR" xor:"store" help:"Where live games are kept (default: ${data})."`
	Nats string `placeholder:"URL" xor:"store" help:"Keep them in this NATS cluster instead; several URLs are parted by commas."`
}

func (f storeFlags) folder() string { return cmp.Or(f.Data, dataFolder()) }

func (f storeFlags) backend(log *slog.Logger) (store.Backend, error) {
	if f.Nats != "" {
		return store.NewNATS(f.Nats, log)
	}
	return store.Folder{Dir: f.folder(), Log: log}, nil
}

// tagVariables are the values that a flag's tags can name, as in default:"${tables}".
func tagVariables() kong.Vars {
	return kong.Vars{
		"tables": userFolder(os.UserCacheDir, "tables"), "proofs": userFolder(os.UserCacheDir, "proofs"),
		"data": dataFolder(), "version": "morris " + versionName(),
	}
}

// userFolder is under one of the user's folders, or under the working directory for a user who has none.
func userFolder(parent func() (string, error), name string) string {
	dir, err := parent()
	if err != nil {
		return "morris-" + name
	}
	return filepath.Join(dir, "morris", name)
}

// dataFolder is not in the cache, because live games cannot be made again.
func dataFolder() string { return userFolder(os.UserConfigDir, "live") }

// hasFolder refuses a file whose folder is missing, so that a command fails before its long work
// and not after.
func hasFolder(file string) error {
	if _, err := os.Stat(filepath.Dir(file)); err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	return nil
}

// inRange refuses a flag's value unless it is from least to most.
func inRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s %d is out of range: want %d to %d", flag, value, least, most)
	}
	return nil
}
