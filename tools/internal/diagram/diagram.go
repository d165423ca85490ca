// Package diagram draws the help page's boards. A diagram is a position and a
// claim about it. The rules check the claim and supply the marks, so the help
// cannot show what the game would not do.
package diagram

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/morris"
)

// A picture is a position with its marks.
type picture struct {
	position morris.Position
	selected morris.Set
	dots     morris.Set // points to go to
	threats  morris.Set // points that would close a mill
	takeable morris.Set
	mill     morris.Set
	move     morris.Move // drawn as a pip on its stone, and an arrow if it slid
}

func (pic *picture) board() *morris.Board { return pic.position.Board() }

// Draw returns the SVG image of a position, or the reason why the claim is not
// true of it. The position may follow a variant's name and a colon. A claim is empty, or one of:
//
//	crossings = POINTS       these points have four neighbours
//	reach POINT = POINTS     the stone can go to these points; * for every empty one
//	danger = POINTS          the waiting side would close a mill on these points
//	threaten MOVE = POINTS   after the move, its side would close a mill on these
//	open MOVE                the move opens a mill that the opponent cannot block
//	run MOVE                 the move leaves one mill and closes another
//	close MOVE = POINTS      the move closes a mill, and may take these stones
//	blockade                 the side to move has lost by blockade
func Draw(position, claim string) ([]byte, error) {
	rules := morris.DefaultRules()
	if name, rest, named := strings.Cut(position, ": "); named {
		variant, err := morris.ParseVariant(name)
		if err != nil {
			return nil, err
		}
		rules.Variant, position = variant, rest
	}
	p, err := rules.ParsePosition(position)
	if err != nil {
		return nil, err
	}
	pic := picture{position: p}
	if err := pic.mark(claim); err != nil {
		return nil, fmt.Errorf("%q in %s: %w", claim, p, err)
	}
	return pic.svg(), nil
}

func (pic *picture) mark(claim string) (err error) {
	command, claimed, listed := strings.Cut(claim, " = ")
	verb, argument, _ := strings.Cut(command, " ")
	p := pic.position
	var found morris.Set
	switch verb {
	case "":
	case "crossings":
		for point := range pic.board().Points().All() {
			if pic.board().Neighbours(point.Set()).Len() == 4 {
				found |= point.Set()
			}
		}
		pic.dots = found
	case "reach":
		err = pic.reach(argument)
		found = pic.dots
	case "danger":
		pic.threats = p.Threats(p.Turn().Opponent())
		found = pic.threats
	case "threaten", "open":
		err = pic.threaten(argument, verb == "open")
		found = pic.threats
	case "close", "run":
		err = pic.closeMill(argument, verb == "run")
		found = pic.takeable
	case "blockade":
		if p.Outcome().Ending != morris.Blockade {
			err = errors.New("it is no blockade")
		}
	default:
		err = errors.New("unknown claim")
	}
	if claimed == "*" {
		claimed = p.Empty().String()
	}
	if err == nil && listed && !slices.Equal(sortedWords(claimed), sortedWords(found.String())) {
		err = fmt.Errorf("the rules give %q", found)
	}
	return err
}

func sortedWords(text string) []string { return slices.Sorted(strings.FieldsSeq(text)) }

func (pic *picture) reach(name string) error {
	from, err := pic.position.Rules().Variant.ParsePoint(name)
	pic.selected = from.Set()
	for _, m := range pic.position.Moves() {
		if m.From == from {
			pic.dots |= m.To.Set()
		}
	}
	return err
}

func (pic *picture) threaten(notation string, opensSafely bool) error {
	before := pic.position
	m, err := before.ParseMove(notation)
	if err != nil {
		return err
	}
	after := before.After(m)
	pic.position, pic.move, pic.threats = after, m, after.Threats(before.Turn())
	blocks := func(reply morris.Move) bool { return reply.To == m.From || reply.Take != morris.NoPoint }
	if opensSafely && (!pic.board().InMills(before.Stones(before.Turn())).Has(m.From) || slices.ContainsFunc(after.Moves(), blocks)) {
		return errors.New("it does not open a mill safely")
	}
	return nil
}

// closeMill shows the moment at which the board waits for a stone to be taken.
func (pic *picture) closeMill(notation string, running bool) error {
	before, side := pic.position, pic.position.Turn()
	move, err := before.Rules().Variant.ParseMove(notation)
	if err != nil {
		return err
	}
	for _, m := range before.Moves() {
		if m.From == move.From && m.To == move.To {
			pic.takeable |= m.Take.Set()
		}
	}
	if pic.takeable == 0 {
		return errors.New("it closes no mill")
	}
	pic.position, pic.move = before.After(move), move
	for _, mill := range pic.board().MillsThrough(move.To, pic.position.Stones(side)) {
		pic.mill |= mill
	}
	if running {
		if !pic.board().InMills(before.Stones(side)).Has(move.From) {
			return errors.New("it leaves no mill")
		}
		pic.takeable, pic.threats = 0, move.From.Set()
	}
	return nil
}
