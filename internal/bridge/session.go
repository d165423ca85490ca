package bridge

import (
	"errors"
	"fmt"
	"slices"

	"example.com/morris"
	"example.com/morris/internal/bridge/wire"
	"example.com/morris/internal/coach"
	"example.com/morris/internal/session"
)

type (
	// A rulesChoice is the start screen's.
	rulesChoice struct {
		Variant morris.Variant
		Flying  bool
	}

	startInput struct {
		Save     string // of the shelf so far, or empty
		Rules    morris.Rules
		Opponent opponent
		Side     session.Side
	}
	resumeInput struct {
		Save     string // likewise
		Game     gameAt
		Opponent opponent
	}
	actInput struct {
		Save           string
		Who            morris.Color
		Verb           session.Verb
		From, To, Take string // the points that are not meant are empty
	}

	// An attempt is a session after a player has tried something.
	attempt struct {
		View    view
		Refusal session.Refusal

		// Mill shows halfway the capture of a player who is not here. It has the save
		// of the finished move, so that no reload falls between the two.
		Mill *view
	}

	// An opened save has a View, unless it is damaged or of another version.
	opened struct {
		View  *view
		Newer bool
	}
)

func sessionCalls() wire.Calls {
	return wire.Calls{
		"rules.choose":     wire.Func(chooseRules),
		"session.open":     wire.Func(open),
		"session.start":    wire.Func(start),
		"session.resume":   wire.Func(resume),
		"session.practise": wire.Func(practise),
		"session.act":      wire.Func(act),
		"session.restart":  wire.Func(func(save string) (view, error) { return change(save, (*session.Shelf).Restart) }),
		"session.restore":  wire.Func(func(save string) (view, error) { return change(save, (*session.Shelf).Restore) }),
	}
}

func chooseRules(in rulesChoice) (morris.Rules, error) {
	rules := morris.DefaultRules()
	rules.Variant, rules.Flying = in.Variant, in.Flying
	return rules, nil
}

func open(save string) (opened, error) {
	shelf, err := load(save)
	if err == nil {
		return opened{View: new(viewOf(shelf))}, nil
	}
	return opened{Newer: errors.Is(err, session.ErrNewerSave)}, nil
}

func change(save string, do func(*session.Shelf)) (view, error) {
	shelf, err := load(save)
	if err != nil {
		return view{}, err
	}
	do(shelf)
	return viewOf(shelf), nil
}

// begin puts a new game on a saved shelf, or on a bare one if save is empty.
func begin(save string, o opponent, put func(*session.Shelf, session.Seat)) (_ view, err error) {
	if !slices.Contains(o.Values(), o) {
		return view{}, fmt.Errorf("opponent: want one of %v", o.Values())
	}
	shelf := new(session.Shelf)
	if save != "" {
		if shelf, err = load(save); err != nil {
			return view{}, err
		}
	}
	put(shelf, o.seat())
	return viewOf(shelf), nil
}

func start(in startInput) (view, error) {
	if !slices.Contains(in.Side.Values(), in.Side) {
		return view{}, fmt.Errorf("side: want one of %v", in.Side.Values())
	}
	return begin(in.Save, in.Opponent, func(shelf *session.Shelf, seat session.Seat) { shelf.Start(in.Rules, seat, in.Side) })
}

// resume plays on from a game's position, with the player to move.
func resume(in resumeInput) (view, error) {
	game, played, err := in.Game.read()
	if err != nil {
		return view{}, err
	}
	return begin(in.Save, in.Opponent, func(shelf *session.Shelf, seat session.Seat) {
		shelf.Resume(game.Until(played), seat, session.Alternate)
	})
}

// practise opens a game at one of its moves, with the rest there to be redone.
func practise(in gameAt) (view, error) {
	game, played, err := in.read()
	if err != nil {
		return view{}, err
	}
	shelf := practice(game)
	if len(shelf.Save()) > session.MaxSave {
		return view{}, coach.Reviewable(game)
	}
	for range game.Len() - played {
		shelf.Current().Apply(morris.White, session.Action{Verb: session.Undo})
	}
	return viewOf(shelf), nil
}

func act(in actInput) (a attempt, err error) {
	shelf, err := load(in.Save)
	if err != nil {
		return a, err
	}
	s := shelf.Current()
	m, err := in.move(s.Game().Rules().Variant)
	if err != nil {
		return a, err
	}
	var mill *session.View
	if _, err := s.Position().Play(m); err == nil && m.Take != morris.NoPoint && s.Seats()[in.Who].Kind != session.Here {
		mill = new(s.MillView(m))
	}
	a.Refusal = s.Apply(in.Who, session.Action{Verb: in.Verb, Move: m})
	a.View = viewOf(shelf)
	if mill != nil && a.Refusal == session.Accepted {
		a.Mill = new(a.View)
		a.Mill.View, a.Mill.Next = *mill, nil
	}
	return a, nil
}

func (in actInput) move(v morris.Variant) (m morris.Move, err error) {
	var points [3]morris.Point
	for i, name := range [...]string{in.From, in.To, in.Take} {
		if name == "" {
			continue
		}
		if points[i], err = v.ParsePoint(name); err != nil {
			return m, fmt.Errorf("bad move: %w", err)
		}
	}
	return morris.Move{From: points[0], To: points[1], Take: points[2]}, nil
}
