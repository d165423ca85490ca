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
	request
	stop       context.CancelFunc
	ponderHit  context.CancelFunc // ends the pondering, and not the search
	done       chan struct{}
	inputEnded bool // the input has ended, so no stop can come
}

// openEnded reports whether the job goes on until it is told otherwise.
func (j *job) openEnded() bool { return j.infinite || j.ponder }

// start begins a go command. Every go command ends in bestmove, even a faulty one, except
// for a valid perft.
func (s *conversation) start(ctx context.Context, words []string) {
	req, err := parseGo(words, s.game.Position())
	if s.report(err); err != nil && req.isPerft {
		s.out.line("bestmove none")
		return
	}
	ctx, stop := context.WithCancel(ctx)
	pondering, ponderHit := context.WithCancel(ctx)
	done := make(chan struct{})
	s.job = &job{request: req, stop: stop, ponderHit: ponderHit, done: done}
	go func() {
		defer close(done)
		defer stop()
		if !req.isPerft {
			s.out.line("bestmove %s", s.bestMove(ctx, pondering, req))
		} else if errors.Is(Perft(ctx, s.out, s.game.Position(), req.perft), context.Canceled) {
			s.out.line("info string perft stopped")
		}
	}()
}

// bestMove ponders if it is told to, and then searches. The second search is quick to get
// as far as the first, since the engine remembers its work.
func (s *conversation) bestMove(ctx, pondering context.Context, req request) string {
	if req.ponder {
		answer := s.search(pondering, request{limits: engine.Limits{Depth: engine.MaxDepth, Only: req.limits.Only}, infinite: true})
		if ctx.Err() != nil {
			return answer
		}
	}
	return s.search(ctx, req)
}

// search returns a move, or "none".
func (s *conversation) search(ctx context.Context, req request) string {
	var shown engine.Result
	req.limits.Stop = func() bool { return ctx.Err() != nil || winsWithin(shown.Score, req.mate) }
	req.limits.Progress = func(r engine.Result) {
		shown = r
		nps := float64(r.Nodes) / max(r.Time, time.Microsecond).Seconds()
		s.out.line("info depth %d score %v nodes %d nps %.0f time %d pv %s", r.Depth, r.Score, r.Nodes, nps, r.Time.Milliseconds(), join(r.PV, " "))
	}
	started, pl := time.Now(), s.preparePlayer()
	if req.onClock { // Loading a level is on the clock too.
		req.limits.Time = max(req.limits.Time-time.Since(started), time.Millisecond)
	}
	result, err := pl.Play(s.game, req.limits)
	if s.report(err); result.Searched && err == nil {
		s.out.line("info string %s", fallbackReason(s.level))
	}
	answer := "none"
	if result.Move != (morris.Move{}) {
		if answer = result.Move.String(); result.Nodes != shown.Nodes || shown.Depth == 0 {
			req.limits.Progress(result.Result)
		}
	}
	if req.infinite {
		<-ctx.Done()
	}
	return answer
}

// winsWithin reports whether a score is a forced win within so many of the winner's moves.
func winsWithin(score engine.Score, moves int) bool {
	plies, forced := score.Plies()
	return forced && score > 0 && plies < 2*moves
}

func fallbackReason(level player.Name) string {
	if level == player.Unbeatable {
		return "unbeatable plays as master here: its proof covers only its own moves from the empty board, in nine men's without taking from mills"
	}
	return string(level) + " has no tables for this position, so master has searched it"
}
