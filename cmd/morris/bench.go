package main

import (
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
)

type benchCmd struct{}

func (*benchCmd) Run() error {
	nodes, took := engine.Bench(trained.Knowledge(morris.Nine))
	_, err := fmt.Printf("Nodes searched: %d\nTime: %d ms\nNodes a second: %.0f\n", nodes, took.Milliseconds(), float64(nodes)/took.Seconds())
	return err
}
