package session

import (
	"strconv"
	"strings"

	"example.com/morris"
)

const (
	saveMagic   = "morris-save"
	saveVersion = "2"
)

// Save writes the shelf as lines of a name and a value, in a fixed order.
// testdata/save-2.txt is an example.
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

func (w *saveWriter) moves(name string, moves ...morris.Move) {
	texts := make([]string, len(moves))
	for i, m := range moves {
		texts[i] = m.String()
	}
	w.line(name, texts...)
}

func (w *saveWriter) game(heading string, k *Kept) {
	w.line(heading, k.ID)
	w.line("rules", k.game.Rules().Name())
	offer := noOffer
	for c, seat := range k.seats {
		color := morris.Color(c).String()
		w.line(color, string(seat.Kind), seat.Computer)
		if k.offersDraw[c] {
			offer = color
		}
	}
	w.line("side", string(k.Side))
	w.line("start", k.game.PositionAt(0).String())
	w.moves("moves", k.game.Moves()...)
	w.moves("undone", k.undone...)
	w.moves("pending", k.pending)
	w.line("conceded", k.conceded.String())
	w.line("offer", offer)
	w.line("helped", strconv.FormatBool(k.Helped))
	w.line("practice", strconv.FormatBool(k.Practice))
}

const noOffer = "none"
