package session

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/morris"
)

// A State is a game from the empty board as plain data, the same for all who look
// at it. It is part of the live protocol and of a stored live game, so a field
// may be added, and none may change.
type State struct {
	Rules    string `json:"rules"`    // as [morris.Rules.Name] writes them
	Moves    string `json:"moves"`    // separated by spaces
	Step     string `json:"step"`     // the step that waits for its capture, if any
	Conceded string `json:"conceded"` // the result of a resignation, an agreed draw or a loss on time; otherwise *
	Offers   Offers `json:"offers"`
	Clock    *Clock `json:"clock"`
}

// Offers are each side's offer.
type Offers struct {
	White Offer `json:"white"`
	Black Offer `json:"black"`
}

// State returns the session's state. It has neither the seats nor moves to redo.
func (s *Session) State() State {
	return State{
		Rules: s.game.Rules().Name(), Moves: movesText(s.game.Moves()...), Step: movesText(s.pending),
		Conceded: s.conceded.String(), Offers: Offers{s.offers[morris.White], s.offers[morris.Black]}, Clock: s.Clock(),
	}
}

// Resume makes a session from its state, and checks every move in it.
func Resume(state State, seats Seats) (*Session, error) {
	rules, err := morris.ParseRules(state.Rules)
	if err != nil {
		return nil, err
	}
	s := New(morris.NewGame(rules.Start()), seats)
	if err := errors.Join(playText(s.game, state.Moves), s.readPending(state.Step), s.SetClock(state.Clock)); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(results[:], func(r morris.Result) bool { return r.String() == state.Conceded })
	if i < 0 {
		return nil, fmt.Errorf("%.24q is no result", state.Conceded)
	}
	s.conceded, s.offers = results[i], [2]Offer{state.Offers.White, state.Offers.Black}
	return s, nil
}

var results = [...]morris.Result{morris.Unfinished, morris.WhiteWins, morris.BlackWins, morris.Draw}

func movesText(moves ...morris.Move) string {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = m.String()
	}
	return strings.Join(texts, " ")
}

// playText plays what movesText wrote.
func playText(game *morris.Game, moves string) error {
	for text := range strings.FieldsSeq(moves) {
		m, err := game.Rules().Variant.ParseMove(text)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readPending makes the step that waits for its capture, unless text is empty.
func (s *Session) readPending(text string) error {
	if text == "" {
		return nil
	}
	step, err := s.game.Rules().Variant.ParseMove(text)
	if err != nil {
		return err
	}
	s.playPart(step)
	if _, taking := s.Pending(); !taking {
		return fmt.Errorf("no player's capture is due after %s", step)
	}
	return nil
}
