package main

import (
	"os"

	"example.com/morris"
	"example.com/morris/internal/engine/uci"
	"example.com/morris/internal/tablebase/local"
)

type engineCmd struct {
	ruleFlags
	tablesFlag
}

func (c *engineCmd) Run(rules morris.Rules) error {
	return uci.Serve(os.Stdin, os.Stdout, rules, local.Open(c.Tables))
}
