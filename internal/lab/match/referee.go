package match

import (
	"context"
	"fmt"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine/uci"
)

// longestGame is the number of moves after which the referee calls a draw, in
// rules that have no draw limit of their own.
const longestGame = 1000

// A Game is a played game, seen from the first entrant's side.
type Game struct {
	Points  float64          `json:"points"` // 1, 0.5 or 0
	White   bool             `json:"white"`
	Forfeit string           `json:"forfeit,omitempty"` // the loser's illegal move, if any
	Moves   [2]int           `json:"moves"`             // made by each entrant
	Time    [2]time.Duration `json:"nanoseconds"`       // spent by each entrant
	Record  string           `json:"record"`            // as a position command has it
}

// Play referees one game from an opening, in which seats[0] has the colour first.
// An illegal move loses. An engine that fails in any other way is an error.
func Play(ctx context.Context, seats []Seat, opening *morris.Game, first morris.Color, seed uint64) (Game, error) {
	game := opening.Until(opening.Len())
	rules := game.Rules()
	for i, seat := range seats {
		if err := seat.NewGame(ctx, rules, 2*seed+uint64(i)); err != nil {
			return Game{}, err
		}
	}
	g := Game{Points: 0.5, White: first == morris.White}
	for p := game.Position(); !game.Over() && (rules.DrawLimit > 0 || game.Len() < longestGame); p = game.Position() {
		mover, started := int(p.Turn()^first), time.Now()
		text, err := seats[mover].Move(ctx, game)
		if err != nil {
			return Game{}, err
		}
		g.Moves[mover]++
		g.Time[mover] += time.Since(started)
		m, err := rules.Variant.ParseMove(text)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			g.Points, g.Forfeit = float64(mover), fmt.Sprintf("%v in %v", err, p)
			break
		}
	}
	switch result := game.Outcome().Result; {
	case result == morris.WinFor(first):
		g.Points = 1
	case result == morris.WinFor(first.Opponent()):
		g.Points = 0
	}
	g.Record = uci.FormatGame(game)
	return g, nil
}
