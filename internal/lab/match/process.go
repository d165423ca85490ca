package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"example.com/morris/internal/engine/uci"
)

const (
	// answerTimeout is how long an engine may take over anything but thinking.
	answerTimeout = 20 * time.Second

	// defaultTime is the thinking time of an engine command that has no limit.
	defaultTime = 100 * time.Millisecond
)

var errTimeout = errors.New("it did not answer in time")

// A process is a running engine.
type process struct {
	name    string
	command *exec.Cmd
	in      io.WriteCloser
	lines   <-chan string
	kill    context.CancelFunc
	offered []string // the options that it announced, in lower case
}

// start runs an engine, greets it, and sets NAME=VALUE options.
func start(ctx context.Context, words, options []string) (_ *process, err error) {
	life, kill := context.WithCancel(context.WithoutCancel(ctx))
	p := &process{name: words[0], command: exec.CommandContext(life, words[0], words[1:]...), kill: kill}
	defer func() {
		if err != nil {
			p.Close()
		}
	}()
	if p.in, err = p.command.StdinPipe(); err != nil {
		return nil, err
	}
	out, err := p.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.command.Start(); err != nil {
		return nil, err
	}
	p.lines = uci.Lines(life, out)
	p.send("uci")
	if _, err := p.await(ctx, "uciok", answerTimeout); err != nil {
		return nil, err
	}
	for _, option := range options {
		name, value, ok := strings.Cut(option, "=")
		if !ok || strings.ContainsAny(option, "\r\n") {
			return nil, fmt.Errorf("bad option %.40q: want NAME=VALUE", option)
		}
		if !p.set(name, value) {
			return nil, fmt.Errorf("engine %s has no option %.40q", p.name, name)
		}
	}
	return p, p.sync(ctx)
}

// send writes a line. If the engine has gone, the next await says so.
func (p *process) send(format string, args ...any) { _, _ = fmt.Fprintf(p.in, format+"\n", args...) }

// set sets an option, or reports that the engine has none of that name.
func (p *process) set(name string, value any) bool {
	offered := slices.Contains(p.offered, strings.ToLower(name))
	if offered {
		p.send("setoption name %s value %v", name, value)
	}
	return offered
}

func (p *process) sync(ctx context.Context) error {
	p.send("isready")
	_, err := p.await(ctx, "readyok", answerTimeout)
	return err
}

// await reads up to a line that holds keyword, and returns the word after it.
func (p *process) await(ctx context.Context, keyword string, wait time.Duration) (string, error) {
	timeout := time.After(wait)
	for {
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-timeout:
			return "", fmt.Errorf("engine %s: waiting for %s: %w", p.name, keyword, errTimeout)
		case line, ok := <-p.lines:
			if !ok {
				return "", errors.Join(ctx.Err(), fmt.Errorf("engine %s ended before it sent %s", p.name, keyword))
			}
			if cause, bad := strings.CutPrefix(line, "info string error: "); bad {
				return "", fmt.Errorf("engine %s: %.200s", p.name, cause)
			}
			if option, ok := strings.CutPrefix(line, "option name "); ok {
				name, _, _ := strings.Cut(option, " type ")
				p.offered = append(p.offered, strings.ToLower(name))
			} else if _, rest, ok := strings.Cut(line, keyword); ok && !strings.HasPrefix(line, "info string") {
				word, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
				return word, nil
			}
		}
	}
}

// Close asks the engine to quit, and kills it if it does not.
func (p *process) Close() {
	defer p.kill()
	if p.command.Process == nil {
		return
	}
	defer time.AfterFunc(time.Second, p.kill).Stop()
	p.send("stop\nquit")
	// The games are over, so how the engine ends no longer matters.
	_ = p.in.Close()
	_ = p.command.Wait()
}
