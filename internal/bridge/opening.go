package bridge

import (
	"example.com/morris"
	"example.com/morris/internal/tablebase"
)

type openingRoot struct {
	Link  string
	Needs []string
}

func openingStart(struct{}) (openingRoot, error) {
	start := morris.DefaultRules().Start()
	return openingRoot{endOf(morris.NewGame(start)).Link, tablebase.ExtractsFor(start)}, nil
}
