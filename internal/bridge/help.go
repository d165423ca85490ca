package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach/help"
	"example.com/morris/internal/session"
)

type (
	// A helpInput reports the verdicts that the page is about to show.
	helpInput struct {
		Save  string    // of the recent games, or empty
		Shown *replayed // nil for a hint in the game in progress
		Games []unfinishedGame
	}

	// An unfinishedGame is one from My games. If the save has it too, the save's copy is used.
	unfinishedGame struct {
		ID                                       string
		Game                                     gameAt
		Live, Serious, Helped, Practice, Deleted bool
	}

	// A helpRuling says whether the verdicts may be shown, and what comes of it.
	helpRuling struct {
		Refusal helpRefusal
		Helped  []string // the IDs of the games that count as helped from now on
		Save    string   // with any of those marked
	}

	// A helpRefusal names the kind of game that allows no help.
	helpRefusal string
)

const (
	helpAllowed helpRefusal = ""
	helpSerious helpRefusal = "serious"
	helpLive    helpRefusal = "live"
)

func (helpRefusal) Values() []helpRefusal { return []helpRefusal{helpAllowed, helpSerious, helpLive} }

func ruleOnHelp(in helpInput) (helpRuling, error) {
	var inSave []*session.SavedGame
	recent, err := load(in.Save)
	if err == nil {
		inSave = recent.Games()
	} else if in.Save != "" || in.Shown == nil {
		return helpRuling{}, err
	}
	var line *morris.Game // what the verdicts are on
	if in.Shown == nil {
		line = morris.NewGame(recent.Current().Position()) // A hint says nothing of earlier moves.
	} else {
		line = in.Shown.soFar()
	}

	ruling := helpRuling{Save: in.Save}
	for i, k := range inSave {
		listed := slices.IndexFunc(in.Games, func(g unfinishedGame) bool { return g.ID == k.ID })
		deleted := listed >= 0 && in.Games[listed].Deleted
		if hinted := i == 0 && in.Shown == nil; !k.Over() && (hinted || help.Given(line, k.Game(), i == 0 && !deleted)) {
			ruling.add(unfinishedGame{ID: k.ID, Serious: k.Serious, Helped: k.Helped, Practice: k.Practice, Deleted: deleted})
		}
	}
	for _, g := range in.Games {
		if slices.ContainsFunc(inSave, func(k *session.SavedGame) bool { return k.ID == g.ID }) || !g.affectedByHelp() {
			continue
		}
		// A game that cannot be read cannot be played on either.
		if game, err := g.Game.read(); err == nil && help.Given(line, game.soFar(), g.Live) {
			ruling.add(g)
		}
	}
	if ruling.Refusal != helpAllowed {
		return helpRuling{Refusal: ruling.Refusal, Save: in.Save}, nil
	}
	for _, k := range inSave {
		if slices.Contains(ruling.Helped, k.ID) {
			k.Helped = true
			ruling.Save = recent.Save()
		}
	}
	return ruling, nil
}

// refusal says why the game allows no help. Whoever deletes a serious game has given it up.
func (g unfinishedGame) refusal() helpRefusal {
	switch {
	case g.Live:
		return helpLive
	case g.Serious && !g.Deleted:
		return helpSerious
	default:
		return helpAllowed
	}
}

// affectedByHelp reports whether help would be refused, or would change how the game counts.
func (g unfinishedGame) affectedByHelp() bool {
	return g.refusal() != helpAllowed || !g.Helped && !g.Practice
}

// add notes that the verdicts help in a game.
func (r *helpRuling) add(g unfinishedGame) {
	if g.refusal() != helpAllowed {
		r.Refusal = g.refusal()
	} else if g.affectedByHelp() {
		r.Helped = append(r.Helped, g.ID)
	}
}
