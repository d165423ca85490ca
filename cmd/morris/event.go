package main

import (
	"fmt"
	"os"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/lab/match"
	"example.com/morris/internal/tablebase/local"
)

// eventFlags are those that match and grade share.
type eventFlags struct {
	Movetime []int  `placeholder:"MS" help:"Milliseconds for a move. In a match, A,B gives each side its own, and 0 is no limit."`
	Depth    []int  `placeholder:"N" help:"Moves to look ahead, likewise."`
	Nodes    []int  `placeholder:"N" help:"Positions to look at for a move, likewise."`
	Seed     uint32 `default:"1" placeholder:"N" help:"Decides the levels' random choices (default: ${default})."`
	Threads  int    `default:"1" placeholder:"N" help:"Games or positions at a time (default: ${default})."`
	Log      string `placeholder:"FILE" help:"Keep each result here, and resume from those already there."`
	ruleFlags
	tablesFlag
}

// event sets up a match or a grading. Its games begin from the list in the file named
// starts, or from the empty board if that is "".
func (f *eventFlags) event(rules morris.Rules, starts string, entrants ...match.Entrant) (*match.Event, error) {
	if err := inRange("--threads", f.Threads, 1, 256); err != nil {
		return nil, err
	}
	if err := f.setLimits(entrants); err != nil {
		return nil, err
	}
	e := &match.Event{
		Entrants: entrants, Starts: []*morris.Game{morris.NewGame(rules.Start())}, Tables: local.Open(f.Tables),
		Seed: uint64(f.Seed), Threads: f.Threads, Log: f.Log, Progress: os.Stderr,
	}
	if starts != "" {
		var err error
		if e.Starts, err = readStarts(starts, rules); err != nil {
			return nil, err
		}
	}
	for _, entrant := range entrants {
		name, _ := player.ParseName(entrant.Name)
		if name == player.Unbeatable && (starts != "" || !player.UnbeatablePlays(rules)) {
			fmt.Fprintf(os.Stderr, "%s plays as master, except in games of nine men's, without taking from mills, that it could have played from the empty board.\n", entrant.Name)
		}
		if !name.ReadsTables() {
			continue
		}
		if complete, err := e.Tables.Complete(rules); err != nil {
			return nil, err
		} else if !complete {
			fmt.Fprintf(os.Stderr, "The tables of %v are not complete, so %s searches where they end.\n", rules, entrant.Name)
		}
	}
	return e, nil
}

// setLimits applies --movetime, --depth and --nodes. One value is for all entrants.
func (f *eventFlags) setLimits(entrants []match.Entrant) error {
	for _, flag := range []struct {
		name   string
		values []int
		most   int
		set    func(*engine.Limits, int)
	}{
		{"--movetime", f.Movetime, 3_600_000, func(l *engine.Limits, n int) { l.Time = time.Duration(n) * time.Millisecond }},
		{"--depth", f.Depth, engine.MaxDepth, func(l *engine.Limits, n int) { l.Depth = n }},
		{"--nodes", f.Nodes, 2_000_000_000, func(l *engine.Limits, n int) { l.Nodes = uint64(n) }},
	} {
		if len(flag.values) > len(entrants) {
			return fmt.Errorf("%s has %d values, which is more than one for each player", flag.name, len(flag.values))
		}
		for i := 0; i < len(entrants) && len(flag.values) > 0; i++ {
			value := flag.values[i%len(flag.values)]
			if err := inRange(flag.name, value, 0, flag.most); err != nil {
				return err
			}
			flag.set(&entrants[i].Limits, value)
		}
	}
	return nil
}

func readStarts(path string, rules morris.Rules) ([]*morris.Game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	starts, err := match.ReadStarts(file, rules)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return starts, nil
}
