// Package progress reads a player's reviewed games together. It names what goes wrong most
// often, says whether that is fading, and chooses one thing to do next.
//
// A review is kept with its game as [Findings], in a few dozen bytes, so this needs neither the
// engine nor the tables. Package flaws tests it on computer players that each have one flaw.
package progress

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/pattern"
	"example.com/morris/internal/tablebase"
)

// A Phase is a part of a game.
type Phase string

// The phases.
const (
	Placing Phase = "placing" // the player has stones in hand
	Sliding Phase = "sliding"
	Endgame Phase = "endgame" // a side is down to four stones
)

// Values lists the phases, in the order of a game.
func (Phase) Values() []Phase { return []Phase{Placing, Sliding, Endgame} }

// PhaseOf returns the phase for the side to move.
func PhaseOf(p morris.Position) Phase {
	switch {
	case p.Hand(p.Turn()) > 0:
		return Placing
	case pattern.IsEndgame(p):
		return Endgame
	default:
		return Sliding
	}
}

// A Finding is a move by which a player made their result worse.
type Finding struct {
	Move      int // counted from 1, with both sides' moves
	Phase     Phase
	Topic     mistake.Topic
	Certainty coach.Certainty
}

// Findings are all that is kept of a review, in the order of the game. They are those of the
// player's side, or of both sides if two played on one device.
type Findings []Finding

// FindingsOf takes the moves of a finished review, and returns the findings of the given sides.
func FindingsOf(g *morris.Game, graded []coach.Graded, sides ...morris.Color) (found Findings) {
	for i, move := range graded {
		p := g.PositionAt(i)
		if !slices.Contains(sides, p.Turn()) || move.Why == nil {
			continue
		}
		f := Finding{i + 1, PhaseOf(p), move.Why.Cause.Topic, move.Certainty()}
		// A won endgame can be spoilt in many ways, and the endgames are the practice for all of them.
		if f.Phase == Endgame && move.Before.Likeliest() == tablebase.Win {
			f.Topic = mistake.Endgames
		}
		found = append(found, f)
	}
	return found
}

const version = "1"

// String returns the form in which the page stores and exports findings. It is the format's
// version, and then a word for each finding, in which the topic may be empty:
//
//	1 9.placing.blocking.estimated 41.endgame..exact
func (fs Findings) String() string {
	words := []string{version}
	for _, f := range fs {
		words = append(words, fmt.Sprintf("%d.%s.%s.%s", f.Move, f.Phase, f.Topic, f.Certainty))
	}
	return strings.Join(words, " ")
}

// ParseFindings reads what [Findings.String] wrote for a game of so many moves.
func ParseFindings(text string, moves int) (found Findings, _ error) {
	const mostBytes = 50 * coach.MaxMoves
	if len(text) > mostBytes {
		return nil, errors.New("the review is too long")
	}
	words := strings.Split(text, " ")
	if words[0] != version {
		return nil, fmt.Errorf("the review is of version %.8q", words[0])
	}
	last := 0
	for _, word := range words[1:] {
		f, ok := parseFinding(word)
		if !ok || f.Move <= last || f.Move > moves {
			return nil, fmt.Errorf("the review has the bad finding %.48q", word)
		}
		found, last = append(found, f), f.Move
	}
	return found, nil
}

func parseFinding(word string) (Finding, bool) {
	parts := strings.Split(word, ".")
	move, err := strconv.Atoi(parts[0])
	if err != nil || len(parts) != 4 {
		return Finding{}, false
	}
	f := Finding{move, Phase(parts[1]), mistake.Topic(parts[2]), coach.Certainty(parts[3])}
	return f, slices.Contains(f.Phase.Values(), f.Phase) && slices.Contains(f.Topic.Values(), f.Topic) &&
		slices.Contains(f.Certainty.Values(), f.Certainty)
}
