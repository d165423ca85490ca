package main

import (
	"context"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/lab/match"
)

type matchCmd struct {
	First        string   `arg:"" help:"A level (easy, medium, hard, master, 1 to 10, unbeatable, perfect, perfect-random, novice), an engine's command line, or sanmill:COMMAND."`
	Second       string   `arg:"" help:"The opponent, likewise."`
	Games        int      `default:"100" placeholder:"N" help:"Games to play; colours alternate (default: ${default})."`
	Openings     string   `placeholder:"FILE" help:"Openings, one to a line, each played with both colours (default: the empty board)."`
	FirstOption  []string `sep:"none" placeholder:"NAME=VALUE" help:"An option for the first engine command."`
	SecondOption []string `sep:"none" placeholder:"NAME=VALUE" help:"An option for the second."`
	eventFlags
}

func (c *matchCmd) Run(ctx context.Context, rules morris.Rules) error {
	if err := inRange("--games", c.Games, 1, 1_000_000); err != nil {
		return err
	}
	event, err := c.event(rules, c.Openings, match.Entrant{Name: c.First, Options: c.FirstOption}, match.Entrant{Name: c.Second, Options: c.SecondOption})
	if err != nil {
		return err
	}
	games, err := event.Match(ctx, c.Games)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%v against %v\n%v", event.Entrants[0], event.Entrants[1], match.Count(games))
	return err
}
