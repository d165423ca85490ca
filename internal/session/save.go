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

// Save writes the shelf as lines of a name and a value, in a fixed order.
// testdata/save-4.txt is an example.
func (sh *Shelf) Save() string {
	var w saveWriter
	w.line(saveMagic, saveVersion)
	w.line("next", sh.nextColor.String())
	w.game("game", sh.current)
	if sh.replaced != nil {
		w.game("shelved", sh.replaced)
	}
	w.line("end")
	return w.String()
}

type saveWriter struct{ strings.Builder }

func (w *saveWriter) line(name string, values ...string) {
	w.WriteString(strings.TrimSpace(name+" "+strings.Join(values, " ")) + "\n")
}

func (w *saveWriter) game(heading string, k *Kept) {
	w.line(heading, k.ID)
	w.line("rules", k.game.Rules().Name())
	offer := noOffer
	for c, seat := range k.seats {
		color := morris.Color(c).String()
		w.line(color, string(seat.Kind), seat.Computer)
		if k.offers[c] == DrawOffer {
			offer = color
		}
	}
	w.line("side", string(k.Side))
	w.line("start", k.game.PositionAt(0).String())
	w.line("moves", movesText(k.game.Moves()...))
	w.line("undone", movesText(k.undone...))
	w.line("pending", movesText(k.pending))
	w.line("conceded", k.conceded.String())
	w.line("offer", offer)
	w.line("helped", strconv.FormatBool(k.Helped))
	w.line("practice", strconv.FormatBool(k.Practice))
	if c := k.Clock(); c != nil {
		w.line("clock", c.Control, strconv.Itoa(c.White), strconv.Itoa(c.Black))
	} else {
		w.line("clock")
	}
	w.line("serious", strconv.FormatBool(k.Serious))
}

const noOffer = "none"
