package bridge

import (
	"errors"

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
	tryInput  struct{ Save, From, To, Take string } // the points that are not meant are empty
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
		"table.try":       wire.Func(try),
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

func try(in tryInput) (attempt, error) {
	t, err := play.Load(in.Save)
	if err != nil {
		return attempt{}, err
	}
	var points [3]morris.Point
	for i, name := range [...]string{in.From, in.To, in.Take} {
		if name == "" {
			continue
		}
		if points[i], err = t.Settings().Variant.ParsePoint(name); err != nil {
			return attempt{}, err
		}
	}
	refusal := t.Try(morris.Move{From: points[0], To: points[1], Take: points[2]})
	return attempt{View: t.View(), Refusal: refusal}, nil
}

func answer(in moveInput) ([]play.View, error) {
	t, err := play.Load(in.Save)
	if err != nil {
		return nil, err
	}
	m, err := t.Settings().Variant.ParseMove(in.Move)
	if err != nil {
		return nil, err
	}
	return t.Beats(m)
}
