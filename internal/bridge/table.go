package bridge

import (
	"errors"
	"strings"

	"example.com/morris"
	"example.com/morris/internal/play"
	"example.com/morris/internal/wire"
)

type (
	startInput struct {
		Save     string // of the table so far, or empty
		Settings play.Settings
	}
	resumeInput struct {
		Save     string // of the table so far, or empty
		Settings play.Settings
		Start    string // a position
		Moves    []string
	}
	stepInput struct{ Save, From, To string }
	takeInput struct{ Save, Point string }
	moveInput struct{ Save, Move string }

	// An attempt is the table after a player has tried something.
	attempt struct {
		View    play.View
		Refusal play.Refusal
	}

	// An opened save has a View, unless it is damaged or of another version.
	opened struct {
		View  *play.View
		Newer bool
	}
)

func tableCalls() wire.Calls {
	return wire.Calls{
		"table.open":      wire.Func(open),
		"table.start":     wire.Func(start),
		"table.resume":    wire.Func(resume),
		"table.step":      wire.Func(step),
		"table.take":      wire.Func(take),
		"table.answer":    wire.Func(answer),
		"table.undo":      command((*play.Table).Undo),
		"table.redo":      command((*play.Table).Redo),
		"table.restart":   command((*play.Table).Restart),
		"table.restore":   command((*play.Table).Restore),
		"table.resign":    command((*play.Table).Resign),
		"table.agreeDraw": command((*play.Table).AgreeDraw),
	}
}

// command makes a call that takes a save, and gives the view after do.
func command(do func(*play.Table)) wire.Call {
	return wire.Func(func(save string) (play.View, error) {
		t, err := play.Load(save)
		if err != nil {
			return play.View{}, err
		}
		do(t)
		return t.View(), nil
	})
}

func open(save string) (opened, error) {
	t, err := play.Load(save)
	if err == nil {
		return opened{View: new(t.View())}, nil
	}
	return opened{Newer: errors.Is(err, play.ErrNewerSave)}, nil
}

func start(in startInput) (play.View, error) {
	return seat(in.Save, func(t *play.Table) error { return t.Start(in.Settings) })
}

func resume(in resumeInput) (play.View, error) {
	rules := morris.DefaultRules()
	rules.Flying = in.Settings.Flying
	p, err := rules.ParsePosition(in.Start)
	if err != nil {
		return play.View{}, err
	}
	game := morris.NewGame(p)
	for _, text := range in.Moves {
		m, err := p.Rules().Variant.ParseMove(text)
		if err != nil {
			return play.View{}, err
		}
		if err := game.Play(m); err != nil {
			return play.View{}, err
		}
	}
	return seat(in.Save, func(t *play.Table) error { return t.Resume(in.Settings, game) })
}

// seat puts a game on a saved table, or on a bare one if save is empty.
func seat(save string, put func(*play.Table) error) (view play.View, err error) {
	t := &play.Table{}
	if save != "" {
		if t, err = play.Load(save); err != nil {
			return view, err
		}
	}
	if err := put(t); err != nil {
		return view, err
	}
	return t.View(), nil
}

func step(in stepInput) (attempt, error) {
	return try(in.Save, strings.TrimPrefix(in.From+"-"+in.To, "-"), func(t *play.Table, m morris.Move) play.Refusal {
		return t.Step(m.From, m.To)
	})
}

func take(in takeInput) (attempt, error) {
	return try(in.Save, in.Point, func(t *play.Table, m morris.Move) play.Refusal { return t.Take(m.To) })
}

func try(save, move string, do func(*play.Table, morris.Move) play.Refusal) (attempt, error) {
	t, m, err := loadWithMove(save, move)
	if err != nil {
		return attempt{}, err
	}
	refusal := do(t, m)
	return attempt{View: t.View(), Refusal: refusal}, nil
}

func answer(in moveInput) ([]play.View, error) {
	t, m, err := loadWithMove(in.Save, in.Move)
	if err != nil {
		return nil, err
	}
	return t.Beats(m)
}

func loadWithMove(save, move string) (*play.Table, morris.Move, error) {
	t, err := play.Load(save)
	if err != nil {
		return nil, morris.Move{}, err
	}
	m, err := t.Settings().Variant.ParseMove(move)
	return t, m, err
}
