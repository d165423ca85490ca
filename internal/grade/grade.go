// Package grade measures an engine against the solved tables, and picks the
// positions to measure it on.
package grade

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"example.com/morris"
	"example.com/morris/internal/match"
	"example.com/morris/internal/player"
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
		report.pace += a.Time / time.Duration(len(answers))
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
	report := &Report{title: "Wins converted", groups: map[string]share{}, pace: match.Count(games).Pace(0)}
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

func probe(tables *tablebase.Tables, p morris.Position) (tablebase.Verdict, error) {
	verdict, err := tables.Probe(p)
	if err == nil && verdict.Value == tablebase.Unknown {
		err = unknown(p)
	}
	return verdict, err
}

func rank(tables *tablebase.Tables, p morris.Position) ([]tablebase.Ranked, error) {
	ranked, err := tables.Rank(p)
	if slices.ContainsFunc(ranked, func(r tablebase.Ranked) bool { return r.Value == tablebase.Unknown }) {
		err = unknown(p)
	}
	return ranked, err
}

func unknown(p morris.Position) error {
	return fmt.Errorf("the tables do not answer %v in %v: make them with morris solve", p, p.Rules())
}

// A Report counts the positions in which something happened, in all and by group.
type Report struct {
	title  string
	all    share
	groups map[string]share
	pace   time.Duration
}

type share struct{ hits, tries int }

func (s share) with(hit bool) share {
	if hit {
		s.hits++
	}
	s.tries++
	return s
}

// String gives the share with Wilson's 95% interval, which holds near 0 and 100%.
func (s share) String() string {
	const z = 1.96
	hits, tries := float64(s.hits), float64(s.tries)
	centre := (hits + z*z/2) / (tries + z*z)
	margin := z * math.Sqrt(hits*(tries-hits)/tries+z*z/4) / (tries + z*z)
	return fmt.Sprintf("%d of %d, %.1f%% (%.1f to %.1f)", s.hits, s.tries, 100*hits/tries, 100*max(0, centre-margin), 100*(centre+margin))
}

func (r *Report) add(hit bool, groups ...string) {
	r.all = r.all.with(hit)
	for _, name := range groups {
		r.groups[name] = r.groups[name].with(hit)
	}
}

// String writes the report, a line for each figure.
func (r *Report) String() string {
	text := fmt.Appendf(nil, "%s: %v\n", r.title, r.all)
	for _, name := range slices.Sorted(maps.Keys(r.groups)) {
		text = fmt.Appendf(text, "  %s: %v\n", name, r.groups[name])
	}
	return string(fmt.Appendf(text, "Time a move: %.1f ms\n", r.pace.Seconds()*1000))
}
