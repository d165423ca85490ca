package bridge

import (
	"slices"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/progress"
	"example.com/morris/internal/record"
	"example.com/morris/internal/session"
)

// shortestGame is the fewest moves of a game that says anything about its player.
const shortestGame = 6

type (
	progressInput struct {
		Games []ownGame // the latest first
		progress.Training
	}

	// An ownGame is a finished game in which the player had a side.
	ownGame struct {
		ID, Link          string
		Moves             int
		Review            string // its [progress.Findings], or empty until it has been reviewed
		Practice, Deleted bool
	}

	progressReport struct {
		Games      int // how many reviewed games it rests on
		Unreviewed int // how many more it will rest on, once they are reviewed
		Missing    int // how many more must be played before it can name a weakness
		Phases     []phaseCount
		Weaknesses []weakness // the worst first
		Step       progress.Step
	}
	phaseCount struct {
		Phase    progress.Phase
		Mistakes int
	}
	weakness struct {
		Topic     mistake.Topic
		Phase     progress.Phase
		Trend     progress.Trend
		Certainty coach.Certainty
		InGames   []bool // the latest first
		Practice  progress.Practice
		Evidence  []evidence
	}

	// An evidence is the board just after one of the player's mistakes.
	evidence struct {
		ID    string // of the game
		Move  int
		Label string
		Scene session.Scene
	}
)

func progressOf(in progressInput) (report progressReport, _ error) {
	var games []ownGame
	var findings []progress.Findings
	for _, g := range in.Games {
		if g.Practice || g.Deleted || g.Moves < shortestGame || len(games)+report.Unreviewed == progress.MostGames {
			continue
		}
		if found, err := progress.ParseFindings(g.Review, g.Moves); err == nil {
			games, findings = append(games, g), append(findings, found)
		} else if g.Review == "" {
			report.Unreviewed++
		}
	}
	report.Games, report.Missing = len(games), max(0, progress.FewestGames-len(games)-report.Unreviewed)
	for _, phase := range progress.Placing.Values() {
		inPhase := slices.DeleteFunc(slices.Concat(findings...), func(f progress.Finding) bool { return f.Phase != phase })
		report.Phases = append(report.Phases, phaseCount{phase, len(inPhase)})
	}
	const mostShown = 3
	all := progress.Weaknesses(findings)
	for _, w := range all[:min(len(all), mostShown)] {
		report.Weaknesses = append(report.Weaknesses, weaknessOf(w, games))
	}
	report.Step = progress.NextStep(all, in.Training)
	return report, nil
}

func weaknessOf(w progress.Weakness, games []ownGame) weakness {
	const mostEvidence = 3
	shown := weakness{Topic: w.Topic, Phase: w.Phase, Trend: w.Trend, Certainty: w.Certainty, Practice: progress.PracticeOf(w.Topic)}
	for i, move := range w.Moves {
		if shown.InGames = append(shown.InGames, move > 0); move == 0 || len(shown.Evidence) == mostEvidence {
			continue
		}
		// A game whose link is damaged has no board to show.
		if r, err := record.ParseGameLink(games[i].Link); err == nil && move <= r.Game.Len() {
			shown.Evidence = append(shown.Evidence, evidenceOf(games[i].ID, r.Game, move))
		}
	}
	return shown
}

func evidenceOf(id string, game *morris.Game, move int) evidence {
	m := game.Moves()[move-1]
	return evidence{id, move, record.Label(game, move-1, m), staticScene(game.PositionAt(move), m)}
}
