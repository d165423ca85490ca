package session

import (
	"strconv"
	"strings"

	"example.com/morris"
)

const (
	saveMagic   = "morris-save"
	saveVersion = "4"
)

// Save writes the games as lines of a name and a value, in this order:
//
//	morris-save   the version
//	next          the player's colour in the next game against a computer
//	game          the ID of the game in progress
//	rules         the rule set's name
//	white, black  here, elsewhere, or computer and its name
//	side          alternate, white or black
//	start         the starting position
//	moves         the moves played
//	undone        the moves that Redo would play
//	pending       a step that waits for its capture, if any
//	conceded      the result of a resignation, an agreed draw or a loss on time, or *
//	offer         the colour that offers a draw, or none
//	helped        true or false, as are practice and serious
//	practice
//	clock         the time control, and White's and Black's milliseconds, if there is a clock
//	serious
//	shelved       the ID of the replaced game, if there is one, followed by its rules and so on
//	end           shows that the save is whole
//
// Version 3 has no serious, and version 2 no clock either. Version 1 has opponent, flying, side
// and you before start, and nothing after conceded. testdata has an example of each.
func (recent *RecentGames) Save() string {
	var w saveWriter
	w.line(saveMagic, saveVersion)
	w.line("next", recent.nextColor.String())
	w.game("game", recent.current)
	if recent.replaced != nil {
		w.game("shelved", recent.replaced)
	}
	w.line("end")
	return w.String()
}

type saveWriter struct{ strings.Builder }

func (w *saveWriter) line(name string, values ...string) {
	w.WriteString(strings.TrimSpace(name+" "+strings.Join(values, " ")) + "\n")
}

func (w *saveWriter) game(heading string, saved *SavedGame) {
	w.line(heading, saved.ID)
	w.line("rules", saved.game.Rules().Name())
	offer := noOffer
	for c, seat := range saved.seats {
		color := morris.Color(c).String()
		w.line(color, string(seat.Kind), seat.Computer)
		if saved.offers[c] == DrawOffer {
			offer = color
		}
	}
	w.line("side", string(saved.Side))
	w.line("start", saved.game.PositionAt(0).String())
	w.line("moves", movesText(saved.game.Moves()...))
	w.line("undone", movesText(saved.undone...))
	w.line("pending", movesText(saved.pending))
	w.line("conceded", saved.conceded.String())
	w.line("offer", offer)
	w.line("helped", strconv.FormatBool(saved.Helped))
	w.line("practice", strconv.FormatBool(saved.Practice))
	if c := saved.Clock(); c != nil {
		w.line("clock", c.Control, strconv.Itoa(c.White), strconv.Itoa(c.Black))
	} else {
		w.line("clock")
	}
	w.line("serious", strconv.FormatBool(saved.Serious))
}

const noOffer = "none"
