package main

import (
	"os"
	"path/filepath"

	"example.com/morris"
)

// ruleFlags choose a rule set. A command embeds them.
type ruleFlags struct {
	Variant   string `default:"nine" placeholder:"nine|six" help:"The board (default: ${default})."`
	NoFlying  bool   `help:"A side with three stones still slides."`
	DrawLimit int    `default:"50" placeholder:"N" help:"Moves without a mill that draw the game; 0 for no limit (default: ${default})."`
}

// rules returns the chosen rule set, or why there is none such.
func (f ruleFlags) rules() (morris.Rules, error) {
	variant, err := morris.ParseVariant(f.Variant)
	if err != nil {
		return morris.Rules{}, err
	}
	rules := morris.Rules{Variant: variant, Flying: !f.NoFlying, DrawLimit: f.DrawLimit}
	return rules, rules.Validate()
}

// tablesFlag names the folder of the large tables. A command embeds it.
type tablesFlag struct {
	Tables string `default:"${tables}" placeholder:"DIR" help:"The folder of solved tables (default: ${default})."`
}

// defaultTables is under the user's cache folder, or under the working
// directory for a user who has none.
func defaultTables() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "morris-tables"
	}
	return filepath.Join(cache, "morris", "tables")
}
