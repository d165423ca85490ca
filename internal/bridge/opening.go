package bridge

import "example.com/morris"

// openingStart returns the link of the empty board whose first moves the extracts hold.
func openingStart(struct{}) (string, error) {
	return endOf(morris.NewGame(morris.DefaultRules().Start())).Link, nil
}
