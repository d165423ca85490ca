package bridge

import (
	"errors"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/session"
)

type (
	startInput struct {
		Save     string // of the table so far, or empty
		Settings session.Settings
	}
	resumeInput struct {
		Save     string // of the table so far, or empty
		Settings session.Settings
		Start    string // a position
		Moves    []string
	}
	tryInput  struct{ Save, From, To, Take string } // the points that are not meant are empty
	moveInput struct{ Save, Move string }

	// An attempt is the table after a player has tried something.
	attempt struct {
		View    session.View
		Refusal session.Refusal
	}

	// An opened save has a View, unless it is damaged or of another version.
	opened struct {
		View  *session.View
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
		"table.undo":      command((*session.Table).Undo),
		"table.redo":      command((*session.Table).Redo),
		"table.restart":   command((*session.Table).Restart),
		"table.restore":   command((*session.Table).Restore),
		"table.resign":    command((*session.Table).Resign),
		"table.agreeDraw": command((*session.Table).AgreeDraw),
	}
}

// command makes a call that takes a save, and gives the view after do.
func command(do func(*session.Table)) wire.Call {
	return wire.Func(func(save string) (session.View, error) {
		t, err := session.Load(save)
		if err != nil {
			return session.View{}, err
		}
		do(t)
		return t.View(), nil
	})
}

func open(save string) (opened, error) {
	t, err := session.Load(save)
	if err == nil {
		return opened{View: new(t.View())}, nil
	}
	return opened{Newer: errors.Is(err, session.ErrNewerSave)}, nil
}

func start(in startInput) (session.View, error) {
	return seat(in.Save, func(t *session.Table) error { return t.Start(in.Settings) })
}

func resume(in resumeInput) (session.View, error) {
	rules := morris.DefaultRules()
	rules.Flying = in.Settings.Flying
	p, err := rules.ParsePosition(in.Start)
	if err != nil {
		return session.View{}, err
	}
	game := morris.NewGame(p)
	for _, text := range in.Moves {
		m, err := p.Rules().Variant.ParseMove(text)
		if err != nil {
			return session.View{}, err
		}
		if err := game.Play(m); err != nil {
			return session.View{}, err
		}
	}
	return seat(in.Save, func(t *session.Table) error { return t.Resume(in.Settings, game) })
}

// seat puts a game on a saved table, or on a bare one if save is empty.
func seat(save string, put func(*session.Table) error) (view session.View, err error) {
	t := &session.Table{}
	if save != "" {
		if t, err = session.Load(save); err != nil {
			return view, err
		}
	}
	if err := put(t); err != nil {
		return view, err
	}
	return t.View(), nil
}

func try(in tryInput) (attempt, error) {
	t, err := session.Load(in.Save)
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

func answer(in moveInput) ([]session.View, error) {
	t, err := session.Load(in.Save)
	if err != nil {
		return nil, err
	}
	m, err := t.Settings().Variant.ParseMove(in.Move)
	if err != nil {
		return nil, err
	}
	return t.Beats(m)
}
