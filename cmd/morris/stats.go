package main

import (
	"bufio"
	"fmt"
	"os"

	"example.com/morris"
)

type statsCmd struct{ solvedFlags }

func (c *statsCmd) Run(rules morris.Rules) error {
	headers, err := c.headers(rules)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(os.Stdout)
	for _, h := range headers {
		s, n := h.Sector, h.Counts
		fmt.Fprintf(out, "%d\t%d\t%d\t%d\t%d\t%d\t%d\n", s.Mover, s.Other, s.MoverHand, s.OtherHand, n.Wins, n.Draws, n.Losses)
	}
	return out.Flush()
}
