// Morris serves the game to a browser, and holds the tools that go with it.
// Run it with --help for the commands; docs/command-line.md describes them.
//
// Each command is a struct in a file of its name: solveCmd is in solve.go. The struct's
// fields are its flags and arguments, which [kong] parses. Its Run method leaves the work to
// a package. Results go to standard output, and progress to standard error.
//
// # Adding a flag
//
//  1. Add a field to the command's struct, or to one in flags.go if several commands are to
//     share it. The field's name and type make the flag, so this is --max-depth=N:
//
//     MaxDepth int `default:"3" placeholder:"N" help:"How deep to look (default: ${default})."`
//
//     A bool needs only the help.
//
//  2. Use the field in the command's Run. Check a number's bounds with inRange.
//
//  3. Add a case to a script in testdata, most of which are named for their commands, and run
//     that script: go test ./cmd/morris -run Scripts/solve
//
//  4. If the help does not say it all, describe the flag in docs/command-line.md.
//
// A released flag keeps its name and its default, which package compat checks.
//
// [kong]: https://github.com/alecthomas/kong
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

// commands lists the commands in the order of the help text. Each has a method Run, which takes a
// context.Context if Ctrl-C should stop it cleanly, and a morris.Rules if it needs those of its ruleFlags.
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
	Check   checkCmd   `cmd:"" help:"Check the built-in puzzles, openings and courses, and the reviews of fresh games, against the tables."`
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
		tagVariables(),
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
	signalled, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// In Go 1.26.0, errors.Is does not match a signal's cause to context.Canceled.
	ctx, cancel := context.WithCancel(context.Background())
	context.AfterFunc(signalled, func() { stop(); cancel() })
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
