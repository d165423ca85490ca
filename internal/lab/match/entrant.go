package match

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"os/exec"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/tablebase"
)

// An Entrant says who plays, and how long they may think.
type Entrant struct {
	// Name is a [player.Name], or the command line of an engine, with "sanmill:"
	// before it if it speaks that dialect. Double quotes keep spaces in a word.
	Name string

	// Options are NAME=VALUE pairs for an engine's setoption.
	Options []string

	// Limits bound each move, by Depth, Nodes and Time.
	Limits engine.Limits
}

// String describes the entrant and their limits.
func (e Entrant) String() string {
	terms := append([]string(nil), e.Options...)
	if limits := goLimits(e.Limits); limits != "" {
		terms = append(terms, limits)
	}
	if len(terms) == 0 {
		return e.Name
	}
	return fmt.Sprintf("%s (%s)", e.Name, strings.Join(terms, ", "))
}

// A Seat is an entrant at one board.
type Seat interface {
	// NewGame readies the seat for a game, whose choices should follow from seed.
	NewGame(ctx context.Context, rules morris.Rules, seed uint64) error

	// Move returns the move chosen in an unfinished game, as the engine wrote it.
	// The referee checks whether it is legal.
	Move(ctx context.Context, game *morris.Game) (string, error)

	// Close frees the seat, and ends its process if it has one.
	Close()
}

// Sit starts the entrant. Only the perfect players use tables.
func (e Entrant) Sit(ctx context.Context, tables *tablebase.Tables) (Seat, error) {
	name, unknown := player.ParseName(e.Name)
	if unknown == nil {
		if len(e.Options) > 0 {
			return nil, fmt.Errorf("%s is a level, and only an engine command takes options", name)
		}
		return &builtin{trained.NewPlayer(name, tables, 0), e.Limits}, nil
	}
	line, isSanmill := strings.CutPrefix(e.Name, "sanmill:")
	splitter := csv.NewReader(strings.NewReader(strings.TrimSpace(line)))
	splitter.Comma, splitter.TrimLeadingSpace = ' ', true
	words, err := splitter.Read()
	if err == nil {
		_, err = exec.LookPath(words[0])
	}
	if err != nil {
		return nil, fmt.Errorf("%w; as a command: %w", unknown, err)
	}
	if isSanmill {
		return startSanmill(ctx, words, e)
	}
	return startEngine(ctx, words, e)
}

type builtin struct {
	player *player.Player
	limits engine.Limits
}

func (b *builtin) NewGame(_ context.Context, rules morris.Rules, seed uint64) error {
	b.player.Reset(seed)
	b.player.Prepare(rules.Variant)
	return nil
}

func (b *builtin) Move(ctx context.Context, game *morris.Game) (string, error) {
	b.limits.Stop = func() bool { return ctx.Err() != nil }
	result, err := b.player.Play(game, b.limits)
	return result.Move.String(), cmp.Or(err, ctx.Err())
}

func (b *builtin) Close() {}
