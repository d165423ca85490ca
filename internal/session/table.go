// Package play runs a game at the table: whose turn it is, the capture still to
// be chosen, who plays whom, undo, restart and saving.
//
// A front end keeps only a [Table]'s save. It reports what the player meant,
// and draws the [View] that it gets back. Views carry codes, never sentences.
package session

import "example.com/morris"

// A Table holds the game in progress and the one that it replaced. The zero
// Table is bare: begin with [Table.Start] or [Table.Resume], or use [Load].
type Table struct {
	*sitting
	shelved *sitting // the game that Restore brings back, or nil

	// nextColor is the player's in the next game against the computer.
	nextColor morris.Color
}

// Start begins a new game on an empty board, and shelves the one in progress.
func (t *Table) Start(s Settings) error {
	if err := s.validate(); err != nil {
		return err
	}
	t.begin(s)
	return nil
}

// Restart begins a new game with the same settings.
func (t *Table) Restart() { t.begin(t.settings) }

// Resume puts a game from elsewhere on the table, to be played on, and shelves
// the one in progress. The game's own variant and flying replace those of s.
// With [Alternate], the player takes the side to move.
func (t *Table) Resume(s Settings, game *morris.Game) error {
	start := game.PositionAt(0)
	s.Variant, s.Flying = start.Rules().Variant, start.Rules().Flying
	if err := s.validate(); err != nil {
		return err
	}
	start, err := s.rules().Position(start.Setup())
	if err != nil {
		return err
	}
	own := morris.NewGame(start)
	for _, m := range game.Moves() {
		if err := own.Play(m); err != nil {
			return err
		}
	}
	t.seat(&sitting{settings: s, you: s.Side.color(own.Position().Turn()), game: own})
	return nil
}

// Restore brings back the shelved game, if there is one. The game in progress
// takes its place on the shelf.
func (t *Table) Restore() {
	if back := t.shelved; back != nil {
		t.shelved = nil
		t.seat(back)
	}
}

func (t *Table) begin(s Settings) {
	t.seat(&sitting{settings: s, you: s.Side.color(t.nextColor), game: morris.NewGame(s.rules().Start())})
}

// seat makes s the game in progress. A game in which no person has moved is not
// shelved, so that a second tap on Restart does not lose the real one.
func (t *Table) seat(s *sitting) {
	if t.sitting != nil && t.canUndo() {
		t.shelved = t.sitting
	}
	t.sitting = s
	if s.settings.Opponent != TwoPlayers {
		t.nextColor = s.you.Opponent()
	}
}
