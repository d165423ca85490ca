// Package grade measures an engine against the solved tables, and picks the
// positions to measure it on.
package grade

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/lab/match"
	"example.com/morris/internal/tablebase"
)

// An answer is the move that an engine chose in one position.
type answer struct {
	Move  string        `json:"move"`
	Keeps bool          `json:"keeps"` // it is legal and keeps the position's value
	Time  time.Duration `json:"nanoseconds"`
}

// Moves asks the event's one entrant for a move in each position, and reports
// how often that loses value.
func Moves(ctx context.Context, e *match.Event) (*Report, error) {
	if _, err := verdicts(e); err != nil {
		return nil, err
	}
	answers, err := match.Run(ctx, e, "moves", len(e.Starts), func(ctx context.Context, seats []match.Seat, i int, seed uint64) (a answer, err error) {
		p := e.Starts[i].Position()
		ranked, err := rank(e.Tables, p)
		if err != nil {
			return a, err
		}
		if err := seats[0].NewGame(ctx, p.Rules(), seed); err != nil {
			return a, err
		}
		started := time.Now()
		a.Move, err = seats[0].Move(ctx, e.Starts[i])
		a.Time = time.Since(started)
		a.Keeps = slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool {
			return strings.EqualFold(r.Move.String(), a.Move) && r.Value == ranked[0].Value
		})
		return a, err
	})
	if err != nil {
		return nil, err
	}
	report := &Report{title: "Moves that lose the value", groups: map[string]share{}}
	for i, a := range answers {
		p, phase := e.Starts[i].Position(), "moving"
		if p.Hand(p.Turn()) > 0 {
			phase = "placing"
		}
		report.add(!a.Keeps, phase)
		report.timePerMove += a.Time / time.Duration(len(answers))
	}
	return report, nil
}

// Wins has the event's one entrant play out each position, which must be won for
// the side to move, against Perfect. It reports how many it wins.
func Wins(ctx context.Context, e *match.Event) (*Report, error) {
	known, err := verdicts(e)
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(known, func(v tablebase.Verdict) bool { return v.Value != tablebase.Win }); i >= 0 {
		return nil, fmt.Errorf("%v is a %v for the side to move, so there is no win to convert", e.Starts[i].Position(), known[i].Value)
	}
	event := *e
	event.Entrants = []match.Entrant{e.Entrants[0], {Name: string(player.Perfect)}}
	games, err := match.Run(ctx, &event, "wins", len(e.Starts), func(ctx context.Context, seats []match.Seat, i int, seed uint64) (match.Game, error) {
		return match.Play(ctx, seats, e.Starts[i], e.Starts[i].Position().Turn(), seed)
	})
	if err != nil {
		return nil, err
	}
	report := &Report{title: "Wins converted", groups: map[string]share{}, timePerMove: match.Count(games).Pace(0)}
	for i, g := range games {
		p := e.Starts[i].Position()
		groups := []string{fmt.Sprintf("%d v %d", p.Count(p.Turn()), p.Count(p.Turn().Opponent()))}
		if known[i].Plies > 30 {
			groups = append(groups, "over 30 moves from a mill")
		}
		report.add(g.Points == 1, groups...)
	}
	return report, nil
}

// verdicts returns those of the event's positions, all of which must be known.
func verdicts(e *match.Event) ([]tablebase.Verdict, error) {
	all := make([]tablebase.Verdict, len(e.Starts))
	for i, game := range e.Starts {
		var err error
		if all[i], err = probe(e.Tables, game.Position()); err != nil {
			return nil, err
		}
	}
	return all, nil
}
