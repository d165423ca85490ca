package uci

import (
	"context"
	"errors"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/engine/player"
)

// A job is a go command under way. Until it is done, the conversation changes nothing.
type job struct {
	order
	stop  context.CancelFunc
	done  chan struct{}
	ended bool // the input has ended, so no stop can come
}

func (s *conversation) start(ctx context.Context, words []string) error {
	o, err := parseGo(words, s.game.Position())
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	done := make(chan struct{})
	s.job = &job{order: o, stop: stop, done: done}
	go func() {
		defer close(done)
		defer stop()
		if o.perft == 0 {
			s.search(ctx, o)
		} else if errors.Is(Perft(ctx, s.out, s.game.Position(), o.perft), context.Canceled) {
			s.out.line("info string perft stopped")
		}
	}()
	return nil
}

func (s *conversation) search(ctx context.Context, o order) {
	var shown engine.Result
	o.limits.Stop = func() bool { return ctx.Err() != nil }
	o.limits.Progress = func(r engine.Result) {
		shown = r
		nps := float64(r.Nodes) / max(r.Time, time.Microsecond).Seconds()
		s.out.line("info depth %d score %v nodes %d nps %.0f time %d pv %s", r.Depth, r.Score, r.Nodes, nps, r.Time.Milliseconds(), joinMoves(r.PV))
	}
	started, pl := time.Now(), s.ready()
	if o.clocked { // Loading a level is on the clock too.
		o.limits.Time = max(o.limits.Time-time.Since(started), time.Millisecond)
	}
	result, err := pl.Play(s.game, o.limits)
	if s.report(err); result.Searched && err == nil {
		s.out.line("info string %s", whyMaster(s.level))
	}
	answer := "none"
	if result.Move != (morris.Move{}) {
		if answer = result.Move.String(); result.Nodes != shown.Nodes || shown.Depth == 0 {
			o.limits.Progress(result.Result)
		}
	}
	if o.infinite {
		<-ctx.Done()
	}
	s.out.line("bestmove %s", answer)
}

func whyMaster(level player.Name) string {
	if level == player.Unbeatable {
		return "unbeatable plays as master here: its proof covers only its own moves from the empty board, in nine men's with flying"
	}
	return string(level) + " has no tables for this position, so master has searched it"
}
