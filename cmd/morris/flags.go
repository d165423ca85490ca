package main

import (
	"fmt"
	"os"
	"path/filepath"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
)

// boardFlags choose a rule set but for its draw limit. A command embeds them.
type boardFlags struct {
	Variant  string `default:"nine" placeholder:"NAME" help:"The game: nine, six, twelve, morabaraba or lasker (default: ${default})."`
	NoFlying bool   `help:"A side with three stones still slides."`
}

// ruleFlags choose a rule set. A command embeds them.
type ruleFlags struct {
	boardFlags
	DrawLimit     int  `default:"50" placeholder:"N" help:"Moves without a mill that draw the game; 0 for no limit (default: ${default})."`
	TakeFromMills bool `help:"A mill may take any stone, even one in a mill."`
	Repetition    bool `help:"The third occurrence of a position draws the game."`
}

// rules returns the chosen rule set, or why there is none such.
func (f ruleFlags) rules() (morris.Rules, error) {
	variant, err := morris.ParseVariant(f.Variant)
	if err != nil {
		return morris.Rules{}, err
	}
	rules := morris.Rules{Variant: variant, Flying: !f.NoFlying, DrawLimit: f.DrawLimit, TakeFromMills: f.TakeFromMills, Repetition: f.Repetition}
	return rules, rules.Validate()
}

// tablesFlag names the folder of the large tables. A command embeds it.
type tablesFlag struct {
	Tables string `default:"${tables}" placeholder:"DIR" help:"The folder of solved tables (default: ${default})."`
}

// cacheFolder is under the user's cache folder, or under the working
// directory for a user who has none.
func cacheFolder(name string) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "morris-" + name
	}
	return filepath.Join(cache, "morris", name)
}

// dataFolder is for what cannot be made again, so it is no cache.
func dataFolder() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return "morris-live"
	}
	return filepath.Join(config, "morris", "live")
}

// solvedFlags name one rule set's tables. A command embeds them.
type solvedFlags struct {
	ruleFlags
	tablesFlag
}

func (f solvedFlags) folder(rules morris.Rules) string {
	return filepath.Join(f.Tables, rules.Name())
}

// headers returns those of the rule set's tables. Having none is an error.
func (f solvedFlags) headers() ([]tablebase.Header, error) {
	rules, err := f.rules()
	if err != nil {
		return nil, err
	}
	headers, err := tablebase.List(local.Dir(f.Tables), rules)
	if err == nil && len(headers) == 0 {
		err = fmt.Errorf("no tables for %s in %s: morris solve builds them", rules, f.Tables)
	}
	return headers, err
}

// hasFolder refuses a file that could not be written, before the long work of making it.
func hasFolder(file string) error {
	if _, err := os.Stat(filepath.Dir(file)); err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	return nil
}

func inRange(flag string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s %d is out of range: want %d to %d", flag, value, least, most)
	}
	return nil
}
