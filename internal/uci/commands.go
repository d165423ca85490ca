package uci

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine"
	"example.com/morris/internal/player"
)

// execute carries out a command, or changes nothing and says why not.
func (s *session) execute(ctx context.Context, words []string) error {
	command, args := words[0], words[1:]
	if len(args) > 0 && slices.Contains([]string{"uci", "isready", "ucinewgame", "stop", "quit"}, command) {
		return fmt.Errorf("%s takes no arguments", command)
	}
	switch command {
	case "uci":
		s.introduce()
	case "isready":
		s.ready()
		s.out.line("readyok")
	case "ucinewgame":
		s.position, s.player = s.position.Rules().Start(), nil
	case "stop":
	case "setoption":
		return s.setOption(args)
	case "position":
		game, err := ParseGame(s.position.Rules(), args)
		if err != nil {
			return err
		}
		s.position = game.Position()
	case "go":
		return s.start(ctx, args)
	default:
		return fmt.Errorf("unknown command %.24q", command)
	}
	return nil
}

func (s *session) introduce() {
	rules := s.position.Rules()
	s.out.line("id name Morris")
	s.out.line("id author the Morris contributors")
	s.out.line("option name Variant type combo default %v var nine var six", rules.Variant)
	s.out.line("option name Flying type check default %t", rules.Flying)
	s.out.line("option name DrawLimit type spin default %d min 0 max %d", rules.DrawLimit, morris.MaxDrawLimit)
	s.out.line("option name Level type combo default master var easy var medium var hard var master var perfect" +
		" var 1 var 2 var 3 var 4 var 5 var 6 var 7 var 8 var 9 var 10")
	s.out.line("option name Seed type string default random")
	s.out.line("uciok")
}

func (s *session) setOption(words []string) error {
	name, value, err := parseOption(words)
	if err != nil {
		return err
	}
	switch strings.ToLower(name) {
	case "level":
		level, err := player.ParseName(value)
		if err == nil {
			s.level, s.player = level, nil
		}
		return err
	case "seed":
		return s.setSeed(value)
	}
	rules, err := withRule(s.position.Rules(), name, value)
	if err != nil {
		return err
	}
	if rules.Variant != s.position.Rules().Variant {
		s.position = rules.Start()
		return nil
	}
	p, err := rules.Position(s.position.Setup())
	if err == nil {
		s.position = p
	}
	return err
}

func (s *session) setSeed(value string) error {
	seed, err := strconv.ParseUint(value, 10, 64)
	switch {
	case strings.EqualFold(value, "random"):
		s.seed, s.player = nil, nil
	case err == nil:
		s.seed, s.player = &seed, nil
	default:
		return fmt.Errorf("bad Seed %.24q: want a whole number from 0, or random", value)
	}
	return nil
}

// withRule returns rules with one of them changed.
func withRule(rules morris.Rules, name, value string) (_ morris.Rules, err error) {
	switch strings.ToLower(name) {
	case "variant":
		rules.Variant, err = morris.ParseVariant(value)
	case "flying":
		if rules.Flying = strings.EqualFold(value, "true"); !rules.Flying && !strings.EqualFold(value, "false") {
			err = fmt.Errorf("bad Flying %.24q: want true or false", value)
		}
	case "drawlimit":
		if rules.DrawLimit, err = strconv.Atoi(value); err != nil {
			err = fmt.Errorf("bad DrawLimit %.24q: want a whole number from 0", value)
		}
	default:
		err = fmt.Errorf("unknown option %.24q: want Variant, Flying, DrawLimit, Level or Seed", name)
	}
	return rules, err
}

// A job is a go command under way. Until it is done, the session changes nothing.
type job struct {
	order
	stop  context.CancelFunc
	done  chan struct{}
	ended bool // the input has ended, so no stop can come
}

func (s *session) start(ctx context.Context, words []string) error {
	o, err := parseGo(words)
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
		} else if errors.Is(Perft(ctx, s.out, s.position, o.perft), context.Canceled) {
			s.out.line("info string perft stopped")
		}
	}()
	return nil
}

func (s *session) search(ctx context.Context, o order) {
	var shown engine.Result
	o.limits.Stop = func() bool { return ctx.Err() != nil }
	o.limits.Progress = func(r engine.Result) {
		shown = r
		nps := float64(r.Nodes) / max(r.Time, time.Microsecond).Seconds()
		s.out.line("info depth %d score %v nodes %d nps %.0f time %d pv %s", r.Depth, r.Score, r.Nodes, nps, r.Time.Milliseconds(), joinMoves(r.PV))
	}
	result, err := s.ready().Play(s.position, o.limits)
	s.report(err)
	answer := "none"
	if result.Move != (morris.Move{}) {
		if answer = result.Move.String(); result.Nodes != shown.Nodes || shown.Depth == 0 {
			o.limits.Progress(result)
		}
	}
	if o.infinite {
		<-ctx.Done()
	}
	s.out.line("bestmove %s", answer)
}
