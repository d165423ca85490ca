// Morris serves the game to a browser, and holds the tools that go with it.
// Run it with --help for the commands; docs/command-line.md describes them.
//
// Each command has a file of its own, in which it parses its flags, calls one
// package and prints: results to standard output, progress to standard error.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"unicode"

	"github.com/alecthomas/kong"
)

// commands lists the commands in the order of the help text. Each has a method
// Run() error, or Run(context.Context) error if Ctrl-C should stop it cleanly.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve  serveCmd  `cmd:"" default:"withargs" help:"Serve the game and print its URL (the default)."`
	Export exportCmd `cmd:"" help:"Write the game as static files, for any web host."`

	Backup  backupCmd  `cmd:"" help:"Copy the live games to a file, also while the server runs."`
	Restore restoreCmd `cmd:"" help:"Put the live games back as a backup has them."`

	Engine    engineCmd    `cmd:"" help:"Speak the engine protocol on standard input and output."`
	Perft     perftCmd     `cmd:"" help:"Count the sequences of legal moves."`
	Bench     benchCmd     `cmd:"" help:"Run a fixed search, and print its node count and speed."`
	Match     matchCmd     `cmd:"" help:"Play two levels or engine commands against each other."`
	Positions positionsCmd `cmd:"" help:"Pick openings or positions to measure an engine on."`
	Grade     gradeCmd     `cmd:"" help:"Grade an engine's moves against the tables."`
	Train     trainCmd     `cmd:"" help:"Make Master's knowledge from the tables."`

	Solve  solveCmd  `cmd:"" help:"Solve a rule set and write its tables."`
	Verify verifyCmd `cmd:"" help:"Check the tables against the rules."`
	Stats  statsCmd  `cmd:"" help:"Print each sector's wins, draws and losses."`
	Probe  probeCmd  `cmd:"" help:"Look a position up in the tables, and rank its moves."`

	Prove    proveCmd    `cmd:"" help:"Check, with no tables, that Unbeatable cannot lose."`
	Strategy strategyCmd `cmd:"" help:"Make a small strategy that never loses, from the tables."`

	Replay  replayCmd  `cmd:"" help:"Read a game record and print it in Morris's form."`
	Review  reviewCmd  `cmd:"" help:"Grade every move of a game record."`
	Puzzles puzzlesCmd `cmd:"" help:"Mine puzzles from the tables, or check them."`
	Check   checkCmd   `cmd:"" help:"Check the built-in puzzles, openings and endgames, and the reviews of fresh games, against the tables."`
}

// The exit statuses.
const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130 // as a shell reports death by SIGINT
)

func main() {
	parser := kong.Must(&commands{},
		kong.Name("morris"),
		kong.Description("Nine Men's Morris in the browser, with its engine and solver."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"tables": cacheFolder("tables"), "proofs": cacheFolder("proofs"), "data": dataFolder(), "version": "morris " + versionName()},
		kong.BindToProvider(interruptible),
	)
	args := os.Args[1:]
	switch {
	case len(args) == 0 && mayBeDoubleClicked():
		args = []string{"--open"}
	case len(args) > 0 && args[0] == "help":
		args = append(args[1:], "--help")
	}
	command, err := parser.Parse(args)
	if err != nil {
		exit(exitUsage, err.Error())
	}
	switch err := command.Run(); {
	case errors.Is(err, context.Canceled):
		exit(exitInterrupted, "interrupted")
	case err != nil:
		exit(exitFailure, err.Error())
	}
}

// interruptible returns a context that the first Ctrl-C cancels. The second
// ends the process, as the first does in a command that takes no context.
func interruptible() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}

func stderrLog() *slog.Logger { return slog.New(slog.NewTextHandler(os.Stderr, nil)) }

func exit(status int, message string) {
	fmt.Fprintln(os.Stderr, "morris:", oneLine(message))
	os.Exit(status)
}

// oneLine makes a message safe for a terminal, whatever input it quotes. A long
// one loses its middle, because the cause comes last.
func oneLine(message string) string {
	const most = 600
	runes := []rune(strings.TrimSpace(message))
	if len(runes) > most {
		runes = []rune(string(runes[:most/2]) + "..." + string(runes[len(runes)-most/2:]))
	}
	var line strings.Builder
	for _, r := range runes {
		switch {
		case r == '\n':
			line.WriteString("; ")
		case unicode.IsControl(r):
			line.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		default:
			line.WriteRune(r)
		}
	}
	return line.String()
}
