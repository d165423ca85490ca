package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/morris"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/sketch"
)

type probeCmd struct {
	solvedFlags

	JSON     bool     `help:"Print one line of JSON for each position."`
	Position []string `arg:"" optional:"" help:"The position. Without it, one is read from each line of standard input."`
}

// probed is a line of probe --json.
type probed struct {
	Position string `json:"position"`
	probedVerdict
	Moves []probedMove `json:"moves"`
}

type probedMove struct {
	Move string `json:"move"`
	probedVerdict
}

type probedVerdict struct {
	Result string `json:"result"`
	Plies  *int   `json:"plies"`
}

func newProbedVerdict(v tablebase.Verdict) probedVerdict {
	if v.Plies == tablebase.NoPlies {
		return probedVerdict{v.Value.String(), nil}
	}
	return probedVerdict{v.Value.String(), &v.Plies}
}

// maxProbeLine is far above the length of a position.
const maxProbeLine = 64 << 10

func (c *probeCmd) Run(rules morris.Rules) error {
	pr := prober{c, rules, tablebase.New(local.Dir(c.Tables)), local.Open("")}
	if len(c.Position) > 0 {
		return pr.answer(strings.Join(c.Position, " "))
	}
	lines := bufio.NewScanner(transform.NewReader(os.Stdin, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, maxProbeLine)
	n := 1
	for ; lines.Scan(); n++ {
		if strings.TrimSpace(lines.Text()) == "" {
			continue
		}
		if err := pr.answer(lines.Text()); err != nil {
			return fmt.Errorf("line %d: %w", n, err)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than %d bytes", n, maxProbeLine)
	}
	return lines.Err()
}

type prober struct {
	*probeCmd
	rules           morris.Rules
	onDisk, builtIn *tablebase.Tables
}

func (pr prober) answer(text string) error {
	p, err := pr.rules.ParsePosition(text)
	if err != nil {
		return err
	}
	// A rule set that has a folder is answered from it alone, so that what is
	// missing there shows.
	tables := pr.onDisk
	if _, err := os.Stat(pr.folder(p.Rules())); err != nil {
		tables = pr.builtIn
	}
	verdict, err := tables.Probe(p)
	if err != nil {
		return err
	}
	moves, err := tables.Rank(p)
	if err != nil {
		return err
	}
	if !pr.JSON {
		_, err := io.WriteString(os.Stdout, describeProbe(p, verdict, moves, pr.folder(p.Rules())))
		return err
	}
	line := probed{p.String(), newProbedVerdict(verdict), []probedMove{}}
	for _, m := range moves {
		line.Moves = append(line.Moves, probedMove{m.Move.String(), newProbedVerdict(m.Verdict)})
	}
	return json.NewEncoder(os.Stdout).Encode(line)
}

func describeProbe(p morris.Position, verdict tablebase.Verdict, moves []tablebase.Ranked, folder string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s\n%s to move: %s", sketch.Board(p), p, [...]string{"White", "Black"}[p.Turn()], verdict)
	switch {
	case p.Over():
		fmt.Fprintf(&text, " (the game is over: %s)", p.Outcome().Ending)
	case verdict.Value == tablebase.Unknown:
		fmt.Fprintf(&text, " (its table is not in %s; morris solve builds it)", folder)
	case verdict.Plies != tablebase.NoPlies && p.Hand(morris.White)+p.Hand(morris.Black) > 0:
		text.WriteString(" (moves to the next placement, mill or blockade)")
	case verdict.Plies != tablebase.NoPlies:
		text.WriteString(" (moves to the next mill or blockade)")
	}
	text.WriteString("\n")
	for _, m := range moves {
		fmt.Fprintf(&text, "  %-9s %s\n", m.Move, m.Verdict)
	}
	return text.String() + "\n"
}
