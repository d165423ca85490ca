package audit

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"example.com/morris"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/coach/mistake"
	"example.com/morris/internal/coach/puzzle"
	"example.com/morris/internal/coach/tactics"
	"example.com/morris/internal/tablebase"
	"example.com/morris/internal/tablebase/local"
	"example.com/morris/internal/terminal/progress"
)

var sixMens = morris.Rules{Variant: morris.Six, Flying: true, DrawLimit: morris.DefaultDrawLimit}

// stopper cancels a run after its first game, and counts the games that a run skips.
type stopper struct {
	progress.Silent
	stop    func()
	skipped int64
}

func (s *stopper) Add(int64)    { s.stop() }
func (s *stopper) Skip(n int64) { s.skipped = n }

func TestSixMensReviewsStateNothingFalseAndARunResumes(t *testing.T) {
	truth := local.Open("")
	o := Options{Rules: sixMens, Games: 4, Seed: 1, Log: filepath.Join(t.TempDir(), "log")}
	ctx, stop := context.WithCancel(t.Context())
	if _, _, err := Run(ctx, truth, o, &stopper{stop: stop}); !errors.Is(err, context.Canceled) {
		t.Fatalf("the stopped run gives the error %v", err)
	}
	again := &stopper{stop: func() {}}
	tally, seed, err := Run(t.Context(), truth, o, again)
	if err != nil || again.skipped == 0 || seed != 1 || tally.Facts < 100 || tally.Estimated == 0 || tally.Estimated == tally.Mistakes {
		t.Errorf("got %+v from seed %d after skipping %d, with error %v", tally, seed, again.skipped, err)
	}
}

func TestEveryKindOfFalseClaimIsFound(t *testing.T) {
	p, _ := sixMens.ParsePosition("WW./W../..B./.../BB. w 0 0 0")
	wins, _ := p.ParseMove("b4-e5xa1")
	loses, _ := p.ParseMove("b4-b3")
	win, draw, loss := coach.Known(tablebase.Win), coach.Known(tablebase.Draw), coach.Known(tablebase.Loss)
	contrasted := func(m mistake.Merit, c mistake.Cause) coach.Explanation {
		contrast := mistake.Contrast{Merit: m, Cause: c, Sequel: mistake.Cause{Code: mistake.None}}
		return coach.Explanation{Played: loses, Best: coach.Advice{Move: wins}, Contrast: contrast}
	}
	for want, claim := range map[string]func(*checker){
		"the position is a draw": func(k *checker) { k.graded(p, coach.Graded{Move: loses, Before: draw}) },
		"b4-b3 is a draw":        func(k *checker) { k.graded(p, coach.Graded{Move: loses, After: draw}) },
		"the grade of b4-b3":     func(k *checker) { k.graded(p, coach.Graded{Move: loses, Before: win, After: loss, Grade: coach.OK}) },
		"b4-b3 is the only move": func(k *checker) {
			k.graded(p, coach.Graded{Move: loses, Before: win, After: loss, Grade: coach.Blunder, Only: true})
		},
		"changes the result": func(k *checker) { k.explanation(p, wins, coach.Explanation{Certainty: coach.Exact}) },
		"no move is better":  func(k *checker) { k.question(puzzle.Question{Position: p}, loses) },
		"solves the puzzle only": func(k *checker) {
			k.question(puzzle.Question{Position: p, Goal: tablebase.Win, Right: []morris.Move{wins}}, loses)
		},
		"b4-b3 keeps the win": func(k *checker) {
			k.explanation(p, loses, coach.Explanation{Certainty: coach.Exact, Best: coach.Advice{Line: []morris.Move{loses}}})
		},
		"has the merit blocks": func(k *checker) {
			k.contrast(p, contrasted(mistake.Merit{Code: "blocks"}, mistake.Cause{Code: mistake.None}))
		},
		"has the merit room": func(k *checker) {
			k.contrast(p, contrasted(mistake.Merit{Code: "room", Slides: p.Moves()}, mistake.Cause{Code: mistake.None}))
		},
		"has the fault deadEnd": func(k *checker) {
			k.contrast(p, contrasted(mistake.Merit{Code: "wins"}, mistake.Cause{Code: "deadEnd", OfMove: true}))
		},
		"gets a running mill": func(k *checker) {
			k.contrast(p, contrasted(mistake.Merit{Code: "wins"}, mistake.Cause{Code: "runningMill"}))
		},
		"Played out, White takes 2 stones": func(k *checker) {
			e := contrasted(mistake.Merit{Code: "wins"}, mistake.Cause{Code: mistake.None})
			e.Outlook = mistake.Outlook{Measure: mistake.Stones, Better: mistake.Prospect{Told: true, For: 2}}
			k.contrast(p, e)
		},
		"loses a stone in 2 moves": func(k *checker) {
			forced := &mistake.Cost{Loser: morris.Black, Moves: 2, Forced: true}
			k.explanation(p, loses, coach.Explanation{Win: tactics.Win{Start: p, Moves: []morris.Move{loses}}, Cost: forced})
		},
	} {
		k := &checker{truth: local.Open("")}
		if claim(k); k.err == nil || !strings.Contains(k.err.Error(), want) {
			t.Errorf("got the error %v, want %q", k.err, want)
		}
	}
}
