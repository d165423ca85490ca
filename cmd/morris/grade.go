package main

import (
	"context"
	"fmt"

	"example.com/morris"
	"example.com/morris/internal/lab/grade"
	"example.com/morris/internal/lab/match"
)

type gradeCmd struct {
	Player  string   `arg:"" help:"A level or an engine command, as for match."`
	File    string   `arg:"" help:"Positions, one to a line, as morris positions writes them."`
	Convert bool     `help:"Play each won position out against Perfect, instead of grading one move."`
	Option  []string `sep:"none" placeholder:"NAME=VALUE" help:"An option for the engine command."`
	eventFlags
}

func (c *gradeCmd) Run(ctx context.Context, rules morris.Rules) error {
	event, err := c.event(rules, c.File, match.Entrant{Name: c.Player, Options: c.Option})
	if err != nil {
		return err
	}
	measure := grade.Moves
	if c.Convert {
		measure = grade.Wins
	}
	report, err := measure(ctx, event)
	if err != nil {
		return err
	}
	_, err = fmt.Printf("%v\n%v", event.Entrants[0], report)
	return err
}
