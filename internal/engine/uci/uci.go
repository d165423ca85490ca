// Package uci speaks the engine protocol, which follows the Universal Chess
// Interface. docs/engine-protocol.md describes it.
package uci

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/morris"
	"example.com/morris/internal/engine/player"
	"example.com/morris/internal/engine/trained"
	"example.com/morris/internal/tablebase"
)

const (
	// quitGrace lets a short search finish when a script sends quit right behind it.
	quitGrace = time.Second

	// maxWaiting bounds the commands that wait for a search. More stay unread.
	maxWaiting = 256
)

// A conversation is the state of one run of the protocol.
type conversation struct {
	out    *output
	tables *tablebase.Tables
	game   *morris.Game
	level  player.Name
	seed   *uint64 // nil for another in every game
	player *player.Player

	job     *job       // the go command under way, or nil
	waiting [][]string // the commands that must wait for it
}

// Serve answers commands until quit or the end of in, starting under rules. It
// fails only if it cannot write.
func Serve(in io.Reader, out io.Writer, rules morris.Rules, tables *tablebase.Tables) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	s := &conversation{out: &output{w: out}, tables: tables, game: morris.NewGame(rules.Start()), level: "master"}
	lines := Lines(ctx, in)
	for s.out.failure() == nil {
		switch {
		case s.job != nil:
			s.waitForJob(lines)
		case len(s.waiting) > 0:
			words := s.waiting[0]
			if s.waiting = s.waiting[1:]; slices.Equal(words, []string{"quit"}) {
				return nil
			}
			s.report(s.execute(ctx, words))
		default:
			line, ok := <-lines
			if !ok {
				return nil
			}
			s.enqueue(line)
		}
	}
	return s.out.failure()
}

func (s *conversation) enqueue(line string) {
	words := strings.Fields(strings.TrimPrefix(line, "\ufeff"))
	if len(line) > MaxLine {
		s.report(fmt.Errorf("the line is longer than %d bytes", MaxLine))
		if len(words) == 0 || words[0] != "go" {
			return
		}
		words = []string{"go"} // Its sender waits for a move all the same.
	}
	if len(words) > 0 {
		s.waiting = append(s.waiting, words)
	}
}

// waitForJob acts on those waiting commands that concern the job, and then waits for
// the job's end or another line.
func (s *conversation) waitForJob(lines <-chan string) {
	queuedAt := func(command string) int {
		return slices.IndexFunc(s.waiting, func(words []string) bool { return len(words) == 1 && words[0] == command })
	}
	if i := queuedAt("isready"); i >= 0 && !s.job.isPerft {
		s.waiting = slices.Delete(s.waiting, i, i+1)
		s.out.line("readyok")
		return
	}
	var grace <-chan time.Time
	quitting, full := queuedAt("quit") >= 0, len(s.waiting) >= maxWaiting
	replaced := slices.ContainsFunc(s.waiting, func(words []string) bool { return words[0] == "go" })
	if s.job.ponder && queuedAt("ponderhit") >= 0 {
		s.job.ponder = false
		s.job.ponderHit()
	}
	if queuedAt("stop") >= 0 || s.job.openEnded() && (replaced || quitting || full || s.job.inputEnded) {
		s.job.stop()
	} else if quitting && !s.job.isPerft {
		grace = time.After(quitGrace)
	}
	if quitting || full || s.job.inputEnded {
		lines = nil
	}
	select {
	case <-s.job.done:
		s.job = nil
	case <-grace:
		s.job.stop()
	case line, ok := <-lines:
		s.job.inputEnded = !ok
		s.enqueue(line)
	}
}

// execute carries out a command, or changes nothing and says why not.
func (s *conversation) execute(ctx context.Context, words []string) error {
	command, args := words[0], words[1:]
	if len(args) > 0 && slices.Contains([]string{"uci", "isready", "ucinewgame", "stop", "ponderhit", "quit"}, command) {
		return fmt.Errorf("%s takes no arguments", command)
	}
	switch command {
	case "uci":
		s.identify()
	case "isready":
		s.preparePlayer()
		s.out.line("readyok")
	case "ucinewgame":
		s.game, s.player = morris.NewGame(s.game.Rules().Start()), nil
	case "stop", "ponderhit":
	case "setoption":
		return s.setOption(args)
	case "position":
		game, err := ParseGame(s.game.Rules(), args)
		if err != nil {
			return err
		}
		s.game = game
	case "go":
		s.start(ctx, args)
	default:
		return fmt.Errorf("unknown command %.24q", command)
	}
	return nil
}

func (s *conversation) report(err error) {
	if err != nil {
		s.out.line("info string error: %v", err)
	}
}

// preparePlayer returns the player, which is made only when needed because the upper
// levels take a moment to load.
func (s *conversation) preparePlayer() *player.Player {
	if s.player == nil {
		seed := rand.Uint64()
		if s.seed != nil {
			seed = *s.seed
		}
		s.player = trained.NewPlayer(s.level, s.tables, seed)
	}
	s.player.Prepare(s.game.Rules().Variant)
	return s.player
}
