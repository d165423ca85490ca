package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/effect"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/record"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

type reviewCmd struct {
	recordFile
	tablesFlag

	JSON bool `help:"Print one line of JSON for each game."`
}

// reviewedMove is an element of review --json's moves.
type reviewedMove struct {
	Move   string      `json:"move"`
	Grade  coach.Grade `json:"grade"`
	Best   string      `json:"best"`
	Reason string      `json:"reason"`
	Exact  bool        `json:"exact"`
	Why    *why        `json:"why,omitempty"`
}

// why explains a move that is not ok.
type why struct {
	Code mistake.CauseCode `json:"code"`
	Text string            `json:"text"`
	Line []string          `json:"line"`
}

func (c *reviewCmd) Run(rules morris.Rules) error {
	reviewer := &coach.Coach{Engine: engine.New(0), Tables: local.Open(c.Tables), Extracts: local.OpenExtracts()}
	reviewer.Engine.Learn(trained.Knowledge)
	err := c.forEachGame(rules, func(i int, r record.Record) error {
		graded, err := review(reviewer, r.Game)
		if err != nil {
			return err
		}
		if c.JSON {
			return printReviewJSON(r.Game, graded)
		}
		_, err = fmt.Print(strings.Repeat("\n", min(i, 1)), reviewText(r, graded))
		return err
	})
	if err == nil && reviewer.TableError != nil {
		fmt.Fprintln(os.Stderr, "note: estimated where the tables failed:", oneLine(reviewer.TableError.Error()))
	}
	return err
}

func review(reviewer *coach.Coach, g *morris.Game) ([]coach.Graded, error) {
	r, err := reviewer.Review(g)
	if err != nil {
		return nil, err
	}
	if r.DrawsAssumeLimit() {
		fmt.Fprintf(os.Stderr, "note: up to the limit, an exact draw means that no win can be forced within %d moves without a mill\n", morris.DefaultDrawLimit)
	}
	const whole = 1000
	bar := progress.New(os.Stderr, "Reviewing", whole)
	defer bar.Close()
	for r.Advance() {
		bar.Set(int64(r.Progress() * whole))
	}
	return r.Moves(), nil
}

func printReviewJSON(game *morris.Game, graded []coach.Graded) error {
	moves := make([]reviewedMove, len(graded))
	for i, g := range graded {
		best := coach.Advise(game.PositionAt(i), game.Moves()[i:])
		var explained *why
		if g.Why != nil {
			best = g.Why.Best
			explained = &why{g.Why.Cause.Code, g.Why.English(), moveNames(g.Why.Win.Moves)}
		}
		moves[i] = reviewedMove{g.Move.String(), g.Grade, best.Move.String(), sentence(best), g.Certainty() == coach.Exact, explained}
	}
	return json.NewEncoder(os.Stdout).Encode(map[string]any{"moves": moves})
}

// reviewText has a line for each move, with the advice under those that changed
// the result.
func reviewText(r record.Record, graded []coach.Graded) string {
	var (
		text           strings.Builder
		flagged, exact int
	)
	for i, g := range graded {
		if g.Certainty() == coach.Exact {
			exact++
		}
		fmt.Fprintf(&text, "%-14s %-8s %-9s ", record.Label(r.Game, i, g.Move), g.Grade, g.Certainty())
		if g.Grade == coach.OK {
			fmt.Fprintf(&text, " %s for %s\n", g.After.Likeliest(), r.Game.PositionAt(i).Turn())
			continue
		}
		flagged++
		fmt.Fprintf(&text, " %s to %s for %s\n", g.Before.Likeliest(), g.After.Likeliest(), r.Game.PositionAt(i).Turn())
		better, played := g.Why.Sentences()
		fmt.Fprintf(&text, "    %s\n    %s\n", better, played)
		if line := g.Why.Win.Moves; len(line) > 0 {
			fmt.Fprintf(&text, "    Line: %s\n", strings.Join(moveNames(line), " "))
		}
	}
	fmt.Fprintf(&text, "Result %s. Moves: %d. Changed the result: %d. Exact: %d. Estimated by Master: %d.\n",
		r.Result(), len(graded), flagged, exact, len(graded)-exact)
	return text.String()
}

func sentence(a coach.Advice) string {
	if a.Effect.Kind == effect.None {
		return fmt.Sprintf("%s %s %s.", a.Move, effect.None.English(), strings.Join(moveNames(a.Line), " "))
	}
	return fmt.Sprintf("%s %s (%s).", a.Move, a.Effect.Kind.English(), a.Effect.Points)
}
